package app

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/app/profile"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

var firstSize = fyne.NewSize(1280, 720)

// A size is remembered once the window has kept it this long.
const resizeSettles = 500 * time.Millisecond

// windowState is what the shell last did to the window, and saw of it.
type windowState struct {
	frame widgets.Frame
	size  screens.Watch[fyne.Size]
	// resized is set until the size has been saved.
	resized       bool
	sinceResize   time.Duration
	pointerHidden screens.Watch[bool]
	keptAwake     screens.Watch[bool]
}

func (s *Shell) makeWindow() {
	theme := s.context.Style.Theme()
	if page := s.config.Page; page != nil {
		theme = widgets.SeeThrough{Theme: theme}
		s.display.viewport.SetBackdrop(page.Backdrop())
	}
	s.app.Settings().SetTheme(theme)
	s.window = s.app.NewWindow(s.context.Words.Name)
	s.window.SetPadded(false)
	s.window.SetContent(s.display.Root)
	size := cmp.Or(s.config.Size, s.rememberedSize(), firstSize)
	if page := s.config.Page; page != nil {
		size = page.Size()
		s.input.Hands.Touchscreen = page.Touched()
		page.Listen(&s.queue, s.window.Canvas(), s.setAway)
	}
	s.window.Resize(size)
	s.followFullScreen()
	s.queue.ListenTo(s.window.Canvas())
	if s.transfer() != nil {
		s.window.SetOnDropped(s.importDropped)
	}
	if s.config.Phone || s.input.Hands.Touchscreen {
		s.display.viewport.GovernForPhone()
	}
}

func (s *Shell) followFullScreen() {
	if wanted := s.context.Options.FullScreen; wanted != s.window.FullScreen() {
		s.window.SetFullScreen(wanted)
	}
}

func (s *Shell) rememberedSize() fyne.Size {
	saved := s.profile.WindowSize()
	if saved == (profile.WindowSize{}) {
		return fyne.Size{}
	}
	size := fyne.NewSize(float32(saved.Width), float32(saved.Height))
	return size.Max(fyne.NewSquareSize(leastSide)).Min(fyne.NewSquareSize(mostSide))
}

// Show opens the window, within the screen unless a flag has sized it.
func (s *Shell) Show() error {
	s.window.Show()
	if s.config.Frame == nil {
		return nil
	}
	frame, err := s.config.Frame(s.window)
	if err != nil {
		return err
	}
	canvas := s.window.Canvas()
	size := canvas.Size()
	if area := frame.WorkArea(); s.config.Size.IsZero() && !s.window.FullScreen() && area.X > 0 && area.Y > 0 {
		size = size.Min(fyne.NewSize(float32(area.X)/canvas.Scale(), float32(area.Y)/canvas.Scale()))
		s.window.Resize(size)
	}
	s.windowState.frame = frame
	s.windowState.size.Now = size
	return nil
}

// presentWindow keeps the screen awake in a round, hides an idle pointer, and remembers a new size.
func (s *Shell) presentWindow(elapsed time.Duration) {
	state := &s.windowState
	mode := game.AtTitle
	if s.open != nil {
		mode = s.open.Phase().Mode
	}
	inRound := (mode == game.Playing || mode == game.Staging) && !s.away()
	if state.keptAwake.Changed(inRound) {
		s.app.Driver().SetDisableScreenBlanking(inRound)
		if s.config.Page != nil {
			s.config.Page.KeepAwake(inRound)
		}
	}
	if state.frame == nil {
		return
	}
	if state.pointerHidden.Changed(inRound && s.input.Hands.PointerIdle) {
		state.frame.ShowPointer(!state.pointerHidden.Now)
	}
	if state.size.Changed(s.window.Canvas().Size()) {
		state.resized = true
		state.sinceResize = 0
		return
	}
	state.sinceResize += elapsed
	if state.sinceResize >= resizeSettles {
		s.rememberSize()
	}
}

func (s *Shell) rememberSize() {
	state := &s.windowState
	if size := state.size.Now; state.resized && !s.context.Options.FullScreen && s.config.Page == nil {
		s.profile.SetWindowSize(profile.WindowSize{Width: int(size.Width + 0.5), Height: int(size.Height + 0.5)})
	}
	state.resized = false
}

// LoseFocus has everything held cancelled, and the game paused. Where there is no pause card, the clock stops.
func (s *Shell) LoseFocus() {
	s.display.Surface.Forget()
	s.queue.LoseFocus()
	s.saveRound()
	// A phone or a page may never run another tick.
	if s.config.Phone || s.config.Page != nil {
		s.sound.SetSuspended(true)
		s.profile.Flush()
	}
}

// GainFocus lets the clock run again.
func (s *Shell) GainFocus() {
	s.queue.Push(input.Event{Kind: input.FocusGained})
	if s.config.Phone || s.config.Page != nil {
		s.sound.SetSuspended(false)
	}
}

// setAway is for a page. A hidden one holds up the UI goroutine between ticks, so this cannot wait for that.
func (s *Shell) setAway(away bool) {
	s.ticking.Lock()
	defer s.ticking.Unlock()
	if away {
		s.LoseFocus()
	} else {
		s.GainFocus()
	}
}
