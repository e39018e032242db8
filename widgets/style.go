// Package widgets holds the Fyne widgets that every game shares. None of them knows a game.
package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"firstlight/widgets/art"
	"firstlight/widgets/paint"
)

// Sizes in points.
const (
	// Target is the least width and height of anything that can be touched.
	Target = 100
	// Margin keeps things off the edge of the screen.
	Margin = 12

	smallestText = 16
	gap          = 8
	panelRadius  = 16
	// highlightWidth is that of an edge that draws the eye.
	highlightWidth = 3
)

// Palette is the colours of cards and HUDs.
type Palette struct {
	Panel   paint.Colour `toml:"panel"`
	Edge    paint.Colour `toml:"edge"`
	Line    paint.Colour `toml:"line"`
	Hovered paint.Colour `toml:"hovered"`
	Focused paint.Colour `toml:"focused"`
	Pressed paint.Colour `toml:"pressed"`
	Text    paint.Colour `toml:"text"`
	Quiet   paint.Colour `toml:"quiet"`
	Warm    paint.Colour `toml:"warm"`
	// Gold marks focus and reward, and nothing else.
	Gold paint.Colour `toml:"gold"`
}

// Fonts are the three faces in use.
type Fonts struct{ Plain, Title, Italic fyne.Resource }

// Style is how widgets look. A widget keeps the style that it was made with.
type Style struct {
	Palette
	Fonts Fonts
	// Icons is a sheet of them, each a part.
	Icons *art.Picture
	// TextScale is 1 for text of normal size.
	TextScale     float32
	ReducedMotion bool
	// Captions is set if sounds are captioned, and so need room.
	Captions bool
}

// Type is a face, a size and a colour.
type Type struct {
	Font   fyne.Resource
	Size   float32
	Colour paint.Colour
	// spare is the share of its size that the face leaves empty under its letters.
	spare float32
}

const serifSpare = 0.17

// Plain returns the text face at a size that follows the text scale.
func (s *Style) Plain(size float32, colour paint.Colour) Type {
	return Type{Font: s.Fonts.Plain, Size: s.scaled(size), Colour: colour}
}

// Title returns the title face.
func (s *Style) Title(size float32) Type {
	return Type{Font: s.Fonts.Title, Size: s.scaled(size), Colour: s.Text, spare: serifSpare}
}

// Italic returns the face of asides.
func (s *Style) Italic(size float32, colour paint.Colour) Type {
	return Type{Font: s.Fonts.Italic, Size: s.scaled(size), Colour: colour, spare: serifSpare}
}

// scaled grows reading sizes in full. Display sizes gain only as many points as a line does.
func (s *Style) scaled(size float32) float32 {
	return size + min(size, lineTextSize)*(s.TextScale-1)
}

func (t Type) measure(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(legible(text, t.Font), t.Size, fyne.TextStyle{}, t.Font)
	return size
}

func (t Type) rowHeight() float32 { return t.measure("Å").Height - t.spare*t.Size }

func (t Type) newText(text string) *canvas.Text {
	return &canvas.Text{Text: text, TextSize: t.Size, Color: t.Colour, FontSource: t.Font}
}

// NewPanel returns the dark plate that text stands on.
func (s *Style) NewPanel(radius float32) *Plate { return NewPlate(s.Panel, radius).Edged(s.Edge, 1) }

// setHighlight gives a panel a warm edge, to draw the eye to it, or its usual one.
func (s *Style) setHighlight(panel *Plate, highlighted bool) {
	if highlighted {
		panel.Edged(s.Warm, highlightWidth)
	} else {
		panel.Edged(s.Edge, 1)
	}
}

// NewPill returns a bar with round ends.
func NewPill(colour paint.Colour) *canvas.Rectangle {
	return &canvas.Rectangle{FillColor: colour, CornerRadius: canvas.RadiusMaximum}
}

func newDiamond(colour paint.Colour) *canvas.RegularPolygon {
	return canvas.NewRegularPolygon(4, colour)
}

func newTriangle(colour paint.Colour) *canvas.RegularPolygon {
	return canvas.NewRegularPolygon(3, colour)
}
