//go:build !ci && !android && !ios && !mobile && !wasm && !test_web_driver

package device

import (
	"github.com/go-gl/glfw/v3.4/glfw"

	"firstlight/app/input"
)

// Pads reads gamepads through the GLFW that Fyne has started and polls.
// It must be called on the UI goroutine.
var Pads input.PadSource = func(slot int) (state input.PadState, connected bool) {
	pad := (glfw.Joystick1 + glfw.Joystick(slot)).GetGamepadState()
	if pad == nil {
		return state, false
	}
	for i, action := range pad.Buttons {
		state.Buttons[i] = action == glfw.Press
	}
	state.StickX = pad.Axes[glfw.AxisLeftX]
	state.StickY = pad.Axes[glfw.AxisLeftY]
	state.LeftTrigger = (pad.Axes[glfw.AxisLeftTrigger] + 1) / 2
	state.RightTrigger = (pad.Axes[glfw.AxisRightTrigger] + 1) / 2
	return state, true
}
