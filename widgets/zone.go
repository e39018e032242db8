package widgets

import (
	"fyne.io/fyne/v2"
)

// Zone is a part of the screen that is one control. It shows only a bar along its foot, so that
// it hides none of the game.
type Zone struct {
	Assembly
	KeyRelay
	style   *Style
	bar     *Plate
	label   *Label
	pressed bool
}

var _ fyne.Focusable = (*Zone)(nil)

// NewZone returns a zone with its name.
func NewZone(style *Style, keyboard Keyboard, name string) *Zone {
	z := &Zone{
		KeyRelay: KeyRelay{keyboard},
		style:    style,
		bar:      style.NewPanel(12),
		label:    NewLabel(style.Plain(18, style.Text), name).Aligned(fyne.TextAlignCenter),
	}
	z.label.mostRows = 1
	z.Assemble(z, z.bar, z.label)
	return z
}

// SetPressed shows the zone as held, or not.
func (z *Zone) SetPressed(pressed bool) {
	if pressed != z.pressed {
		z.pressed = pressed
		z.Refresh()
	}
}

// Foot is the height that the bar takes.
func (z *Zone) Foot() float32 { return z.label.face.rowHeight() + 1.5*gap }

// Arrange implements [Arranger].
func (z *Zone) Arrange(size fyne.Size) {
	z.bar.Fill = z.style.Panel
	if z.pressed {
		z.bar.Fill = z.style.Hovered
	}
	top := size.Height - z.Foot()
	Put(z.bar, gap/2, top, size.Width-gap, z.Foot()-gap/2)
	PutBlock(z.label, gap, top+gap/2, size.Width-2*gap)
}

// AccessibilityLabel implements [fyne.Accessible].
func (z *Zone) AccessibilityLabel() string { return z.label.Text() }

// AccessibilityRole implements [fyne.Accessible].
func (*Zone) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
