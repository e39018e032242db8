package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets"
	"firstlight/widgets/scene"
)

const railWidth = 440

// ArrangeTopBar puts a chip at the top left and a rail between it and the pause pip, or under
// both if that is too narrow. It returns the window that is left for the world, and the rail's foot.
func ArrangeTopBar(size fyne.Size, style *widgets.Style, chip widgets.Chip, rail widgets.Block) (free scene.Window, foot float32) {
	const margin = widgets.Margin
	free = scene.WholeFrame
	// Larger subtitles would otherwise cover what is being played.
	free.Bottom -= (SubtitleRoom(size, style) - SubtitleRoom(size, &widgets.Style{TextScale: 1})) / size.Height
	top := max(margin+widgets.PutBlock(chip, margin, margin, chip.Width()), widgets.Target) + margin/2

	left, right := chip.Width()+2*margin, size.Width-widgets.Target
	if width := min(railWidth*style.TextScale, right-left); width >= railWidth*0.7 {
		return free, margin + widgets.PutBlock(rail, min(max((size.Width-width)/2, left), right-width), margin, width)
	}
	free.Top = min(top/size.Height*1.3, 0.3)
	return free, top + widgets.PutBlock(rail, margin, top, size.Width-2*margin)
}

// SubtitleRoom is the height at the foot of a screen that a subtitle may take.
func SubtitleRoom(size fyne.Size, style *widgets.Style) float32 {
	growth := style.TextScale - 1
	room := 122 + 130*growth
	if RoomOn(size).Short {
		room = 52 + 120*growth
	}
	if style.Captions {
		room += 38 * style.TextScale
	}
	return room
}

// PlayStyle is the style of what stands over a game in play. On a phone its text grows less,
// because at double size it would leave no game to see.
func PlayStyle(style *widgets.Style, room Room) *widgets.Style {
	play := *style
	if room.Cramped {
		play.TextScale = 1 + (play.TextScale-1)*0.4
	}
	return &play
}
