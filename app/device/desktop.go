//go:build !ci && !android && !ios && !mobile && !wasm && !test_web_driver

package device

import (
	"errors"
	"os"
	"os/signal"
	"syscall"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"
	"github.com/go-gl/glfw/v3.4/glfw"

	"firstlight/app/exchange"
)

// Exchange is the player's Downloads folder.
var Exchange exchange.Exchange = exchange.Folder(xdg.UserDirs.Download)

// Guard runs the program, and turns GLFW's panic at finding no display into an error.
// A hang-up quits it, as Fyne has an interrupt do, so that the last save is made.
func Guard(run func()) (err error) {
	// Under nohup it is ignored, and stays so.
	if !signal.Ignored(syscall.SIGHUP) {
		hangUps := make(chan os.Signal, 1)
		signal.Notify(hangUps, syscall.SIGHUP)
		go func() {
			<-hangUps
			fyne.Do(fyne.CurrentApp().Quit)
		}()
	}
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
