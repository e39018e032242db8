//go:build !ci && !android && !ios && !mobile && !wasm && !test_web_driver

// Package device is the only code that touches GLFW and oto.
package device

import (
	"errors"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// Guard runs the program, and turns GLFW's panic at finding no display into an error.
func Guard(run func()) (err error) {
	defer func() {
		cause := recover()
		if failure, is := cause.(*glfw.Error); is && failure.Code == notInitialized {
			err = errors.New("cannot open a window: no display was found")
		} else if cause != nil {
			panic(cause)
		}
	}()
	run()
	return nil
}

// notInitialized is GLFW_NOT_INITIALIZED, which the Go binding does not export.
const notInitialized glfw.ErrorCode = 0x00010001
