package screens

import (
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/widgets"
)

// Page is a card as data. It is made anew whenever anything on it changes.
type Page struct {
	// ID names the card in the trace.
	ID                  string
	Kicker, Title, Note string
	// Grand titles are names.
	Grand bool
	// Plain titles are smaller, for cards that come often.
	Plain   bool
	Picture fyne.CanvasObject
	Body    []widgets.Block
	Lines   []*widgets.Line
	// Back and Restart answer those buttons, and Unpause the pause button. Each may be nil.
	Back, Restart, Unpause func()
	// Gallery is how many of the lines stand abreast, ahead of the rest.
	Gallery int
	// Guarded cards ignore input at first, so that a late press cannot dismiss them.
	Guarded bool
	// ReadFirst cards start at their top, however tall.
	ReadFirst bool
	// BackPauses is set on a card that cannot be left, only paused.
	BackPauses bool
	// Holds stops the rules' clock while the card is up.
	Holds bool
	// Ring names the line that starts with the ring, if not the first, and OnRing hears it move.
	Ring   string
	OnRing func(index int)
	// Typed, if set, gets each letter that is typed, and '\b' for Backspace.
	Typed func(rune)
}

// Room is how much space the screen has for a card.
type Room struct {
	// Cramped screens are a phone's, and short ones a phone's on its side.
	Cramped, Short bool
	// Broad screens can show the shelf as a gallery.
	Broad bool
}

// RoomOn sizes up a screen.
func RoomOn(screen fyne.Size) Room {
	cramped := widgets.Cramped(screen)
	return Room{cramped, cramped && screen.Width > screen.Height, screen.Width >= 1100 && screen.Height >= 680}
}

// Head returns the blocks above the lines.
func (p *Page) Head(style *widgets.Style, room Room) []widgets.Block {
	size := float32(46)
	switch {
	case room.Short:
		size = 30
	case room.Cramped && p.Grand:
		size = 44
	case room.Cramped, p.Picture != nil, p.Plain:
		size = 32
	case p.Grand && p.Gallery == 0:
		size = 64
	}
	heading := widgets.NewHeading(style, p.Kicker, p.Title, p.Note, size)
	if p.Picture != nil {
		return append([]widgets.Block{widgets.NewIllustrated(p.Picture, heading, room.Short)}, p.Body...)
	}
	return append([]widgets.Block{heading}, p.Body...)
}

// Desk is what cards may ask of the shell.
type Desk interface {
	Host
	Remapper
	Room() Room
	// Phone is true where there is no window to fill or to close.
	Phone() bool
	// Audible is false where there is no sound device.
	Audible() bool
	// Speaks is false where the system has no speech.
	Speaks() bool
	// Offer tells how to turn on speech and one-switch play, while either is worth offering.
	Offer() string
	SetOptions(prefs.Options)

	// Ask sends a request to the rules. Cards never set a phase themselves.
	Ask(game.Request)
	// Begin starts a round from the title, unless one is waiting that is not given up.
	Begin(choice game.Choice, givenUp []Waiting) bool
	Waiting() []Waiting
	Continue(Waiting)
	// Open lays a card over the one that is up, and Close takes it off again.
	Open(func() Page)
	Close()

	// Play opens a game at its title, and Shelve goes back to the shelf.
	Play(id string)
	Shelve()
	Quit()

	// ContentFolder is empty if there is none. OpenContent fills it with examples and shows it.
	ContentFolder() string
	OpenContent() error
	// Licences are texts that each start with a form feed, and a line that names what they cover.
	Licences() string
}

// Cards makes the pages that every game shares.
type Cards struct{ Desk }

func (c Cards) line(id, label string, choose func()) *widgets.Line {
	return widgets.NewLine(c.Style(), id, label, "", choose)
}

func (c Cards) opening(page func() Page) func() { return func() { c.Open(page) } }

func (c Cards) asking(request game.Request) func() { return func() { c.Ask(request) } }

// Overlay finishes a page that lies over another, with the ways back.
func (c Cards) Overlay(page Page) Page {
	page.Back, page.Lines = c.Close, append(page.Lines, c.line("back", c.Words().Lines.Back, c.Close))
	return page
}

// kicker is left out where there is no height for it.
func (c Cards) kicker(words string) string {
	if c.Room().Short {
		return ""
	}
	return strings.ToUpper(words)
}

// Notice returns the block for something that the player should know, or none if there are no words.
func (c Cards) Notice(words string) []widgets.Block {
	if words == "" {
		return nil
	}
	return []widgets.Block{widgets.NewLabel(c.Style().Plain(18, c.Style().Warm), words)}
}
