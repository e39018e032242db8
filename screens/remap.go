package screens

import "firstlight/widgets"

// BindingGroup is the bindings of the menus, or of one game.
type BindingGroup struct {
	ID, Name string
	Bindings []BindingLine
}

// BindingLine is an action and its buttons, in words.
type BindingLine struct{ ID, Name, Buttons string }

// Capture is a binding that waits for a button.
type Capture struct {
	ID string
	// Done is told, in words, what the change did to any other binding.
	Done func(report string)
}

func keysPage() MakePage {
	var report string
	return func(c Cards) Page {
		var lines []*widgets.Line
		for i, group := range c.System.Bindings {
			lines = append(lines, c.Line(group.ID, group.Name, "", func() {
				report = ""
				c.Out.Push(OpenCard{remapPage(i)})
			}))
		}
		lines = append(lines, c.Line("reset", c.Words.Remap.Reset, "", func() {
			report = c.Words.Remap.WasReset
			c.Out.Push(ResetBindings{})
		}))
		page := c.group("keys", c.Words.Options.Remap.Name, lines...)
		page.Body = c.Notice(report)
		return page
	}
}

// remapPage puts the report of a change on the line that was changed, which is the one in view.
func remapPage(index int) MakePage {
	var changed, report string
	return func(c Cards) Page {
		group := c.System.Bindings[index]
		var lines []*widgets.Line
		for _, binding := range group.Bindings {
			detail := binding.Buttons
			if binding.ID == changed {
				detail = Join("\n", detail, report)
			}
			lines = append(lines, c.Line(binding.ID, binding.Name, detail, func() {
				changed = binding.ID
				report = ""
				c.Out.Push(OpenCard{capturePage(binding, func(words string) { report = words })})
			}))
		}
		page := c.group("remap", group.Name, lines...)
		page.Note = c.Words.Remap.Choose
		return page
	}
}

func capturePage(binding BindingLine, done func(report string)) MakePage {
	return func(c Cards) Page {
		return Page{
			ID: "capture", Title: binding.Name, Note: c.Words.Remap.Waiting.Fill(Blanks{"button": c.System.CancelKey}),
			Back: c.Closes(), Capture: &Capture{ID: binding.ID, Done: done},
			Lines: []*widgets.Line{c.Line("cancel", c.Words.Lines.Cancel, "", c.Closes())},
		}
	}
}
