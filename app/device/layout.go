//go:build !ci && !android && !ios && !mobile && !wasm && !test_web_driver

package device

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"firstlight/app/input"
)

// Layout asks GLFW about the keyboard. It must be used on the UI goroutine.
var Layout input.Layout = &glfwLayout{}

// printable are the keys whose GLFW token is their character on a US keyboard.
const printable = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`"

type glfwLayout struct {
	// keySeen is set by the first key, which under Wayland comes after the keymap.
	keySeen bool
}

func (l *glfwLayout) KeyAt(scancode int) (fyne.KeyName, bool) {
	l.keySeen = true
	for _, key := range printable {
		if glfw.GetKeyScancode(glfw.Key(key)) == scancode {
			return fyne.KeyName(key), true
		}
	}
	return "", false
}

func (l *glfwLayout) Printed(name fyne.KeyName) (printed string, known bool) {
	if len(name) != 1 || !strings.Contains(printable, string(name)) {
		return "", false
	}
	// Under Wayland, GLFW follows a null pointer until it has been sent a keymap. No recover catches that.
	if !l.keySeen && glfw.GetPlatform() == glfw.PlatformWayland {
		return "", false
	}
	// It panics if the keymap lacks the key.
	defer func() { known = recover() == nil && printed != "" }()
	return strings.ToUpper(glfw.GetKeyName(glfw.Key(name[0]), 0)), true
}
