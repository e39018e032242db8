package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// ThumbButton is an on-screen control. The [Surface] takes the touch; this shows where, and what it does.
type ThumbButton struct {
	Assembly
	KeyRelay
	style          *Style
	disc           *Plate
	label          *Label
	pressed, urged bool
}

var _ fyne.Focusable = (*ThumbButton)(nil)

// NewThumbButton returns a button with no words yet.
func NewThumbButton(style *Style, keyboard Keyboard) *ThumbButton {
	b := &ThumbButton{
		KeyRelay: KeyRelay{keyboard},
		style:    style,
		disc:     NewPlate(style.Panel, canvas.RadiusMaximum),
		label:    NewLabel(style.Plain(20, style.Text), "").Aligned(fyne.TextAlignCenter),
	}
	b.label.mostRows = 2
	b.Assemble(b, b.disc, b.label)
	return b
}

// Set changes the words, and whether the button is shown pressed.
func (b *ThumbButton) Set(words string, pressed bool) {
	wordsChanged := b.label.SetText(words)
	if wordsChanged || pressed != b.pressed {
		b.pressed = pressed
		b.Refresh()
	}
}

// SetHighlighted rings the button, as the one to press now.
func (b *ThumbButton) SetHighlighted(urged bool) {
	if urged != b.urged {
		b.urged = urged
		b.Refresh()
	}
}

// Width is the button's width and its height.
func (b *ThumbButton) Width() float32 { return max(b.label.Width()+3*gap, Target) }

// Arrange implements [Arranger].
func (b *ThumbButton) Arrange(size fyne.Size) {
	var inset float32
	b.disc.Fill = b.style.Panel
	if b.pressed {
		b.disc.Fill = b.style.Hovered
		inset = 4
	}
	b.disc.Edged(b.style.Quiet, 2)
	if b.urged {
		b.disc.Edged(b.style.Warm, 6)
	}
	Put(b.disc, inset, inset, size.Width-2*inset, size.Height-2*inset)
	width := size.Width - 2*gap
	PutBlock(b.label, gap, (size.Height-b.label.HeightFor(width))/2, width)
}

// AccessibilityLabel implements [fyne.Accessible].
func (b *ThumbButton) AccessibilityLabel() string { return b.label.Text() }

// AccessibilityRole implements [fyne.Accessible].
func (*ThumbButton) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
