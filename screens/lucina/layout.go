package lucina

import (
	"fyne.io/fyne/v2"

	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

const (
	margin = widgets.Margin
	// columnWidth is what a phone on its side keeps for words, left of the table.
	columnWidth = 200
)

// Arrange leaves the table as large a square as it can, with nothing over it.
func (h *hud) Arrange(size fyne.Size) {
	if h.space.Free = scene.WholeFrame; size.IsZero() {
		return
	}
	h.figures.Resize(size)
	var left, top, right, bottom float32
	switch {
	case screens.RoomOn(size).Short:
		left, top, right, bottom = columnWidth, 4, h.arrangeGrid(size), size.Height-4
		h.arrangeColumn(size)
	case size.Width < size.Height*1.25:
		left, right = 2, size.Width-2
		top = h.arrangeStatus(min(size.Width-widgets.Target-margin, 440*h.style.TextScale))
		bottom = h.arrangeMessage(size, size.Height-h.arrangeRows(size))
	default:
		side := min(size.Width*0.27, 340*h.style.TextScale)
		h.arrangeStatus(side - 2*margin)
		side = max(side, size.Width-h.arrangeGrid(size))
		left, top, right, bottom = side, margin, size.Width-side, size.Height-margin
		h.space.Strip = h.message.StandIn(screens.Strip{Right: size.Width - side}, size)
	}
	h.space.Free = scene.Window{Left: left / size.Width, Top: top / size.Height, Right: right / size.Width, Bottom: max(bottom, top+60) / size.Height}
}

// arrangeStatus puts the rail at the top left with the exposures under it, and returns their foot.
func (h *hud) arrangeStatus(width float32) float32 {
	foot := margin + widgets.PutBlock(h.dawn, margin, margin, width) + margin/3
	widgets.PutBlock(h.exposures, margin, foot, min(h.exposures.Width(), width))
	return foot + 22*h.style.TextScale + margin
}

// arrangeMessage keeps a place above a floor for the message or a subtitle, and returns its top.
func (h *hud) arrangeMessage(size fyne.Size, floor float32) float32 {
	h.space.Strip = h.message.StandIn(screens.Strip{Floor: floor - margin/2}, size)
	room := 98 * h.style.TextScale
	if h.style.Captions {
		room += 36 * h.style.TextScale
	}
	return size.Height - floor - room
}

// arrangeColumn stacks everything that is read down the left of a short screen.
func (h *hud) arrangeColumn(size fyne.Size) {
	const width = columnWidth - margin - 2
	h.arrangeStatus(width)
	h.space.Strip = h.message.StandIn(screens.Strip{Right: size.Width - columnWidth - margin + 2, Floor: -margin / 2}, size)
	// Large words leave no room for the rail, which then waits for them.
	words := size.Height - h.space.Strip.Floor - margin
	if h.shown.Now.speaking {
		words -= 70 + 66*h.style.TextScale
	}
	if h.style.Captions {
		words -= 44
	}
	widgets.SetShown(h.dawn, words > h.exposures.Position().Y+22*h.style.TextScale+margin)
	if !h.dawn.Visible() {
		h.exposures.Move(fyne.NewPos(margin, margin/2))
	}
}

func (h *hud) buttonSize(size fyne.Size) float32 {
	if widgets.Cramped(size) {
		return widgets.Target
	}
	return min(max(h.buttons[shutterButton].Width(), 116), size.Width/5, (size.Height-widgets.Target)/3-margin)
}

// arrangeRows puts the buttons across the foot of the screen, and returns their top.
func (h *hud) arrangeRows(size fyne.Size) (top float32) {
	side := h.buttonSize(size)
	pitch := min(side+2*margin, (size.Width-side-margin)/2)
	for i, b := range h.buttons {
		column, y := float32(i-1), size.Height-side-margin/2
		if i >= nextButton {
			column, y = float32(i-nextButton)-0.5, y-side
		}
		if widgets.Put(b, (size.Width-side)/2+column*pitch, y, side, side); b.Visible() {
			top = y
		}
	}
	return top
}

// arrangeGrid puts the buttons two abreast at the bottom right, under the pause pip, and returns their left.
func (h *hud) arrangeGrid(size fyne.Size) float32 {
	side, gap := h.buttonSize(size), float32(margin)
	if widgets.Cramped(size) {
		gap = 3
	}
	for i, cell := range [...][2]float32{hintButton: {1, 2}, undoButton: {2, 1}, shutterButton: {1, 1}, nextButton: {2, 3}, turnButton: {2, 2}} {
		widgets.Put(h.buttons[i], size.Width-cell[0]*(side+gap), size.Height-cell[1]*(side+gap), side, side)
	}
	return size.Width - 2*(side+gap)
}
