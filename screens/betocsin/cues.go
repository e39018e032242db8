package betocsin

import (
	rules "firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/screens/sound"
)

// A cue is four rising pips at an even pace. The last falls at the moment to press.
var cuePitches = [...]float64{1400, 1750, 2100, 2800}

const (
	cueBeat = 0.22
	cueLead = cueBeat * float64(len(cuePitches)-1)
	// cueSlack is time in hand, since a cue can start only in a frame.
	cueSlack = 0.04
)

// cue counts the player in to each pass over the seat, and to each top of the bell's swing.
func (v *view) cue() {
	options := v.ctx.Options
	// The pips keep their own pace in a slowed game.
	until := v.round.UntilTrue() * (100 / float64(options.Speed))
	due := until > 0 && until <= cueLead+v.ctx.SoundLag.Seconds()+cueSlack
	if options.SoundCues && due && !v.cued {
		v.out.Push(screens.Sound{Effect: sound.Effect{Caption: v.words.Sounds.Cue, Layers: v.pips(until), Dry: true}})
	}
	v.cued = due
}

// pips close in from the side that the stone or the bell is coming from.
func (v *view) pips(until float64) (pips []sound.Layer) {
	r, pan := v.round, float64(v.lean)
	if r.Phase == rules.Stacking {
		pan = r.Crane.Offset.Metres() / r.Tuning.Reach * float64(axes[rules.AxisOf(r.Course())].Dot(trackFor(r.Course())))
	}
	for i, pitch := range cuePitches {
		before := cueLead - cueBeat*float64(i)
		if delay := until - before - v.ctx.SoundLag.Seconds(); delay >= 0 {
			pips = append(pips, sound.Layer{Source: sound.Chirp{From: pitch, To: pitch, Seconds: 0.05}, Level: 0.3, Delay: delay, Pan: pan * before / cueLead})
		}
	}
	return pips
}
