//go:build !ci && !android && !ios && !mobile && !wasm && !test_web_driver

package device

import (
	"log/slog"
	"os"
	"strings"
	"sync"

	"github.com/go-gl/glfw/v3.4/glfw"

	"firstlight/app/input"
)

// Pads reads gamepads through the GLFW that Fyne has started and polls.
// It must be called on the UI goroutine.
var Pads input.PadSource = func(slot int) (state input.PadState, connected bool) {
	addMappings()
	joystick := glfw.Joystick1 + glfw.Joystick(slot)
	if !joystick.Present() {
		return state, false
	}
	pad := joystick.GetGamepadState()
	if pad == nil {
		return input.PadState{Raw: readRaw(joystick)}, true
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

// readRaw needs no hats, because GLFW lists each way of one among the buttons.
func readRaw(joystick glfw.Joystick) *input.RawPad {
	raw := &input.RawPad{Model: joystick.GetGUID(), Name: joystick.GetName(), Axes: joystick.GetAxes()}
	for _, action := range joystick.GetButtons() {
		raw.Buttons = append(raw.Buttons, action == glfw.Press)
	}
	return raw
}

// addMappings gives GLFW those that Steam, or the player, has set for SDL.
var addMappings = sync.OnceFunc(func() {
	for line := range strings.Lines(os.Getenv("SDL_GAMECONTROLLERCONFIG")) {
		addMapping(line)
	}
})

func addMapping(line string) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Warn("a line of SDL_GAMECONTROLLERCONFIG is left out", "line", line, "cause", cause)
		}
	}()
	glfw.UpdateGamepadMappings(line)
	// The binding reports a bad line only by a panic in a later call, so this is that call.
	glfw.GetTime()
}
