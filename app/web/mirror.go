package web

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets"
)

// Role is what an item is.
type Role uint8

// The roles. A field is typed in.
const (
	Text Role = iota
	Heading
	Button
	Field
)

// Item is one thing on the screen. Its ID stays the same for as long as it is the same thing.
type Item struct {
	ID    string
	Role  Role
	Words string
	// Typed is what a field holds.
	Typed string
	// At and Size are in points. They are zero for what has no widget of its own.
	At   fyne.Position
	Size fyne.Size
}

// Over returns the item in a widget's place.
func (i Item) Over(object fyne.CanvasObject) Item {
	i.At, i.Size = object.Position(), object.Size()
	return i
}

// Mirror is the screen as a screen reader gets it: the items in reading order, and the ID of the one with the ring.
type Mirror struct {
	Items []Item
	Focus string
}

// Add leaves out an item that has no words.
func (m *Mirror) Add(item Item) {
	if item.Words != "" {
		m.Items = append(m.Items, item)
	}
}

// LineID tells a card's line from one of the same name on the next card, which a late press must not take.
func LineID(cardID string, line *widgets.Line) string { return cardID + "/" + line.ID }

// MirrorOf describes a card. Without typing it has no field, which would keep keys for itself.
func MirrorOf(id, title string, card *widgets.Card, typing bool) (m Mirror) {
	m.Add(Item{ID: "title", Role: Heading, Words: title})
	m.Add(Item{ID: "text", Words: card.WordsUnder(title)})
	for _, line := range card.Lines() {
		item := Item{ID: LineID(id, line), Role: Button, Words: line.AccessibilityLabel()}.Over(line)
		if name, typed, is := line.Field(); is && typing {
			item.Role, item.Words, item.Typed = Field, name, typed
		}
		m.Add(item)
	}
	m.Focus = LineID(id, card.Ring())
	return m
}
