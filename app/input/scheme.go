package input

import (
	"slices"

	"firstlight/game"
	"firstlight/screens"
)

// Binding is an action and the buttons that the player has for it.
type Binding struct {
	// Game is the game's ID, or empty for the shell's own actions.
	Game     string
	Action   game.Action
	Buttons  []Button
	defaults []Button
	repeats  bool
}

// ID names the binding among those of all games.
func (b *Binding) ID() string {
	if b.Game == "" {
		return string(b.Action)
	}
	return b.Game + "." + string(b.Action)
}

// On returns the binding's buttons on one device.
func (b *Binding) On(device Device) []Button {
	return slices.DeleteFunc(slices.Clone(b.Buttons), func(button Button) bool { return button.Device != device })
}

// rivals reports whether two bindings can be live at once, and so cannot share a button.
// Pause is live everywhere, but on its own card it does what Back does.
func (b *Binding) rivals(other *Binding) bool {
	if b.Action == Pause || other.Action == Pause {
		return b.Action != other.Action && b.Action != Back && other.Action != Back
	}
	return b.Game == other.Game && b.Action != other.Action
}

// Scheme is every binding of the shell and of all games. It is always usable: each action
// has a key and a pad button, and no button means two things at once.
type Scheme struct{ bindings []Binding }

// NewScheme returns the shell's default bindings.
func NewScheme() *Scheme {
	s := &Scheme{}
	s.Add("", shellControls())
	return s
}

// Add gives a game its default bindings.
func (s *Scheme) Add(gameID string, controls []screens.Control) {
	for _, control := range controls {
		buttons := append(keys(control.Keys...), pads(control.Pad...)...)
		s.bindings = append(s.bindings, Binding{
			Game: gameID, Action: control.Action, Buttons: buttons, defaults: buttons, repeats: control.Repeats,
		})
	}
}

// Bindings returns every binding, the shell's first.
func (s *Scheme) Bindings() []Binding { return s.bindings }

// Reset restores the defaults.
func (s *Scheme) Reset() {
	for i := range s.bindings {
		s.bindings[i].Buttons = s.bindings[i].defaults
	}
}

// Changes returns the buttons of each binding that is not as it came, or nil.
func (s *Scheme) Changes() (changes map[string][]Button) {
	for _, b := range s.bindings {
		if slices.Equal(b.Buttons, b.defaults) {
			continue
		}
		if changes == nil {
			changes = map[string][]Button{}
		}
		changes[b.ID()] = b.Buttons
	}
	return changes
}

// Restore applies saved changes, unless they would leave something unusable.
func (s *Scheme) Restore(changes map[string][]Button) bool {
	trial := Scheme{slices.Clone(s.bindings)}
	for i, b := range trial.bindings {
		if buttons, changed := changes[b.ID()]; changed {
			trial.bindings[i].Buttons = buttons
		}
	}
	if !trial.usable() {
		return false
	}
	*s = trial
	return true
}

// Outcome is what came of remapping.
type Outcome struct {
	// Refused is set if nothing changed, and Reserved if that is because the menus need the button.
	Refused, Reserved bool
	// Rival is the binding that had the button, if one did, as it now stands.
	Rival *Binding
	// Swapped is set if the rival had no other button, and so was given one in exchange.
	Swapped bool
}

// Bind makes a button the only one on its device for a binding.
func (s *Scheme) Bind(id string, button Button) Outcome {
	target := slices.IndexFunc(s.bindings, func(b Binding) bool { return b.ID() == id })
	if b := &s.bindings[target]; b.Game == "" && reserved(button, b.Action) {
		return Outcome{Refused: true, Reserved: true}
	}
	var outcome Outcome
	// Any of the buttons that are given up may do for an exchange.
	for _, exchange := range s.bindings[target].On(button.Device) {
		var trial Scheme
		trial, outcome = s.rebound(target, button, exchange)
		if trial.usable() {
			*s = trial
			return outcome
		}
	}
	return Outcome{Refused: true, Rival: outcome.Rival}
}

func (s *Scheme) rebound(target int, button, exchange Button) (trial Scheme, outcome Outcome) {
	trial.bindings = slices.Clone(s.bindings)
	bound := &trial.bindings[target]
	otherDevices := slices.DeleteFunc(slices.Clone(bound.Buttons), func(b Button) bool { return b.Device == button.Device })
	bound.Buttons = slices.Concat(otherDevices, []Button{button})
	for i := range trial.bindings {
		rival := &trial.bindings[i]
		if !bound.rivals(rival) || !slices.Contains(rival.Buttons, button) {
			continue
		}
		rival.Buttons = slices.DeleteFunc(slices.Clone(rival.Buttons), func(b Button) bool { return b == button })
		outcome = Outcome{Rival: rival, Swapped: len(rival.On(button.Device)) == 0}
		if outcome.Swapped {
			rival.Buttons = append(rival.Buttons, exchange)
		}
	}
	return trial, outcome
}

func (s *Scheme) usable() bool {
	for i := range s.bindings {
		b := &s.bindings[i]
		if len(b.On(Keyboard)) == 0 || len(b.On(Gamepad)) == 0 {
			return false
		}
		for _, button := range b.Buttons {
			taken := func(other Binding) bool { return b.rivals(&other) && slices.Contains(other.Buttons, button) }
			if !button.bindable() || b.Game == "" && reserved(button, b.Action) || slices.ContainsFunc(s.bindings, taken) {
				return false
			}
		}
	}
	return true
}

// reserved reports whether a button always does something on cards other than the action.
func reserved(button Button, action game.Action) bool {
	fixed := (&Map{fixedOnCards}).mappingOf(button)
	return fixed != nil && fixed.action != action
}
