package night

import (
	"firstlight/game"
	"firstlight/game/save"
)

// Saved is the saved form of a [Night]. A tale's saved type embeds it.
type Saved struct {
	save.Flow
	Elapsed game.Steps `json:"Elapsed"`
	Length  game.Steps `json:"Length"`
}

// Save returns the night's saved form.
func (n *Night) Save() Saved {
	return Saved{Flow: save.FlowOf(n.Flow), Elapsed: n.Elapsed, Length: n.Length}
}

// Load returns the night, given what each tale keeps under keys of its own.
func (s Saved) Load(firstLight float64, played game.Steps, splits []game.Steps) Night {
	n := Night{Flow: s.Flow.Load(), Elapsed: s.Elapsed, Length: s.Length, FirstLight: firstLight, Played: played, Splits: splits}
	n.PastFirstLight = n.reachedFirstLight()
	return n
}
