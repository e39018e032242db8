package browser

import (
	"syscall/js"

	"firstlight/app/input"
)

// standardButtons has the number in a browser's standard layout of each button of an [input.PadState].
var standardButtons = [...]int{0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14}

const leftTrigger, rightTrigger = 6, 7

// pads is the browser's list, as it stood when the first slot was last read.
var pads js.Value

// ReadPad is an [input.PadSource]. A browser tells of a pad only once it has been pressed.
func ReadPad(slot int) (state input.PadState, connected bool) {
	if slot == 0 {
		pads = js.Undefined()
		// A page in a frame may be forbidden them.
		if navigator.Get("getGamepads").Truthy() {
			try(func() { pads = navigator.Call("getGamepads") })
		}
	}
	if !pads.Truthy() || !pads.Index(slot).Truthy() {
		return state, false
	}
	pad := pads.Index(slot)
	buttons, axes := pad.Get("buttons"), pad.Get("axes")
	if pad.Get("mapping").String() != "standard" {
		return input.PadState{Raw: readRaw(pad.Get("id").String(), buttons, axes)}, true
	}
	for i, number := range standardButtons {
		state.Buttons[i] = number < buttons.Length() && buttons.Index(number).Get("pressed").Bool()
	}
	state.StickX = float32(axes.Index(0).Float())
	state.StickY = float32(axes.Index(1).Float())
	state.LeftTrigger = float32(buttons.Index(leftTrigger).Get("value").Float())
	state.RightTrigger = float32(buttons.Index(rightTrigger).Get("value").Float())
	return state, true
}

func readRaw(id string, buttons, axes js.Value) *input.RawPad {
	raw := &input.RawPad{Model: id, Name: id}
	for i := range buttons.Length() {
		raw.Buttons = append(raw.Buttons, buttons.Index(i).Get("pressed").Bool())
	}
	for i := range axes.Length() {
		raw.Axes = append(raw.Axes, float32(axes.Index(i).Float()))
	}
	return raw
}
