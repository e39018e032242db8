package save

import "firstlight/game"

// Flow is the saved form of a [game.Flow]. A game's saved type embeds it.
type Flow struct {
	Phase   phase      `json:"Phase"`
	Cause   game.Cause `json:"Cause"`
	Opening interlude  `json:"Opening"`
	Next    phase      `json:"Next"`
	Timeout game.Steps `json:"Timeout"`
}

type phase struct {
	Name string    `json:"Name"`
	Mode game.Mode `json:"Mode"`
}

type interlude struct {
	Phase   phase      `json:"Phase"`
	Timeout game.Steps `json:"Timeout"`
	Then    phase      `json:"Then"`
}

// FlowOf returns a phase machine's saved form.
func FlowOf(f game.Flow) Flow {
	opening := interlude{Phase: phase(f.Opening.Phase), Timeout: f.Opening.Timeout, Then: phase(f.Opening.Then)}
	return Flow{Phase: phase(f.Phase), Cause: f.Cause, Opening: opening, Next: phase(f.Next), Timeout: f.Timeout}
}

// Load returns the phase machine.
func (f Flow) Load() game.Flow {
	opening := game.Interlude{Phase: game.Phase(f.Opening.Phase), Timeout: f.Opening.Timeout, Then: game.Phase(f.Opening.Then)}
	return game.Flow{Phase: game.Phase(f.Phase), Cause: f.Cause, Opening: opening, Next: game.Phase(f.Next), Timeout: f.Timeout}
}
