//go:build !ci && !android && !ios && !mobile && !wasm && !test_web_driver

package device

import (
	"errors"
	"image"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.4/glfw"

	"firstlight/widgets"
)

// Frame finds GLFW's side of a window that has just been shown.
var Frame = func(window fyne.Window) (widgets.Frame, error) {
	// Fyne only logs a window that it could not make, and would then run for ever with none.
	var made bool
	window.(driver.NativeWindow).RunNative(func(handles any) { made = !reflect.ValueOf(handles).IsZero() })
	if !made {
		return nil, errors.New("cannot open a window: OpenGL 2.1 or later is needed. Install or update the graphics driver")
	}
	var f frame
	window.(interface{ RunWithContext(func()) }).RunWithContext(func() { f.window = glfw.GetCurrentContext() })
	return f, nil
}

type frame struct{ window *glfw.Window }

func (f frame) WorkArea() image.Point {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return image.Point{}
	}
	_, _, width, height := monitor.GetWorkarea()
	left, top, right, bottom := f.window.GetFrameSize()
	return image.Pt(width-left-right, height-top-bottom)
}

func (f frame) ShowPointer(shown bool) {
	mode := glfw.CursorHidden
	if shown {
		mode = glfw.CursorNormal
	}
	f.window.SetInputMode(glfw.CursorMode, mode)
}
