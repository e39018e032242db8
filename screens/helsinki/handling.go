package helsinki

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets"
)

// drag is a press that is either a tap or is moving the map.
type drag struct {
	start  widgets.Pointer
	from   spot
	moving bool
}

// controls are the HUD's buttons.
func (h *hud) controls() []screens.RingStop {
	return []screens.RingStop{{Action: rules.Act, Control: h.wheel}, {Action: overview, Control: h.mapButton}, {Action: players, Control: h.people}}
}

// PressAt is for the buttons, which act on the press. The rest of the screen is the map's.
func (h *hud) PressAt(at fyne.Position) (game.Press, bool) {
	for _, control := range h.controls() {
		if widgets.Contains(control.Control, at) {
			return game.Press{Action: control.Action}, true
		}
	}
	return game.Press{}, false
}

// Hear moves the view, for the presses that do.
func (h *hud) Hear(press game.Press) {
	v := h.view
	switch press.Action {
	case rules.Next:
		v.step(1)
	case rules.Previous:
		v.step(-1)
	case overview:
		v.camera.letGo()
		v.camera.overview = !v.camera.overview
	case players:
		v.playersUp = true
	case rules.Act:
		v.camera.letGo()
		v.camera.overview = v.camera.overview && v.round.ComputersTurn()
	}
}

// Back returns to the pawn, from the map or from a look along the board.
func (h *hud) Back() bool {
	c := &h.view.camera
	wasAway := c.overview || c.dragged || c.ring != noTile
	c.letGo()
	c.overview = false
	return wasAway
}

func (h *hud) Focused() fyne.Focusable {
	if ring := h.view.camera.ring; ring != noTile && h.board.tiles[ring].Visible() {
		return h.board.tiles[ring]
	}
	return h.wheel
}

func (h *hud) PointerDown(p widgets.Pointer) { h.drag = &drag{start: p, from: h.view.camera.centre} }

func (h *hud) PointerMoved(p widgets.Pointer) {
	d, v := h.drag, h.view
	if d == nil || !p.Is(d.start) {
		return
	}
	moved := p.At.Subtract(d.start.At)
	if d.moving = d.moving || max(moved.X, -moved.X, moved.Y, -moved.Y) > widgets.TapSlop; d.moving && !v.camera.overview {
		v.lookAt(spot{d.from.x - moved.X/h.board.zoom, d.from.y - moved.Y/h.board.zoom})
		v.camera.centre = v.camera.put
	}
}

func (h *hud) PointerUp(p widgets.Pointer) {
	d, v := h.drag, h.view
	if d == nil || !p.Is(d.start) {
		return
	}
	switch h.drag = nil; {
	case d.moving:
	case v.camera.overview:
		v.lookAt(h.board.spotAt(p.At.AddXY(0, p.Lift())))
	default:
		v.camera.letGo()
		v.camera.ring = h.board.tileAt(p.At.AddXY(0, p.Lift()))
	}
}

func (h *hud) PointerLost(widgets.Pointer) { h.drag = nil }

func (h *hud) Scrolled(points float32) {
	if c := &h.view.camera; !c.overview {
		from := c.centre
		if c.dragged {
			from = c.put
		}
		h.view.lookAt(spot{from.x, from.y + 2*points/h.board.zoom})
	}
}
