// Package cards keeps the right card on screen, and works it: the base that the moment calls for,
// the overlays laid on that, and the notices that stand at their head.
package cards

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// Occasion decides the base card. When it changes, every overlay comes off.
type Occasion struct {
	Shelf bool
	Round game.Round
	Phase game.Phase
	// Own names a card of the game's own.
	Own string
	// OverWidgets is set where a card lies over a board, and so needs a panel.
	OverWidgets bool
}

// Stack is the cards, of which only the top one is shown.
type Stack struct {
	// Page and Card are the top one. Card is nil when none is up.
	Page screens.Page
	Card *widgets.Card
	// Changes counts the times that a card has gone up or come down.
	Changes int
	// Events are for the trace.
	Events game.Queue[game.Event]

	layer    screens.Layer
	out      *screens.Commands
	occasion Occasion
	overlays []overlay
	// stale is set when the card is to be made again, and turned when it is to be another one.
	stale, turned bool
	// ring names the line that the next card starts on.
	ring     string
	shownFor time.Duration
	focus    trace.FocusMoved
}

type overlay struct {
	page screens.MakePage
	// opener is the line to give the ring back to.
	opener string
}

// NewStack returns an empty stack that shows its card in a layer.
func NewStack(layer screens.Layer, out *screens.Commands) *Stack {
	return &Stack{layer: layer, out: out}
}

// Follow takes the present occasion, and the line for the ring to start on if that is a new one.
func (s *Stack) Follow(occasion Occasion, ring string) {
	if occasion != s.occasion {
		s.occasion = occasion
		s.overlays = nil
		s.turn(ring)
	}
}

// Open lays a card over the one that is up.
func (s *Stack) Open(page screens.MakePage) {
	s.overlays = append(s.overlays, overlay{page: page, opener: s.Card.Ring().ID})
	s.turn("")
}

// Close takes the top overlay off, if there is one.
func (s *Stack) Close() {
	if last := len(s.overlays) - 1; last >= 0 {
		s.turn(s.overlays[last].opener)
		s.overlays = s.overlays[:last]
	}
}

// Replace puts an overlay in the place of the top one, or opens it if there is none.
func (s *Stack) Replace(page screens.MakePage) {
	if len(s.overlays) == 0 {
		s.Open(page)
		return
	}
	s.overlays[len(s.overlays)-1].page = page
	s.turn("")
}

// Redraw has the card made again.
func (s *Stack) Redraw() { s.stale = true }

func (s *Stack) turn(ring string) {
	s.turned = true
	s.ring = ring
}

// Outdated reports whether Build has anything to do.
func (s *Stack) Outdated() bool { return s.stale || s.turned }

// Build makes the top card. base makes the occasion's own, and reports false if it has none.
func (s *Stack) Build(c screens.Cards, base func() (screens.Page, bool), notices *Notices) {
	old, turned := s.Card, s.turned
	s.Page = screens.Page{}
	s.Card = nil
	s.stale = false
	s.turned = false

	page, wanted := s.top(c, base)
	if !wanted {
		if old != nil {
			s.layer.Set(nil)
			s.noteChange()
		}
		return
	}
	for _, notice := range notices.forCard() {
		page.Body = append(page.Body, c.Notice(notice)...)
	}
	s.show(c, page)
	if old != nil && !turned {
		s.Card.TakeOverFrom(old)
		s.pass(s.shownFor)
		return
	}
	if ring := cmp.Or(s.ring, page.Ring); ring != s.Card.Ring().ID {
		s.Card.RingTo(ring)
	}
	s.noteChange()
}

func (s *Stack) top(c screens.Cards, base func() (screens.Page, bool)) (screens.Page, bool) {
	if len(s.overlays) == 0 {
		return base()
	}
	return s.overlays[len(s.overlays)-1].page(c), true
}

func (s *Stack) show(c screens.Cards, page screens.Page) {
	s.Page = page
	s.Card = widgets.NewCard(c.Style, c.Keyboard, page.Heading(c.Style, c.Room()), page.Body, page.Lines)
	s.Card.ReadFirst = page.ReadFirst
	s.Card.Layout = page.Layout
	s.Card.Boxed = s.occasion.OverWidgets
	s.Card.OnTaken = c.Does(screens.Chosen)
	s.layer.Set(s.Card.Object())
}

func (s *Stack) noteChange() {
	s.Changes++
	s.shownFor = 0
	s.focus = trace.FocusMoved{}
	s.Events.Push(trace.CardShown{Card: s.Page.ID})
}

// Age lets the card's guards run down, and its ceremony go on.
func (s *Stack) Age(elapsed time.Duration) {
	before := s.shownFor
	s.shownFor += elapsed
	s.pass(before)
}

func (s *Stack) pass(from time.Duration) {
	if s.Page.Pass != nil {
		s.Page.Pass(float32(from.Seconds()), float32(s.shownFor.Seconds()))
	}
}

// Ease has a card that has just come rise into its place.
func (s *Stack) Ease(reducedMotion bool) {
	const rise = 14
	if s.Card == nil {
		return
	}
	arrived := scene.EaseOut(float32(s.shownFor.Seconds()), 0, screens.EaseSeconds)
	// Next must keep still from one page to another, and tags must keep to their picture.
	if reducedMotion || s.Page.ReadFirst {
		arrived = 1
	}
	if at := fyne.NewPos(0, rise*(1-arrived)); at != s.Card.Object().Position() {
		s.Card.Object().Move(at)
	}
}

// NoteRing reports the ring, if it has moved.
func (s *Stack) NoteRing() {
	if s.Card == nil {
		return
	}
	line := s.Card.Ring()
	focus := FocusOn(line.ID, line)
	if focus == s.focus {
		return
	}
	if s.focus.Line != "" && s.focus.Line != focus.Line {
		s.out.Push(screens.RingMoved)
		if s.Page.OnRing != nil {
			s.Page.OnRing(slices.Index(s.Card.Lines(), line))
		}
	}
	s.focus = focus
	s.Events.Push(focus)
}

// FocusOn reports the ring on a line or a control.
func FocusOn(id string, object fyne.CanvasObject) trace.FocusMoved {
	at, size := object.Position(), object.Size()
	return trace.FocusMoved{Line: id, X: at.X, Y: at.Y, W: size.Width, H: size.Height}
}

// LineWords is the line that has the ring, and its place, as they are spoken.
func (s *Stack) LineWords(place screens.Phrase) string {
	lines := s.Card.Lines()
	place = place.Count("line", slices.Index(lines, s.Card.Ring())+1).Count("lines", len(lines))
	return screens.Sentences(s.Card.Ring().AccessibilityLabel(), place.String())
}
