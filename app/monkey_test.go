package app_test

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
	"firstlight/widgets/paint"
)

var monkeyKeys = []fyne.KeyName{
	fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace, fyne.KeySpace, fyne.KeySpace, fyne.KeyEscape, fyne.KeyR, fyne.KeyP,
	fyne.KeyDown, fyne.KeyUp, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyRight, fyne.KeyRight, fyne.KeyTab, shift, fyne.KeyJ,
	fyne.KeyU, fyne.KeyH, fyne.KeyM, fyne.KeyL, fyne.KeyBackspace, fyne.KeyPageDown, fyne.KeyF2, fyne.KeyF3,
}

// monkey does random things, often with no tick between them, as real devices can.
type monkey struct {
	*headless.Driver
	random *game.Random
	pads   pads
	frame  paint.List
}

func oneOf[T any](m *monkey, choices []T) T { return choices[m.random.IntN(len(choices))] }

func (m *monkey) oneIn(n int) bool { return m.random.IntN(n) == 0 }

// act sends one input, and may then let time pass.
func (m *monkey) act() {
	switch roll := m.random.IntN(1000); {
	case roll < 600:
		m.key()
	case roll < 850:
		m.point()
	case roll < 985:
		m.pad()
	case roll < 989:
		m.Window().Resize(fyne.NewSize(float32(320+m.random.IntN(2300)), float32(320+m.random.IntN(900))))
	case roll < 992:
		m.LoseFocus()
	case roll < 996:
		m.GainFocus()
	case roll < 999:
		m.changeOptions()
	default:
		m.Tick(2 * game.Stall)
	}
	switch roll := m.random.IntN(100); {
	case roll < 2:
		for range m.random.IntN(30) {
			m.Tick(time.Second / 10)
		}
		size := m.Layers().Root.Size()
		m.frame.Reset(int(size.Width), int(size.Height))
		m.Draw(&m.frame)
	case roll < 60:
		m.Tick(headless.Frame)
	}
}

func (m *monkey) key() {
	surface, event := m.Layers().Surface, &fyne.KeyEvent{Name: oneOf(m, monkeyKeys)}
	if m.oneIn(12) {
		m.Window().Canvas().Focused().TypedRune(oneOf(m, []rune("aÄ %{\"\u202e😀\t")))
	} else if surface.KeyDown(event); !m.oneIn(6) {
		surface.KeyUp(event)
	}
}

func (m *monkey) point() {
	surface, size := m.Layers().Surface, m.Layers().Root.Size()
	at := fyne.PointEvent{Position: fyne.NewPos((1.1*m.random.Float32()-0.05)*size.Width, (1.1*m.random.Float32()-0.05)*size.Height)}
	mouse, touch := &fynedesktop.MouseEvent{PointEvent: at, Button: fynedesktop.MouseButton(1 + m.random.IntN(5)/4)}, &mobile.TouchEvent{PointEvent: at}
	oneOf(m, []func(){
		func() { surface.MouseDown(mouse); surface.MouseUp(mouse) }, func() { surface.TouchDown(touch); surface.TouchUp(touch) },
		func() { surface.MouseDown(mouse) }, func() { surface.MouseMoved(mouse) }, func() { surface.MouseUp(mouse) }, surface.MouseOut,
		func() { surface.TouchDown(touch) }, func() { surface.TouchMoved(touch) }, func() { surface.TouchUp(touch) }, func() { surface.TouchCancel(touch) },
		func() { surface.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 400*m.random.Float32()-200)}) },
	})()
}

func (m *monkey) pad() {
	slot := m.random.IntN(2)
	if m.oneIn(20) {
		delete(m.pads, slot)
		return
	}
	state := &input.PadState{}
	if m.oneIn(4) {
		state.StickX, state.StickY = 2*m.random.Float32()-1, 2*m.random.Float32()-1
	} else if m.oneIn(2) {
		state.Buttons[m.random.IntN(len(state.Buttons))] = true
	}
	m.pads[slot] = state
}

func (m *monkey) changeOptions() {
	on := func(scale prefs.Scale) int {
		return scale.Least + scale.Step*m.random.IntN((scale.Most-scale.Least)/scale.Step+1)
	}
	m.SetOptions(prefs.Options{
		Master: on(prefs.Volumes), Music: on(prefs.Volumes), Effects: on(prefs.Volumes), Voice: on(prefs.Volumes), Mono: m.oneIn(2),
		TextSize: on(prefs.TextSizes), HighContrast: m.oneIn(3), ReducedMotion: m.oneIn(3), Captions: m.oneIn(2), FullScreen: m.oneIn(2),
		OneSwitch: m.oneIn(6), RingTime: on(prefs.RingTimes), PressTwice: m.oneIn(4), LargeControls: m.oneIn(3),
		Speak: m.oneIn(3), SoundCues: m.oneIn(2), Speed: on(prefs.Speeds), StillNight: m.oneIn(4),
	})
}

// goHome lets go of everything, and leaves for the shelf as a player would, whatever has been remapped.
func (m *monkey) goHome() bool {
	clear(m.pads)
	m.LoseFocus()
	m.GainFocus()
	for range 40 {
		for range 7 {
			m.Tick(time.Second / 10)
		}
		way := slices.IndexFunc(waysOut, func(id string) bool { return m.Line(id) != nil })
		switch {
		case card(m.Driver) == "shelf":
			return true
		case card(m.Driver) == "capture":
			m.Wait(2 * time.Second)
		case way >= 0:
			m.Take(waysOut[way])
		case m.Options().OneSwitch:
			m.Hold(fyne.KeySpace)
			m.Wait(2 * time.Second)
			m.Release(fyne.KeySpace)
		case m.Card() != nil:
			m.Layers().Surface.MouseDown(&fynedesktop.MouseEvent{Button: fynedesktop.MouseButtonSecondary})
			m.Layers().Surface.MouseUp(&fynedesktop.MouseEvent{Button: fynedesktop.MouseButtonSecondary})
		default:
			// This skips a beat, or presses the pip.
			m.Click(fyne.NewPos(m.Layers().Root.Size().Width-widgets.Target/2, widgets.Target/2))
		}
	}
	return false
}

var waysOut = []string{"games", "leave", "back", "keep", "done"}

// visit opens a game, and more often than not begins or continues it and leaves it for a while.
func (m *monkey) visit(id string) {
	if m.Take(id); !m.oneIn(4) {
		m.Tick(headless.Frame)
		m.Take(m.Card().Ring().ID)
		for range m.random.IntN(600) {
			m.Tick(time.Second / 10)
		}
	}
}
