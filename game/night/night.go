// Package night holds the phases and the dawn clock that the tales share.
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

// Night is one race against the dawn.
type Night struct {
	game.Flow
	Elapsed, Length game.Steps
}

// New returns a night of the given seconds, at its title. The opening leads to play.
func New(play game.Phase, seconds float64) Night {
	return Night{
		Flow:   game.NewFlow(game.Interlude{Phase: Opening, Timeout: OpeningTimeout, Then: play}),
		Length: game.StepsIn(seconds),
	}
}

// Holds reports whether a saved night is one that New could have made and is not yet over.
func (n *Night) Holds(play game.Phase, seconds float64) bool {
	fresh := New(play, seconds)
	return n.Opening == fresh.Opening && n.Length == fresh.Length && n.Elapsed >= 0 && n.Elapsed <= n.Length && n.Cause == ""
}

// Pass moves the night on by one step, unless the player has stilled it.
func (n *Night) Pass(in game.Input) {
	if !in.StillNight {
		n.Elapsed = min(n.Elapsed+1, n.Length)
	}
}

// FirstLight reports the night's last stretch.
type FirstLight struct{}

func (FirstLight) EventName() string { return "firstLight" }
func (FirstLight) MustBeSaved()      {}

// PassCrosses is Pass, and reports whether that step reached a moment of dawn.
func (n *Night) PassCrosses(in game.Input, dawn float64) bool {
	early := n.Dawn() < dawn
	n.Pass(in)
	return early && n.Dawn() >= dawn
}

// Brink sets the clock one step short of a moment of dawn, to pose a round.
func (n *Night) Brink(dawn float64) {
	n.Elapsed = max(game.Steps(math.Ceil(dawn*float64(n.Length)))-1, 0)
}

// Scored returns a result. A win scores what the steps that it took left of the night, even a
// still one. A loss scores how far it got.
func (n *Night) Scored(took game.Steps, reached int, pace []game.Steps) game.Result {
	if n.Won() {
		reached = int(max(n.Length-took, 0))
	}
	return game.Result{Won: n.Won(), Score: reached, Pace: slices.Clone(pace)}
}

// Dawn runs from 0 at nightfall to 1 at sunrise.
func (n *Night) Dawn() float64 {
	return float64(n.Elapsed) / float64(n.Length)
}

// Left is the time to sunrise.
func (n *Night) Left() game.Steps {
	return n.Length - n.Elapsed
}

// Win ends the night well.
func (n *Night) Win() {
	n.Phase = Won
}

// Lose ends the night badly, and returns the event that says so.
func (n *Night) Lose(cause game.Cause) game.Event {
	n.Phase, n.Cause = Lost, cause
	return game.Lost{Cause: cause}
}
