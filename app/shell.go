// Package app is the shell: the window, the ticker, the catalogue and the running game.
package app

import (
	"cmp"
	"image"
	"io/fs"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/audio"
	"firstlight/app/content"
	"firstlight/app/input"
	"firstlight/app/profile"
	"firstlight/app/profile/store"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Config is how a shell starts.
type Config struct {
	Command
	Devices
	Catalogue Catalogue
	// Disk, if set, keeps the saves instead of the data folder.
	Disk store.Disk
	// Voices holds the recorded lines.
	Voices fs.FS
	// Now tells the date, for Tonight's round.
	Now func() time.Time
	// Observe hears every event of the rules and of the shell.
	Observe func(game.Event)
	// Pilot gives each round a modelled player, and leaves the cards to whoever is at the window.
	Pilot func(game.Round) game.Player
}

// Devices are what the player has besides the window. Any may be absent.
type Devices struct {
	Pads    input.PadSource
	Layout  input.Layout
	Speaker audio.Device
	Speech  Speech
	// Phone is true where the screen is touched and there is no window to close.
	Phone bool
}

// Shell owns the window. All of it runs on the UI goroutine.
type Shell struct {
	config  Config
	app     fyne.App
	window  fyne.Window
	library content.Library
	watcher *content.Watcher
	profile *profile.Profile
	notices notices
	look    screens.Look
	words   screens.Words
	options prefs.Options
	room    screens.Room
	// style is that of cards, and playStyle that of the HUD and subtitles.
	style, playStyle *widgets.Style

	layers   *screens.Layers
	viewport *widgets.Viewport
	pip      *screens.Controls
	subtitle *screens.Subtitle
	framing  framing

	controls *controls
	ears     ears
	narrator narrator
	deck     deck
	shelf    shelf
	// session is the running game, or nil at the shelf.
	session *session
	// away is set while another window has the focus.
	away bool

	frames   FramesCounted
	counting time.Duration
	ready    bool
}

// NewShell makes the window, and opens the shelf or the configured game in it.
func NewShell(application fyne.App, config Config) (*Shell, error) {
	s := &Shell{config: config, app: application, options: prefs.Defaults(), framing: framing{window: scene.WholeFrame}}
	if config.Data != "" {
		s.library.Folder = ContentFolder(config.Data)
		s.watcher = content.Watch(s.library.Folder)
	}
	if err := loadShared(&s.library, &s.look, &s.words); err != nil {
		return nil, err
	}
	s.deck.shell, s.shelf.shell, s.notices.shell, s.narrator.shell = s, s, s, s
	s.controls = newControls(s)
	s.ears.open(s)
	s.profile = openProfile(&s.config)
	s.shelf.stock()
	s.notices.setFaults(s.library.Faults())
	s.options = s.profile.Options()
	if !s.controls.scheme.Restore(loadBindings(s.profile.Bindings())) {
		s.notices.tell(s.words.Saves.Bindings)
	}
	s.buildWindow()
	s.greet()

	id := config.Game
	if id == "" && config.Autoplay != "" {
		id = config.Catalogue[0].ID
	}
	s.shelf.play(id, "")
	s.Tick(0)
	return s, nil
}

func (s *Shell) buildWindow() {
	s.viewport = widgets.NewViewport(s.Draw)
	s.viewport.OnPainted = s.countFrame
	s.layers = screens.NewLayers(s.viewport, widgets.NewSurface(s.controls.keys, pointers{s.controls}))
	s.restyle()
	s.app.Settings().SetTheme(s.style.Theme())

	s.window = s.app.NewWindow(s.words.Name)
	s.window.SetPadded(false)
	s.window.SetContent(s.layers.Root)
	s.window.Resize(s.config.Size)
	s.window.SetFullScreen(s.options.FullScreen)
	s.controls.listenTo(s.window.Canvas())
	s.app.Lifecycle().SetOnExitedForeground(s.LoseFocus)
	s.app.Lifecycle().SetOnEnteredForeground(s.GainFocus)
}

// LoseFocus cancels everything held and pauses. Where there is no pause card, the clock holds.
func (s *Shell) LoseFocus() {
	s.away = s.config.Autoplay == ""
	s.controls.interrupt()
	// A phone may never run another tick, so this cannot wait for the pause.
	if s.saveRound(); s.config.Phone {
		s.profile.Flush()
	}
}

func (s *Shell) saveRound() {
	defer s.shelf.catchFault()
	if s.session != nil && !s.shelf.faulted {
		s.session.save()
	}
}

// Flush saves the round in play, and waits until everything is on disk.
func (s *Shell) Flush() {
	s.saveRound()
	s.AwaitSaves()
}

// AwaitSaves waits until all that has been saved is on disk.
func (s *Shell) AwaitSaves() {
	s.profile.Flush()
	s.pollSaves(0)
}

// Close is the last call to a shell.
func (s *Shell) Close() {
	if s.config.Speech != nil {
		s.config.Speech.Hush()
	}
	if s.Flush(); s.watcher != nil {
		s.watcher.Close()
	}
}

// GainFocus lets the clock run again.
func (s *Shell) GainFocus() { s.away = false }

// Tick moves everything on by the time since the last frame.
func (s *Shell) Tick(elapsed time.Duration) {
	s.reportFrames(elapsed)
	defer s.shelf.catchFault()
	s.shelf.mend()
	s.controls.poll(elapsed)
	s.pollSaves(elapsed)
	if s.watcher != nil && s.watcher.Changed() {
		s.reload()
	}

	shown := float32(min(elapsed, game.Stall).Seconds())
	switch {
	case s.session != nil:
		shown = s.session.advance(elapsed)
	case s.away:
		shown = 0
	case !s.options.ReducedMotion:
		s.shelf.daybreak.Advance(shown)
	}
	if room := screens.RoomOn(s.layers.Root.Size()); room != s.room {
		s.room = room
		s.restyle()
	}
	s.deck.update(elapsed)
	s.ease(shown)
	if s.present(elapsed); shown > 0 {
		s.viewport.Repaint()
	}
}

// present brings each layer up to date.
func (s *Shell) present(elapsed time.Duration) {
	s.controls.update()
	s.ears.update(elapsed)
	var line stage.Line
	if s.session != nil {
		line = s.session.present()
	}
	var notice string
	var free scene.Window
	if s.deck.card == nil {
		notice = s.notices.overPlay(elapsed)
	} else {
		free = s.deck.card.Free()
	}
	var strip screens.Strip
	var focused fyne.Focusable = s.layers.Surface
	if card := s.deck.card; card != nil {
		focused = card.Ring()
	} else if console, has := s.liveHUD().(screens.Console); has {
		strip, focused = console.Strip(), cmp.Or(console.Focused(), focused)
	}
	s.narrator.update()
	s.subtitle.Avoid(free, strip)
	s.subtitle.Set(line, s.ears.caption, notice)
	widgets.Focus(s.window.Canvas(), focused)
}

// liveHUD returns the HUD of a game that is being played, or nil.
func (s *Shell) liveHUD() screens.HUD {
	if s.session != nil && s.session.playing() {
		return s.session.hud
	}
	return nil
}

// Draw puts the world's present shapes in a list.
func (s *Shell) Draw(list *paint.List) {
	defer s.shelf.catchFault()
	s.reframe(0)
	if s.session != nil {
		s.session.draw(list, s.framing.window)
	} else {
		s.shelf.daybreak.Draw(list, &s.look, s.framing.window)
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

// Card returns the card that is up, or nil.
func (s *Shell) Card() *widgets.Card { return s.deck.card }

// Round returns the round in play, or nil at the shelf.
func (s *Shell) Round() game.Round {
	if s.session == nil || s.session.table == nil {
		return nil
	}
	return s.session.table.Round()
}

// Shot returns where the running game's camera is, and the part of the screen that it composes for.
func (s *Shell) Shot() (stage.Shot, scene.Window) {
	s.reframe(0)
	size, window := s.layers.Root.Size(), s.framing.window
	return s.session.rig.Solve(window.Aspect(int(size.Width), int(size.Height))), window
}
