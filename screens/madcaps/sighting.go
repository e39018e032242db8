package madcaps

import (
	"cmp"
	"slices"

	rules "firstlight/game/madcaps"
	"firstlight/widgets/scene"
)

// pillarsToAFlight stand along each parapet.
const pillarsToAFlight = 6

type subject uint8

const (
	aThing subject = iota
	aColonnade
	theRunner
	herFootlight
	theRival
	theTemple
	theAltar
)

// sighting is something that stands on the stair, and how far along.
type sighting struct {
	along   float32
	subject subject
	index   int
}

// sight lists what is to be drawn, from the farthest.
func (v *view) sight(s *scene.Scene) {
	eye := v.alongOf(s.Eye())
	v.nextSighting, v.sightings = 0, append(v.sightings[:0],
		sighting{along: v.along - 0.45, subject: theRunner}, sighting{along: v.rivalAlong(), subject: theRival},
		sighting{along: min(v.along+4.5, max(v.length, v.along+0.5)), subject: herFootlight},
		sighting{along: v.length + 9, subject: theTemple}, sighting{along: v.length + 4.5, subject: theAltar})
	for i := range rules.Flights * pillarsToAFlight {
		if along := float32(i) * v.section / pillarsToAFlight; along > eye-3 {
			v.sightings = append(v.sightings, sighting{along, aColonnade, i})
		}
	}
	for i, thing := range v.round.Stair.Things {
		if along := v.alongOfThing(thing); along > eye && along < eye+farRange {
			// A gap is part of the ground, under whatever is near it.
			if thing.Kind == rules.Gap {
				along += 3
			}
			v.sightings = append(v.sightings, sighting{along, aThing, i})
		}
	}
	// In one row, the farthest from the eye's lane come first.
	aside := func(a sighting) float32 {
		if a.subject != aThing {
			return 0
		}
		off := laneX(v.round.Stair.Things[a.index].Lane) - s.Eye()[0]
		return off * off
	}
	slices.SortFunc(v.sightings, func(a, b sighting) int {
		return cmp.Or(cmp.Compare(b.along, a.along), cmp.Compare(aside(b), aside(a)), a.index-b.index)
	})
}

// drawSighted draws whatever is beyond a place, and has not been drawn.
func (v *view) drawSighted(s *scene.Scene, beyond float32) {
	for ; v.nextSighting < len(v.sightings) && v.sightings[v.nextSighting].along > beyond; v.nextSighting++ {
		switch sighting := v.sightings[v.nextSighting]; sighting.subject {
		case aThing:
			v.drawThing(s, sighting.index)
		case aColonnade:
			v.drawColonnade(s, sighting.along, sighting.index%pillarsToAFlight == 0)
		case theRunner:
			v.drawRunner(s)
		case herFootlight:
			v.drawFootlight(s)
		case theRival:
			v.drawRival(s)
		case theTemple:
			v.drawTemple(s)
		case theAltar:
			v.drawAltar(s)
		}
	}
}
