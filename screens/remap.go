package screens

import "firstlight/widgets"

// Remapper is the bindings as Options sees them.
type Remapper interface {
	Bindings() []BindingGroup
	// Capture gives the next key or pad button to a binding, and calls done with what came of
	// that, in words. They are empty if the player cancelled. It returns what to ask the player.
	Capture(id string, done func(report string)) (prompt string)
	CancelCapture()
	ResetBindings()
}

// BindingGroup is the bindings of the menus, or of one game.
type BindingGroup struct {
	ID, Name string
	Bindings []BindingLine
}

// BindingLine is an action and its buttons, in words.
type BindingLine struct{ ID, Name, Buttons string }

func (c Cards) keys() func() Page {
	var report string
	return func() Page {
		words := c.Words()
		var lines []*widgets.Line
		for i, group := range c.Bindings() {
			lines = append(lines, c.line(group.ID, group.Name, func() {
				report = ""
				c.Open(c.remap(i))
			}))
		}
		page := c.group("keys", words.Options.Remap.Name, append(lines, c.line("reset", words.Remap.Reset, func() {
			report = words.Remap.WasReset
			c.ResetBindings()
		}))...)
		page.Body = c.Notice(report)
		return page
	}
}

// remap puts the report of a change on the line that was changed, which is the one in view.
func (c Cards) remap(index int) func() Page {
	var changed, report string
	return func() Page {
		group := c.Bindings()[index]
		var lines []*widgets.Line
		for _, binding := range group.Bindings {
			detail := binding.Buttons
			if binding.ID == changed && report != "" {
				detail += "\n" + report
			}
			lines = append(lines, widgets.NewLine(c.Style(), binding.ID, binding.Name, detail, func() {
				c.capture(binding, func(words string) { changed, report = binding.ID, words })
			}))
		}
		page := c.group("remap", group.Name, lines...)
		page.Note = c.Words().Remap.Choose
		return page
	}
}

func (c Cards) capture(binding BindingLine, done func(report string)) {
	prompt := c.Capture(binding.ID, func(report string) {
		done(report)
		c.Close()
	})
	c.Open(func() Page {
		return Page{
			ID: "capture", Title: binding.Name, Note: prompt, Back: c.CancelCapture,
			Lines: []*widgets.Line{c.line("cancel", c.Words().Lines.Cancel, c.CancelCapture)},
		}
	})
}
