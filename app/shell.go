// Package app is the wiring: the command line, the window, the catalogue, and the order of one tick.
// The parts that it wires know nothing of it. Each is told what it needs, and queues what it has to say.
package app

import (
	"io/fs"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/audio"
	"firstlight/app/cards"
	"firstlight/app/content"
	"firstlight/app/exchange"
	"firstlight/app/input"
	"firstlight/app/narrate"
	"firstlight/app/profile"
	"firstlight/app/profile/store"
	"firstlight/app/web"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/sound"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// Config is how a shell starts.
type Config struct {
	Command
	Devices
	Catalogue Catalogue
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
	Speech  narrate.Speech
	// Frame is called once the window has been shown, and explains a failure to open it.
	Frame func(fyne.Window) (widgets.Frame, error)
	// Phone is true in a phone's own app, where keys are only typed and there is no window to close.
	Phone bool
	// Page is set in a browser.
	Page web.Page
	// Disk, if set, keeps the saves instead of the data folder.
	Disk     store.Disk
	Exchange exchange.Exchange
	// Voices holds the recorded lines.
	Voices fs.FS
}

// Shell owns the window and the parts. All of it runs on the UI goroutine.
type Shell struct {
	config      Config
	app         fyne.App
	window      fyne.Window
	display     *display
	windowState windowState
	pageState   pageState
	// ticking keeps a page's news of the player's leaving out of a tick that has yielded.
	ticking sync.Mutex

	library content.Library
	watcher *content.Watcher
	profile *profile.Profile
	shelf   shelf
	// open is the game that is open, or nil at the shelf.
	open *openGame

	// context is what screens read, and commands is what they write.
	context  screens.Context
	commands screens.Commands

	queue  input.Queue
	pads   *input.Pads
	scheme *input.Scheme
	names  *input.Names
	input  *input.Stack
	state  input.State
	// padSetup is the one that its card last showed.
	padSetup *input.PadSetup

	cards     *cards.Stack
	notices   cards.Notices
	legend    screens.Watch[input.Legend]
	typing    screens.Watch[bool]
	sound     *audio.Output
	menuFoley sound.Foley
	narrator  *narrate.Narrator

	// asked is set when a card has sent the rules something that they have not yet heard.
	asked bool
	// dealt is set from the dealing of a round, which may be slow, until the next tick.
	dealt bool
	// faulted is set from a game's panic until the next tick.
	faulted bool
}

// NewShell makes the window, and opens the shelf or the configured game in it.
func NewShell(application fyne.App, config Config) (*Shell, error) {
	s := &Shell{
		config:    config,
		app:       application,
		profile:   openProfile(&config),
		queue:     input.Queue{Layout: config.Layout, Phone: config.Phone},
		pads:      input.NewPads(config.Pads),
		scheme:    input.NewScheme(),
		input:     input.NewStack(config.Phone),
		sound:     audio.NewOutput(config.Speaker),
		menuFoley: sound.Foley{Rand: game.Seed(0).Stream("cards")},
	}
	s.context = screens.Context{
		Look: new(screens.Look), Words: new(screens.Words), Options: s.profile.Options(),
		Window: scene.WholeFrame, Prompts: map[game.Action]string{}, Keyboard: &s.queue, Strict: config.Strict,
	}
	s.narrator = narrate.New(config.Speech, s.context.Words)
	s.narrator.KeepsNews = config.Page != nil
	s.display = newDisplay(s.Draw, widgets.NewSurface(&s.queue, &s.queue))
	s.cards = cards.NewStack(s.display.Card, &s.commands)
	if err := s.loadContent(); err != nil {
		return nil, err
	}
	s.loadBindings()
	s.loadPadLayouts()
	s.restyle()
	s.makeWindow()
	s.greet()

	first := config.Game
	if first == "" && config.Autoplay != "" {
		first = config.Catalogue[0].ID
	}
	s.commands.Push(screens.OpenGame{ID: first})
	s.update(0)
	return s, nil
}

// Close is the last call to a shell.
func (s *Shell) Close() {
	s.narrator.Hush()
	s.rememberSize()
	s.Flush()
	if s.watcher != nil {
		s.watcher.Close()
	}
}

// Window returns the one window.
func (s *Shell) Window() fyne.Window { return s.window }

// Layers returns the window's content.
func (s *Shell) Layers() *screens.Layers { return s.display.Layers }

// Card returns the card that is up, or nil.
func (s *Shell) Card() *widgets.Card { return s.cards.Card }

// HUD returns that of the open game.
func (s *Shell) HUD() screens.HUD { return s.open.hud }

// Round returns the round in play, or nil at the shelf.
func (s *Shell) Round() game.Round {
	if s.open == nil {
		return nil
	}
	return s.open.Round()
}

// Shot returns where the open game's camera is, and the part of the screen that it composes for.
func (s *Shell) Shot() (stage.Shot, scene.Window) {
	s.reframe(0)
	return s.context.Shot, s.context.Window
}

func (s *Shell) observe(event game.Event) {
	if s.config.Observe != nil {
		s.config.Observe(event)
	}
}
