package lucina

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/lucina"
)

// onTheTable is the ringed button while the ring is on a piece. It then goes on to the shutter,
// Undo and Hint, which are the first three buttons backwards.
const onTheTable = shutterButton + 1

// Describe implements [screens.Describer].
func (h *hud) Describe() string { return h.view.describe() }

// StepRing implements [screens.Scanned].
func (h *hud) StepRing() {
	v, r := h.view, h.view.round
	switch {
	case r.Task != rules.Working:
		v.ringed = onTheTable
	case v.ringed == hintButton, v.ringed == onTheTable && r.Level.After(r.Ring) > r.Ring:
		v.ringed = onTheTable
		v.host.Press(game.Press{Action: rules.Next})
	default:
		v.ringed--
		v.host.Tell(h.buttons[v.ringed].AccessibilityLabel())
	}
}

// Ringed implements [screens.Scanned].
func (h *hud) Ringed() game.Press {
	if ringed := h.view.ringed; ringed != onTheTable {
		return game.Press{Action: h.buttons[ringed].action}
	}
	return game.Press{Action: rules.Turn}
}

func (h *hud) showRing() {
	var control fyne.CanvasObject
	if !h.view.host.Options().OneSwitch {
		h.view.ringed = onTheTable
	}
	if h.view.ringed != onTheTable {
		control = h.buttons[h.view.ringed]
	}
	h.halo.Surround(control)
}
