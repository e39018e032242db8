package input

import (
	"slices"
	"strings"

	"firstlight/game"
	"firstlight/screens"
)

// Names puts buttons and bindings into words. It is made anew when either changes.
type Names struct {
	words  *screens.Words
	layout Layout
	maps   Maps
	// labels holds those that have been looked up, since prompts are asked for in every frame.
	labels map[Button]string
}

// NewNames returns the names for one game's maps. The layout may be nil.
func NewNames(words *screens.Words, layout Layout, maps Maps) *Names {
	return &Names{words: words, layout: layout, maps: maps, labels: map[Button]string{}}
}

// Label is what to call a button.
func (n *Names) Label(button Button) string {
	label, known := n.labels[button]
	if !known {
		label = button.Label(n.words.Buttons, n.layout)
		n.labels[button] = label
	}
	return label
}

// Forget has the layout asked again. It may have changed and, under Wayland, is unknown until the first key.
func (n *Names) Forget() { clear(n.labels) }

// Prompt names the way to do an action in play.
func (n *Names) Prompt(action game.Action, hands *Hands, oneSwitch bool) string {
	return n.prompt(n.maps.Play, action, hands, oneSwitch)
}

// SkipPrompt names the way to skip a beat.
func (n *Names) SkipPrompt(hands *Hands, oneSwitch bool) string {
	return n.prompt(n.maps.Card, Confirm, hands, oneSwitch)
}

func (n *Names) prompt(m *Map, action game.Action, hands *Hands, oneSwitch bool) string {
	switch {
	case oneSwitch:
		return n.words.Switch.Name
	case hands.Family() == ThumbFamily:
		return n.Label(Button{Screen, "touch"})
	case hands.Last == Mouse:
		return n.Label(LeftMouse)
	}
	return n.Label(m.First(action, hands.Family().device()))
}

// Groups lists the bindings of each game, and then those of the menus.
func (n *Names) Groups(scheme *Scheme, games []screens.Shelved) (groups []screens.BindingGroup) {
	group := func(id, name, owner string) {
		g := screens.BindingGroup{ID: id, Name: name}
		for _, b := range scheme.Bindings() {
			if b.Game == owner {
				line := screens.BindingLine{ID: b.ID(), Name: n.nameOf(&b, games), Buttons: n.list(b.Buttons)}
				g.Bindings = append(g.Bindings, line)
			}
		}
		groups = append(groups, g)
	}
	for _, g := range games {
		group(g.ID, g.Game.Name, g.ID)
	}
	group("menus", n.words.Remap.Menus, "")
	return groups
}

// Explain says what binding a button did to any other binding.
func (n *Names) Explain(outcome Outcome, button Button, games []screens.Shelved) string {
	words := &n.words.Remap
	blanks := screens.Blanks{"button": n.list([]Button{button})}
	if rival := outcome.Rival; rival != nil {
		blanks["other"] = n.nameOf(rival, games)
		blanks["rest"] = n.list(rival.On(button.Device))
	}
	switch {
	case outcome.Reserved:
		return words.Reserved.Fill(blanks)
	case outcome.Refused:
		return words.Needed.Fill(blanks)
	case outcome.Swapped:
		return words.Swapped.Fill(blanks)
	case outcome.Rival != nil:
		return words.Took.Fill(blanks)
	}
	return ""
}

func (n *Names) nameOf(b *Binding, games []screens.Shelved) string {
	for _, g := range games {
		i := slices.IndexFunc(g.Game.Controls, func(c screens.Control) bool { return c.Action == b.Action })
		if g.ID == b.Game && i >= 0 {
			return g.Game.Controls[i].Name
		}
	}
	return n.words.Remap.Actions[string(b.Action)]
}

// list names buttons, keys first.
func (n *Names) list(buttons []Button) string {
	var keys, pads []string
	for _, button := range buttons {
		if button.Device == Gamepad {
			pads = append(pads, n.words.Remap.Pad.Fill(screens.Blanks{"button": n.Label(button)}))
		} else {
			keys = append(keys, n.Label(button))
		}
	}
	return strings.Join(append(keys, pads...), ", ")
}
