// Package night holds what the tales share: their phases, the dawn, first light, time played and splits.
package night

import (
	"math"
	"slices"

	"firstlight/game"
)

// The phases that the tales share, besides [game.Title] and [game.Paused].
var (
	Opening = game.Phase{Name: "opening", Mode: game.Staging}
	Play    = game.Phase{Name: "play", Mode: game.Playing}
	Won     = game.Phase{Name: "won", Mode: game.Over}
	Lost    = game.Phase{Name: "lost", Mode: game.Over}
)

// OpeningTimeout releases an opening whose beat never answers.
const OpeningTimeout = 8 * game.StepsPerSecond

// Night is one race against the dawn. A tale's round embeds it.
type Night struct {
	game.Flow
	// Elapsed is how much of the night's Length has gone.
	Elapsed, Length game.Steps
	// FirstLight is the moment of dawn at which the last stretch begins, or 0 for a night with none.
	FirstLight float64
	// PastFirstLight is set as that is reported.
	PastFirstLight bool
	// Played counts even while the night is still. Splits are what it was as each stage was reached.
	Played game.Steps
	Splits []game.Steps
}

// New returns a night of the given seconds, at its title. First light is a share of it, from 0 to 1. The opening leads to play.
func New(play game.Phase, seconds, firstLight float64) Night {
	return Night{
		Flow:       game.NewFlow(game.Interlude{Phase: Opening, Timeout: OpeningTimeout, Then: play}),
		Length:     game.StepsIn(seconds),
		FirstLight: firstLight,
	}
}

// Valid reports whether a saved night is one that New could have made, and is not yet over.
func (n *Night) Valid(play game.Phase, seconds float64) bool {
	fresh := New(play, seconds, n.FirstLight)
	timed := n.Elapsed >= 0 && n.Elapsed <= min(n.Length, n.Played) && n.Played <= 1<<30 && slices.IsSorted(n.Splits)
	return n.Opening == fresh.Opening && n.Length == fresh.Length && timed && n.Cause == ""
}

// FirstLightCame reports the night's last stretch.
type FirstLightCame struct{}

func (FirstLightCame) EventName() string { return "firstLight" }
func (FirstLightCame) MustBeSaved()      {}

// Spend takes time out of the night, unless that is still. It counts as played either way.
func (n *Night) Spend(steps game.Steps, still bool) {
	n.Played += steps
	if !still {
		n.Elapsed = min(n.Elapsed+steps, n.Length)
	}
}

// Pass spends one step, and reports whether first light came with it.
func (n *Night) Pass(still bool) (firstLight bool) {
	n.Spend(1, still)
	if still || n.PastFirstLight {
		return false
	}
	n.PastFirstLight = n.reachedFirstLight()
	return n.PastFirstLight
}

func (n *Night) reachedFirstLight() bool { return n.FirstLight > 0 && n.Dawn() >= n.FirstLight }

// BeatFirstLight reports whether the round was won before first light. A still night is judged as if it had passed.
func (n *Night) BeatFirstLight() bool {
	return n.Won() && float64(n.Played) < n.FirstLight*float64(n.Length)
}

// Split notes that another stage has been reached.
func (n *Night) Split() { n.Splits = append(n.Splits, n.Played) }

// SkipTo sets the clock one step short of a moment of dawn, to pose a round.
func (n *Night) SkipTo(dawn float64) {
	n.Elapsed = max(game.Steps(math.Ceil(dawn*float64(n.Length)))-1, 0)
	n.Played = n.Elapsed
	n.PastFirstLight = n.reachedFirstLight()
}

// Scored returns a result. A win scores what the time played left of the night, even a still one.
// Anything else scores how far it got.
func (n *Night) Scored(reached int) game.Result {
	if n.Won() {
		reached = int(max(n.Length-n.Played, 0))
	}
	return game.Result{Won: n.Won(), Score: reached, Splits: slices.Clone(n.Splits)}
}

// Pressure is both kinds, unless the round says otherwise.
func (*Night) Pressure() game.Pressure { return game.Pressure{Dawn: true, Speed: true} }

// Dawn runs from 0 at nightfall to 1 at sunrise.
func (n *Night) Dawn() float64 { return float64(n.Elapsed) / float64(n.Length) }

// Left is the time to sunrise.
func (n *Night) Left() game.Steps { return n.Length - n.Elapsed }

// Win ends the night well.
func (n *Night) Win() { n.Phase = Won }

// Lose ends the night badly, and returns the event that says so.
func (n *Night) Lose(cause game.Cause) game.Event {
	n.Phase = Lost
	n.Cause = cause
	return game.Lost{Cause: cause}
}
