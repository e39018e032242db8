package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/screens"
)

// The shell's own actions.
const (
	MenuUp     game.Action = "menu_up"
	MenuDown   game.Action = "menu_down"
	MenuLeft   game.Action = "menu_left"
	MenuRight  game.Action = "menu_right"
	Next       game.Action = "menu_next"
	Previous   game.Action = "menu_previous"
	Confirm    game.Action = "menu_confirm"
	Back       game.Action = "menu_back"
	Restart    game.Action = "menu_restart"
	ScrollUp   game.Action = "menu_scroll_up"
	ScrollDown game.Action = "menu_scroll_down"
	Pause      game.Action = "pause"
	Skip       game.Action = "skip"
)

var repeating = []game.Action{MenuUp, MenuDown, MenuLeft, MenuRight, ScrollUp, ScrollDown}

func shellControls() []screens.Control {
	control := func(action game.Action, pad screens.PadButton, keys ...fyne.KeyName) screens.Control {
		repeats := slices.Contains(repeating, action)
		return screens.Control{Action: action, Keys: keys, Pad: screens.Pad{pad}, Repeats: repeats}
	}
	return []screens.Control{
		control(MenuUp, screens.PadUp, fyne.KeyUp),
		control(MenuDown, screens.PadDown, fyne.KeyDown),
		control(MenuLeft, screens.PadLeft, fyne.KeyLeft),
		control(MenuRight, screens.PadRight, fyne.KeyRight),
		control(Confirm, screens.PadSouth, fyne.KeyReturn, fyne.KeySpace),
		control(Back, screens.PadEast, fyne.KeyEscape, fyne.KeyBackspace),
		control(Restart, screens.PadNorth, fyne.KeyR),
		control(ScrollUp, screens.PadLeftBumper, fyne.KeyPageUp),
		control(ScrollDown, screens.PadRightBumper, fyne.KeyPageDown),
		control(Pause, screens.PadStart, fyne.KeyEscape, fyne.KeyP),
	}
}

// fixedOnCards always work, whatever has been remapped, so that the menus can always be used.
var fixedOnCards = []mapping{
	{Next, keys(fyne.KeyTab), true},
	{Previous, keys(ShiftTab), true},
	{Confirm, keys(fyne.KeyReturn), false},
	{Back, []Button{RightMouse, SystemBack}, false},
	{MenuUp, pads(screens.StickUp), true},
	{MenuDown, pads(screens.StickDown), true},
	{MenuLeft, pads(screens.StickLeft), true},
	{MenuRight, pads(screens.StickRight), true},
}
