package lucina

// Leg is a straight run of one beam, from the piece that sent it to the piece that it meets.
// One that meets none ends on the first cell off the table.
type Leg struct {
	From, To Cell
	Way      Way
	Strength int8
}

// Light is where the lamp's beam goes in one setting.
type Light struct {
	Legs  []Leg
	Gives Doses
	// reached has a bit for each piece that the light meets or passes through.
	reached uint32
}

// optics is a level laid out for tracing.
type optics struct {
	level *Level
	lamp  Cell
	slots [MostSide][MostSide]slot
}

type slot struct {
	kind         Kind
	lean         Lean
	piece, plate uint8
	control      Setting
}

func opticsOf(level *Level) optics {
	o, plates := optics{level: level}, uint8(0)
	for i, piece := range level.Pieces {
		o.slots[piece.At.Y][piece.At.X] = slot{piece.Kind, piece.Lean, uint8(i), plates, piece.bit()}
		if piece.Kind == Plate {
			plates++
		}
		if piece.Kind == Lamp {
			o.lamp = piece.At
		}
	}
	return o
}

// Shine traces the beam into a light, whose memory it reuses. Plates that need nothing are clear.
func (l *Level) Shine(light *Light, setting Setting, needs Doses) {
	o := opticsOf(l)
	o.shine(light, setting, needs.unfixed())
}

func (o *optics) shine(light *Light, setting Setting, opaque plateSet) {
	*light = Light{Legs: light.Legs[:0]}
	o.send(light, setting, opaque, Leg{From: o.lamp, Way: o.level.Shines, Strength: FullBeam})
}

// send follows a beam to its end. Mirrors alone cannot trap it, because their paths can be
// run backwards, and each splitter halves it.
func (o *optics) send(light *Light, setting Setting, opaque plateSet, leg Leg) {
	var met slot
	for leg.To = leg.From.Toward(leg.Way); o.level.Holds(leg.To); leg.To = leg.To.Toward(leg.Way) {
		here := o.slots[leg.To.Y][leg.To.X]
		if here.kind == nothing {
			continue
		}
		if light.reached |= 1 << here.piece; here.kind != Plate || opaque&(1<<here.plate) != 0 {
			met = here
			break
		}
	}
	light.Legs = append(light.Legs, leg)
	if setting&met.control != 0 {
		met.lean ^= 1
	}
	switch {
	case met.kind == Plate:
		light.Gives[met.plate] += leg.Strength
	case met.kind == Mirror:
		o.send(light, setting, opaque, Leg{From: leg.To, Way: met.lean.reflect(leg.Way), Strength: leg.Strength})
	case met.kind == Splitter && leg.Strength > 1:
		for _, way := range [...]Way{leg.Way, met.lean.reflect(leg.Way)} {
			o.send(light, setting, opaque, Leg{From: leg.To, Way: way, Strength: leg.Strength / 2})
		}
	}
}
