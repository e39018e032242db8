// Package app is the shell: the window, the ticker, the catalogue and the running game.
package app

import (
	"errors"
	"image"
	"log/slog"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/content"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/paint"
)

// Config is how a shell starts.
type Config struct {
	Command
	Catalogue Catalogue
	// Observe hears every event of the rules and of the shell.
	Observe func(game.Event)
	// Pilot gives each round a modelled player, and leaves the cards to whoever is at the window.
	Pilot func(game.Round) game.Player
}

// Shell owns the window. All of it runs on the UI goroutine.
type Shell struct {
	config  Config
	app     fyne.App
	window  fyne.Window
	library content.Library
	look    screens.Look
	words   screens.Words
	style   *widgets.Style

	layers   *screens.Layers
	viewport *widgets.Viewport
	pip      *screens.Controls
	subtitle *screens.Subtitle

	controls *controls
	deck     deck
	session  *session
	// faulted is set when the game has panicked, until the next tick starts it afresh.
	faulted bool

	frames   FramesCounted
	counting time.Duration
	ready    bool
}

// NewShell makes the window and opens the configured game in it.
func NewShell(application fyne.App, config Config) (*Shell, error) {
	s := &Shell{config: config, app: application}
	if err := errors.Join(s.library.Load("look.toml", &s.look), s.library.Load("text.toml", &s.words)); err != nil {
		return nil, err
	}
	s.style = &widgets.Style{Palette: s.look.Palette, TextScale: 1, Fonts: widgets.Fonts{
		Plain:  fyne.NewStaticResource("Inter-Medium.otf", assets.Inter),
		Title:  fyne.NewStaticResource("Vollkorn-Medium.ttf", assets.Vollkorn),
		Italic: fyne.NewStaticResource("Vollkorn-MediumItalic.ttf", assets.VollkornItalic),
	}}
	application.Settings().SetTheme(s.style.Theme())
	s.deck.shell = s
	s.controls = newControls(s)
	s.buildWindow()

	entry := config.Catalogue[0]
	if config.Game != "" {
		var err error
		if entry, err = config.Catalogue.Find(config.Game); err != nil {
			return nil, err
		}
	}
	return s, s.open(entry, "")
}

func (s *Shell) buildWindow() {
	s.viewport = widgets.NewViewport(s.Draw)
	s.viewport.OnPainted = s.countFrame
	s.layers = screens.NewLayers(s.viewport, widgets.NewSurface(s.controls.keys, s.controls))
	s.pip = screens.NewControls(s.style, &s.words, s.controls.keys)
	s.subtitle = screens.NewSubtitle(s.style)
	s.layers.Controls.Set(s.pip)
	s.layers.Subtitle.Set(s.subtitle)

	s.window = s.app.NewWindow(s.words.Name)
	s.window.SetPadded(false)
	s.window.SetContent(s.layers.Root)
	s.window.Resize(s.config.Size)
	s.controls.listenTo(s.window.Canvas())
}

func (s *Shell) open(entry Entry, notice string) error {
	loaded, err := entry.Load(s.library)
	if err != nil {
		return err
	}
	s.session = newSession(s, entry, loaded, notice)
	s.session.step()
	s.present(0)
	return nil
}

// Tick moves everything on by the time since the last frame.
func (s *Shell) Tick(elapsed time.Duration) {
	s.reportFrames(elapsed)
	if s.faulted {
		s.faulted = false
		if err := s.open(s.session.entry, s.words.Fault); err != nil {
			slog.Error("the game cannot be opened again", "cause", err)
		}
	}
	defer s.catchFault()
	s.controls.router.Tick(elapsed)
	s.session.advance(elapsed)
	s.present(elapsed)
}

// present brings each layer up to date with the session.
func (s *Shell) present(elapsed time.Duration) {
	s.deck.update(elapsed)
	s.controls.update()
	s.session.present()
	if card := s.deck.card; card != nil {
		widgets.Focus(s.window.Canvas(), card.Ring())
	} else {
		widgets.Focus(s.window.Canvas(), s.layers.Surface)
	}
}

// Draw puts the world's present shapes in a list.
func (s *Shell) Draw(list *paint.List) {
	defer s.catchFault()
	if s.session != nil {
		s.session.draw(list)
	}
}

// catchFault is deferred around a game's code. It may run while Fyne is painting, so it
// leaves the mending to the next tick.
func (s *Shell) catchFault() {
	if s.config.Strict {
		return
	}
	if cause := recover(); cause != nil {
		slog.Error("the game failed", "game", s.session.entry.ID, "cause", cause, "stack", string(debug.Stack()))
		s.faulted = true
	}
}

func (s *Shell) countFrame(size image.Point) {
	s.frames = FramesCounted{s.frames.Count + 1, size.X, size.Y}
}

func (s *Shell) reportFrames(elapsed time.Duration) {
	if !s.ready && s.frames.Count > 0 {
		s.ready = true
		s.observe(Ready{})
	}
	if s.counting += elapsed; s.counting >= time.Second {
		s.counting %= time.Second
		s.observe(s.frames)
		s.frames.Count = 0
	}
}

func (s *Shell) observe(event game.Event) {
	if s.config.Observe != nil {
		s.config.Observe(event)
	}
}

// Window returns the one window.
func (s *Shell) Window() fyne.Window { return s.window }

// Layers returns the window's content.
func (s *Shell) Layers() *screens.Layers { return s.layers }

// Round returns the round in play.
func (s *Shell) Round() game.Round { return s.session.table.Round() }

// Card returns the card that is up, or nil.
func (s *Shell) Card() *widgets.Card { return s.deck.card }
