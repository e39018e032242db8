package profile

import (
	"maps"

	"firstlight/app/profile/store"
	"firstlight/game"
)

// What belongs to one machine is apart from the options, which a player may share between several.
var machineFormat = store.Format[savedMachine]{
	Name:  "machine.json",
	Fresh: func() savedMachine { return savedMachine{} },
	Check: savedMachine.check,
}

type savedMachine struct {
	Window WindowSize           `json:"window,omitzero"`
	Pads   map[string]PadLayout `json:"pads,omitempty"`
}

// WindowSize is in points.
type WindowSize struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// PadLayout is where a model of pad has each button.
type PadLayout map[string]PadInput

// PadInput is a button by its number or, with a way of -1 or 1, an axis.
type PadInput struct {
	Index int `json:"index"`
	Way   int `json:"way,omitempty"`
}

func (m savedMachine) check() error {
	var faults game.Faults
	faults.Require(m.Window.Width >= 0 && m.Window.Height >= 0, "window", "has a negative side")
	return faults.Err()
}

// WindowSize returns the size that the player last gave the window, or zero.
func (p *Profile) WindowSize() WindowSize { return p.machine.Value().Window }

// SetWindowSize keeps it.
func (p *Profile) SetWindowSize(size WindowSize) {
	p.machine.Change("window", func(saved savedMachine) savedMachine {
		saved.Window = size
		return saved
	})
}

// PadLayouts returns those that the player has given, by model.
func (p *Profile) PadLayouts() map[string]PadLayout { return p.machine.Value().Pads }

// SetPadLayout keeps a model's.
func (p *Profile) SetPadLayout(model string, layout PadLayout) {
	p.machine.Change("pad "+model, func(saved savedMachine) savedMachine {
		pads := map[string]PadLayout{}
		maps.Copy(pads, saved.Pads)
		pads[model] = layout
		saved.Pads = pads
		return saved
	})
}

// ForgetPadLayouts has each pad asked about again.
func (p *Profile) ForgetPadLayouts() {
	for model := range p.PadLayouts() {
		p.machine.Change("pad "+model, func(saved savedMachine) savedMachine {
			saved.Pads = maps.Clone(saved.Pads)
			delete(saved.Pads, model)
			return saved
		})
	}
}
