//go:build ci || android || ios || mobile || wasm || test_web_driver

package device

import "firstlight/app/input"

// Without GLFW there are no pads, and no keyboard layout to ask about.
var (
	Pads   input.PadSource
	Layout input.Layout
)

// Guard runs the program.
func Guard(run func()) error {
	run()
	return nil
}
