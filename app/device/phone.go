//go:build !js && (ci || android || ios || mobile || test_web_driver)

package device

import (
	"fyne.io/fyne/v2"

	"firstlight/app/exchange"
	"firstlight/app/input"
	"firstlight/widgets"
)

// Without GLFW there are no pads, no keyboard layout to ask about, and no frame round the window.
var (
	Pads   input.PadSource
	Layout input.Layout
	Frame  func(fyne.Window) (widgets.Frame, error)
)

// Exchange is nil, since an app has no folder that the player can reach.
var Exchange exchange.Exchange

// Guard runs the program.
func Guard(run func()) error {
	run()
	return nil
}
