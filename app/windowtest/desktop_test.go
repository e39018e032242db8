//go:build linux

package windowtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestTheWindowOpensAsItWasLeftAndWithinTheScreen(t *testing.T) {
	data := t.TempDir()
	for _, size := range []struct{ left, found [2]float64 }{
		{left: [2]float64{900, 600}, found: [2]float64{900, 600}},
		{left: [2]float64{2400, 500}, found: [2]float64{1920, 500}},
	} {
		first := launch(t, desktop, "--data", data)
		first.resize(size.left[0], size.left[1])
		first.Stop()
		second := launch(t, desktop, "--data", data)
		geometry := second.xdotool("getwindowgeometry", second.window)
		if want := fmt.Sprintf("%vx%v", size.found[0], size.found[1]); !strings.Contains(geometry, want) {
			t.Errorf("left at %v, it opens as %s", size.left, geometry)
		}
		second.Stop()
	}
}

func TestF11AndAltEnterFillTheScreenAndOpenNoGame(t *testing.T) {
	p := launch(t, desktop, "--data", t.TempDir(), "--size", "700x400")
	for _, key := range []string{"F11", "alt+Return"} {
		p.key(key)
		p.await("saved")
		if frames := p.settle(); (frames.Width > 700) != (key == "F11") || p.Count("card title") > 0 {
			t.Errorf("%s led to a picture %v wide, and %d titles", key, frames.Width, p.Count("card title"))
		}
	}
}

func TestANameIsCutAndPasted(t *testing.T) {
	p := launch(t, desktop, "helsinki", "--size", "700x500")
	p.key("space")
	for _, line := range []string{"seat_1", "type"} {
		for p.await("focus").Line != line {
			p.key("Tab")
		}
		p.key("space")
	}
	p.await("focus name")
	p.xdotool("type", "--delay", "80", "Onni")
	p.xdotool("key", "--delay", "80", "ctrl+a", "ctrl+x", "ctrl+v", "space", "ctrl+v", "shift+Left", "Delete", "Return")
	if names := p.await("setupChanged").Names; !slices.Contains(names, "Onni Onn") {
		t.Errorf("the players are %q", names)
	}
}

func TestNoOpenGLIsExplained(t *testing.T) {
	p := openOn(t, []string{"-extension", "GLX"}, desktop.path(t))
	for deadline, running := time.After(patience), true; running; {
		select {
		case _, running = <-p.Events:
		case <-deadline:
			t.Fatal("it runs on with no window")
		}
	}
	if said := p.Stop(); !strings.Contains(said, "OpenGL 2.1") {
		t.Errorf("it said:\n%s", said)
	}
}

func TestABadPadMappingIsLeftOut(t *testing.T) {
	const good = "03000000aaaa0000bbbb000000000000,Good Pad,a:b0,b:b1,leftx:a0,platform:Linux,"
	p := open(t, "env", "SDL_GAMECONTROLLERCONFIG=0300,Short Pad,a:b0,\n"+good, desktop.path(t))
	p.await("ready")
	p.settle()
	if said := p.Stop(); !strings.Contains(said, "Short Pad") || strings.Contains(said, "Good Pad") {
		t.Errorf("it said:\n%s", said)
	}
}
