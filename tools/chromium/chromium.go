// Package chromium runs pages in the system's Chromium, with no screen and software GL, for tests and benchmarks.
package chromium

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"firstlight/tools/traced"
)

// Browser is a running Chromium with a profile of its own.
type Browser struct {
	*rod.Browser
	launcher *launcher.Launcher
}

// Setting changes how a browser starts.
type Setting func(*launcher.Launcher)

// WithoutWebGL turns it off.
func WithoutWebGL(l *launcher.Launcher) { l.Set("disable-3d-apis") }

// WithoutStorage forbids sites to keep anything, as a player can.
func WithoutStorage(l *launcher.Launcher) {
	l.Preferences(`{"profile": {"default_content_setting_values": {"cookies": 2}}}`)
}

// Launch starts one that can reach nothing but this machine.
func Launch(settings ...Setting) (*Browser, error) {
	program, found := launcher.LookPath()
	if !found {
		return nil, errors.New("chromium is not installed")
	}
	l := launcher.New().Bin(program).Leakless(false).NoSandbox(os.Getuid() == 0).
		Set("use-gl", "angle").Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader").
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1").Set("no-proxy-server").Set("disable-component-update")
	for _, set := range settings {
		set(l)
	}
	address, err := l.Launch()
	if err != nil {
		return nil, err
	}
	b := &Browser{Browser: rod.New().ControlURL(address).NoDefaultDevice(), launcher: l}
	return b, b.Connect()
}

// Stop ends it, and removes its profile.
func (b *Browser) Stop() {
	if b.Close() != nil {
		b.launcher.Kill()
	}
	b.launcher.Cleanup()
}

// Screen is a size in points, and how many pixels there are to one.
type Screen struct {
	Width, Height int
	Scale         float64
	Touched       bool
}

// Tab is a page whose console is read as a trace.
type Tab struct {
	*rod.Page
	traced.Reader
	stop context.CancelFunc

	mutex sync.Mutex
	said  []string
}

// NewTab opens a blank one.
func (b *Browser) NewTab(screen Screen) (*Tab, error) {
	page, err := b.Page(proto.TargetCreateTarget{})
	if err != nil {
		return nil, err
	}
	events := make(chan traced.Event, 1<<14)
	listening, stop := page.WithCancel()
	t := &Tab{Page: page, Reader: traced.Reader{Events: events}, stop: stop}
	go listening.EachEvent(func(e *proto.RuntimeConsoleAPICalled) {
		var line string
		for _, arg := range e.Args {
			line += arg.Value.Str()
		}
		if strings.HasPrefix(line, "{") {
			events <- traced.Parse(line)
		} else {
			t.note(line)
		}
	}, func(e *proto.RuntimeExceptionThrown) {
		t.note(e.ExceptionDetails.Text + " " + e.ExceptionDetails.Exception.Description)
	})()
	return t, t.Resize(screen)
}

func (t *Tab) note(line string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.said = append(t.said, line)
}

// Said returns all that has gone to the console but the trace.
func (t *Tab) Said() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return strings.Join(t.said, "\n")
}

// Resize changes the screen, as turning a phone does.
func (t *Tab) Resize(s Screen) error {
	fingers := 5
	return errors.Join(
		proto.EmulationSetDeviceMetricsOverride{Width: s.Width, Height: s.Height, DeviceScaleFactor: s.Scale, Mobile: s.Touched}.Call(t),
		proto.EmulationSetTouchEmulationEnabled{Enabled: s.Touched, MaxTouchPoints: &fingers}.Call(t),
	)
}

// Stop closes the tab.
func (t *Tab) Stop() {
	_ = t.Close()
	t.stop()
}
