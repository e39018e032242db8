package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
)

// Control is an action of a game, and the keys and pad buttons that it has by default.
type Control struct {
	Action game.Action
	Name   string
	Keys   Keys
	Pad    Pad
	// Repeats is for directions, which go on while they are held.
	Repeats bool
}

// Keys are those of one control.
type Keys = []fyne.KeyName

// Pad is the pad buttons of one control.
type Pad = []PadButton

// PadButton is a button of a gamepad, a trigger, or a way of pushing its left stick.
type PadButton string

// The pad's buttons. Those of the face are named by their places, which all makes share.
const (
	PadSouth        PadButton = "south"
	PadEast         PadButton = "east"
	PadWest         PadButton = "west"
	PadNorth        PadButton = "north"
	PadLeftBumper   PadButton = "left_bumper"
	PadRightBumper  PadButton = "right_bumper"
	PadSelect       PadButton = "select"
	PadStart        PadButton = "start"
	PadGuide        PadButton = "guide"
	PadLeftThumb    PadButton = "left_thumb"
	PadRightThumb   PadButton = "right_thumb"
	PadUp           PadButton = "up"
	PadRight        PadButton = "right"
	PadDown         PadButton = "down"
	PadLeft         PadButton = "left"
	StickUp         PadButton = "stick_up"
	StickRight      PadButton = "stick_right"
	StickDown       PadButton = "stick_down"
	StickLeft       PadButton = "stick_left"
	PadLeftTrigger  PadButton = "left_trigger"
	PadRightTrigger PadButton = "right_trigger"
)

// PadButtons lists them in GLFW's order, followed by the stick and the triggers.
var PadButtons = [...]PadButton{
	PadSouth, PadEast, PadWest, PadNorth, PadLeftBumper, PadRightBumper, PadSelect, PadStart, PadGuide,
	PadLeftThumb, PadRightThumb, PadUp, PadRight, PadDown, PadLeft,
	StickUp, StickRight, StickDown, StickLeft, PadLeftTrigger, PadRightTrigger,
}
