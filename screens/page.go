package screens

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/widgets"
)

// Page is a card as data. It is made anew whenever anything on it changes.
type Page struct {
	// ID names the card in the trace.
	ID                  string
	Kicker, Title, Note string
	// Plain titles are smaller, for cards that come often.
	Plain bool
	Body  []widgets.Block
	Lines []*widgets.Line
	// Layout, if set, places it among the world. Without one it is a sheet.
	Layout widgets.Layout
	// Show, if set, takes the place of the world.
	Show *Show
	// Pass, if set, moves the card from one of its seconds to a later one.
	Pass func(from, to float32)
	// ReadFirst cards start at their top, however tall.
	ReadFirst bool

	// Back and Restart answer those buttons, and Unpause the pause button. Each may be nil.
	Back, Restart, Unpause func()
	// BackPauses is set on a card that cannot be left, only paused.
	BackPauses bool
	// Guarded cards ignore input for [LateGuard], so that a late press cannot dismiss them.
	Guarded bool
	// StopsClock keeps the rules waiting while the card is up.
	StopsClock bool
	// OffersSwitch cards let a long hold ask for one-switch play. AsksSwitch is the card that asks.
	OffersSwitch, AsksSwitch bool

	// Ring names the line that starts with the ring, if not the first, and OnRing hears it move.
	Ring   string
	OnRing func(index int)
	// Capture, if set, takes the next key or pad button for a binding.
	Capture *Capture
}

// LateGuard is how long an ending ignores input.
const LateGuard = 500 * time.Millisecond

// MakePage makes a card from how things are now.
type MakePage func(Cards) Page

// Room is how much space the screen has for a card.
type Room struct {
	// Cramped screens are a phone's, and short ones a phone's on its side.
	Cramped, Short bool
	// Squat screens have room for no more than one row of lines, and a heading.
	Squat bool
}

// RoomOn sizes up a screen.
func RoomOn(screen fyne.Size) Room {
	cramped := widgets.Cramped(screen)
	return Room{
		Cramped: cramped,
		Short:   cramped && screen.Width > screen.Height,
		Squat:   screen.Height < 480,
	}
}

// Heading returns the page's, as it is dressed on a sheet.
func (p *Page) Heading(style *widgets.Style, room Room) *widgets.Heading {
	dress := widgets.Dress{Title: 46, Note: 20, Compact: room.Short}
	switch {
	case room.Squat:
		dress.Title, dress.Note = 28, 17
	case room.Cramped, p.Plain:
		dress.Title, dress.Note = 32, 18
	}
	return widgets.NewHeading(style, p.Kicker, p.Title, p.Note, dress)
}

// Cards is what a page is made from, and where its lines send their commands.
type Cards struct {
	*Context
	System System
	Out    *Commands
}

// System is what the shared cards say of the machine.
type System struct {
	// HasWindow is set where there is one to fill and to close, and BackLeaves where Back leaves the app.
	HasWindow, BackLeaves bool
	// Audible is set where there is a sound device, and Speaks where there is speech.
	Audible, Speaks bool
	// Offer tells how to turn on speech and one-switch play, while either is worth offering.
	Offer string
	// ContentFolder is empty if the player can reach none.
	ContentFolder string
	// Transfer is nil where saves cannot be exported.
	Transfer *Transfer
	// Licences are texts that each start with a form feed, and a line that names what they cover.
	Licences string
	Bindings []BindingGroup
	// CancelKey names the key that cancels a remapping.
	CancelKey string
	Today     time.Time
}

// Does returns what a line or a button does: it sends the commands.
func (c Cards) Does(commands ...Command) func() {
	return func() {
		for _, command := range commands {
			c.Out.Push(command)
		}
	}
}

// Asks returns what a line does that sends the rules a request.
func (c Cards) Asks(request game.Request) func() { return c.Does(Ask{request}) }

// Opens returns what a line does that lays a card over its own.
func (c Cards) Opens(page MakePage) func() { return c.Does(OpenCard{page}) }

// Closes returns what a line does that takes its card off.
func (c Cards) Closes() func() { return c.Does(CloseCard{}) }

// Line returns a line with a label and, if it is not empty, a detail under it.
func (c Cards) Line(id, label, detail string, choose func()) *widgets.Line {
	return widgets.NewLine(c.Style, id, label, detail, choose)
}

// Overlay finishes a page that lies over another, with the ways back.
func (c Cards) Overlay(page Page) Page {
	page.Back = c.Closes()
	page.Lines = append(page.Lines, c.Line("back", c.Words.Lines.Back, "", c.Closes()).WithIcon(backIcon))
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
	return []widgets.Block{widgets.NewLabel(c.Style.Plain(18, c.Style.Warm), words)}
}

func (c Cards) smallPrint(words string) *widgets.Label {
	return widgets.NewLabel(c.Style.Plain(17, c.Style.Quiet), words)
}
