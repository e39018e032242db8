//go:build ci || android || ios || mobile || wasm || test_web_driver

package device

import (
	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/widgets"
)

// Without GLFW there are no pads, no keyboard layout to ask about, and no frame round the window.
var (
	Pads   input.PadSource
	Layout input.Layout
	Frame  func(fyne.Window) (widgets.Frame, error)
)

// Guard runs the program.
func Guard(run func()) error {
	run()
	return nil
}
