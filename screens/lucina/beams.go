package lucina

import (
	rules "firstlight/game/lucina"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const flashSeconds = 0.9

// flashing is how bright the last exposure still is, from 1 to 0.
func (v *view) flashing() float32 {
	since := v.Now - v.exposedAt
	return scene.Ramp(since, -0.01, 0.03) * scene.Smooth(since, flashSeconds, 0.3)
}

// piloting is how clearly the pilot ray shows, from 0 to 1.
func (v *view) piloting() float32 {
	switch r := v.round; r.Task {
	case rules.Raising:
		return 0
	case rules.Laying:
		return scene.Ramp(float32(r.Age)+float32(v.ctx.Lead), rules.LayTime*0.7, rules.LayTime)
	default:
		return 1 - v.flashing()
	}
}

func (v *view) drawBeams(s *scene.Scene) {
	if pilot := v.piloting(); pilot > 0 {
		for _, leg := range v.round.Pilot().Legs {
			v.drawLeg(s, leg, 0.6*pilot)
		}
	}
	if flash := v.flashing(); flash > 0 {
		for _, leg := range v.flash.Legs {
			v.drawLeg(s, leg, 1.5*flash)
		}
	}
}

// drawLeg draws a beam as wide as it is strong, with dust drifting the way that it goes.
func (v *view) drawLeg(s *scene.Scene, leg rules.Leg, brightness float32) {
	from, to := shifted(v.centreOf(leg.From), 0, 0, 0.1), shifted(v.centreOf(leg.To), 0, 0, 0.1)
	along := to.Sub(from).Normalize().Mul(cellSize * v.zoom())
	stopped := v.round.Level.Holds(leg.To)
	if !stopped {
		to = to.Sub(along.Mul(0.47))
	}
	side := along.Cross(outward.Normalize()).Mul(0.014 + 0.0125*float32(leg.Strength))
	for _, coat := range [...][2]float32{{2.3, 0.1}, {1.6, 0.14}, {1, 0.85}} {
		half := side.Mul(coat[0])
		s.Shine(v.colours.Beam.Faded(coat[1]*brightness), from.Sub(half), from.Add(half), to.Add(half), to.Sub(half))
	}
	if stopped {
		s.Glow(to, side.Len()*3+0.04, v.colours.Beam.Faded(0.6*brightness))
	}
	cells := to.Sub(from).Len() / cellSize
	for arrow := range int(cells * 2) {
		tip := scene.Between(from, to, scene.Cycle(float32(arrow)/float32(int(cells*2))+v.drift/cells))
		tail, wing := tip.Sub(along.Mul(0.07)), side.Add(side.Normalize().Mul(0.012))
		for _, end := range [...]vec{tail.Add(wing), tail.Sub(wing)} {
			s.Line(end, tip, 0.007, v.colours.Flame.Faded(min(1.5*brightness, 1)))
		}
	}
	for mote := range int(cells * 4) {
		id := mote + 31*leg.From.X + 7*leg.From.Y
		t := scene.Cycle((float32(mote)+scene.Noise(id, 1))/(cells*4) + v.drift/cells)
		at := scene.Between(from, to, t).Add(side.Mul(1.6*scene.Noise(id, 2) - 0.8))
		s.Disc(at, 0.005+0.003*scene.Noise(id, 3), 4, v.colours.Flame.Scaled(1.2).Faded(min(2*brightness, 1)))
	}
}

// tags writes each dose and each beam's strength over the table.
func (v *view) tags(tags []widgets.Tag, sight screens.Sight, textScale float32) []widgets.Tag {
	r, c := v.round, &v.colours
	if v.covered() || r.Task == rules.Raising || r.Task == rules.Laying && v.piloting() == 0 {
		return tags
	}
	_, scale := sight.Place(tableCentre)
	zoom := v.zoom()
	add := func(text string, at vec, cells float32, ink, ground paint.Colour) {
		place, _ := sight.Place(at)
		// Larger text grows only as far as a cell can hold it.
		size := float32(int(cells * cellSize * zoom * scale * min(textScale, 1.2)))
		tags = append(tags, widgets.Tag{Text: text, At: place, Size: size, Ink: ink, Ground: ground})
	}
	light := r.Pilot()
	for i := range light.Legs {
		if text, at := v.strengthOn(light.Legs, i); text != "" {
			add(text, at, 0.2, c.Beam.Mix(c.Silver, 0.3), c.Slate.Scaled(0.6))
		}
	}
	for i, piece := range r.Level.Pieces {
		if piece.Kind != rules.Plate || r.Needs[r.Level.PlateOf(i)] == 0 {
			continue
		}
		need, gets, at := r.Needs[r.Level.PlateOf(i)], light.Gives[r.Level.PlateOf(i)], v.placeOf(i).Origin
		if hinted := r.Hint.Gives[r.Level.PlateOf(i)]; hinted > 0 {
			add(v.doseWords(v.words.HUD.Gets, hinted), shifted(at, -0.36*zoom, -0.42*zoom, 0), 0.2, c.Slate, v.ctx.Look.Palette.Gold)
		}
		if gets == 0 {
			add(screens.Number(int(need)), at, 0.44, c.Silver, paint.Colour{})
			continue
		}
		words, ground := v.words.HUD.Gets, c.Beam
		if gets > need {
			words, ground = v.words.HUD.Over, c.Warning
		} else if gets == need {
			words, ground = v.words.HUD.Exact, c.Silver
		}
		add(screens.Number(int(need)), shifted(at, 0, -0.18*zoom, 0), 0.4, c.Silver, paint.Colour{})
		add(v.doseWords(words, gets), shifted(at, 0, 0.22*zoom, 0), 0.22, c.Slate, ground)
	}
	return tags
}

// strengthOn returns the figure for where a leg leaves its piece. Legs that leave together share
// one, which the first of them gets.
func (v *view) strengthOn(legs []rules.Leg, which int) (text string, at vec) {
	leg := legs[which]
	for i, other := range legs {
		switch {
		case other.From != leg.From || other.Way != leg.Way:
		case i < which:
			return "", at
		case text == "":
			text = screens.Number(int(other.Strength))
		default:
			text += "+" + screens.Number(int(other.Strength))
		}
	}
	// A beam with room to run has its figure clear of the piece.
	next, along := leg.From.Toward(leg.Way), float32(0.46)
	if leg.To != next {
		along = 0.68
	}
	// One beside a plate stands a little high, clear of what that plate would get.
	return text, shifted(scene.Between(v.centreOf(leg.From), v.centreOf(next), along), 0, -0.07*float32(leg.Way%2), 0.1)
}

// doseWords are kept, since every frame asks for them.
func (v *view) doseWords(words phrase, dose int8) string {
	key := dosePhrase{words, dose}
	if v.doses[key] == "" {
		v.doses[key] = words.Count("dose", int(dose)).String()
	}
	return v.doses[key]
}

type dosePhrase struct {
	words phrase
	dose  int8
}
