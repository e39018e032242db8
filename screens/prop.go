package screens

import (
	"log/slog"
	"runtime/debug"

	"firstlight/widgets/scene"
)

// Prop is a part of a world that a round can do without. One with no Draw is skipped.
// One that panics is logged once and dropped; the next round's view has a new one.
type Prop struct {
	Name string
	Draw func(*scene.Scene)
}

// Show draws the prop. When strict, a panic is left to end the program.
func (p *Prop) Show(s *scene.Scene, strict bool) {
	p.ShowPart(strict, func() { p.Draw(s) })
}

// ShowPart draws a part of the prop that lies at another depth.
func (p *Prop) ShowPart(strict bool, draw func()) {
	if p.Draw == nil {
		return
	}
	if !strict {
		defer p.dropOnPanic()
	}
	draw()
}

func (p *Prop) dropOnPanic() {
	if cause := recover(); cause != nil {
		slog.Error("a prop failed, and is left out of this round", "prop", p.Name, "cause", cause, "stack", string(debug.Stack()))
		p.Draw = nil
	}
}
