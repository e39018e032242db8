package screens

import "firstlight/widgets"

// PadSetupCard names the card that asks for the buttons of a pad with no mapping.
const PadSetupCard = "pad"

// AskForPadButton asks for one button, which is at a place in a list of so many.
func (c Cards) AskForPadButton(pad string, button PadButton, place, count int) Page {
	words := &c.Words.Pads
	note := words.First
	if place > 1 {
		note = words.Skip
	}
	return Page{
		ID:     PadSetupCard,
		Kicker: c.kicker(words.Step.Count("step", place).Count("steps", count).String()),
		Title:  words.Asks[string(button)],
		Note:   note.Fill(Blanks{"pad": pad}),
		Plain:  true,
		Back:   c.Closes(),
		Lines:  []*widgets.Line{c.Line("cancel", c.Words.Lines.Cancel, "", c.Closes())},
	}
}
