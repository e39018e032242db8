package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

const (
	railPad    = 16
	railKnob   = 18
	trackWidth = 6
)

// Rail shows how far something has gone, with a caption over each end and notches on the way.
type Rail struct {
	Assembly
	textRole
	style       *Style
	panel       *Plate
	track, done *canvas.Rectangle
	knob        *canvas.Circle
	left, right *Label
	notches     []*canvas.RegularPolygon
	notchAt     []float32
	value       float32
	marker      *canvas.RegularPolygon
	markerAt    float32
	alert       bool
}

// NewRail returns a rail with notches at the given shares of its length.
func NewRail(style *Style, notches ...float32) *Rail {
	r := &Rail{
		style:   style,
		notchAt: notches,
		panel:   style.NewPanel(panelRadius),
		track:   NewPill(style.Hovered),
		done:    NewPill(style.Warm),
		knob:    &canvas.Circle{FillColor: style.Text},
		left:    NewLabel(style.Plain(smallestText, style.Text), ""),
		right:   NewLabel(style.Plain(smallestText, style.Text), "").Aligned(fyne.TextAlignTrailing),
	}
	r.Assemble(r, r.panel, r.track, r.done, r.left, r.right)
	for range notches {
		notch := newDiamond(style.Quiet)
		r.notches = append(r.notches, notch)
		r.parts = append(r.parts, notch)
	}
	r.marker = newTriangle(style.Gold)
	r.marker.Hidden = true
	r.parts = append(r.parts, r.knob, r.marker)
	return r
}

// SetCaptions changes the words over the two ends.
func (r *Rail) SetCaptions(left, right string) {
	leftChanged := r.left.SetText(left)
	rightChanged := r.right.SetText(right)
	if leftChanged || rightChanged {
		r.Refresh()
	}
}

// SetValue moves the knob, from 0 to 1.
func (r *Rail) SetValue(value float32) {
	// A move of fewer points than this is not worth drawing.
	const leastMove = 0.25
	if abs((value-r.value)*r.Size().Width) >= leastMove {
		r.value = value
		r.arrangeKnob()
	}
}

// SetMarker points at a share of the rail from under it. A negative share takes the marker away.
func (r *Rail) SetMarker(share float32) {
	share = min(share, 1)
	hidden := share < 0
	if share != r.markerAt || hidden != r.marker.Hidden {
		r.markerAt = share
		r.marker.Hidden = hidden
		r.Refresh()
	}
}

// SetAlert rings the rail, to draw the eye to it.
func (r *Rail) SetAlert(alert bool) {
	if alert != r.alert {
		r.alert = alert
		r.Refresh()
	}
}

func (r *Rail) captionsStack(width float32) bool {
	return r.left.Width()+r.right.Width()+gap > width-2*railPad
}

// HeightFor implements [Block].
func (r *Rail) HeightFor(width float32) float32 {
	left, right := r.left.HeightFor(width-2*railPad), r.right.HeightFor(width-2*railPad)
	if r.captionsStack(width) {
		return left + right + railKnob + 3*gap
	}
	return max(left, right) + railKnob + 3*gap
}

// Arrange implements [Arranger].
func (r *Rail) Arrange(size fyne.Size) {
	r.style.setHighlight(r.panel, r.alert)
	Put(r.panel, 0, 0, size.Width, size.Height)
	width := size.Width - 2*railPad
	top := float32(gap + 2)
	leftHeight := PutBlock(r.left, railPad, top, width)
	rightWidth := width
	if r.captionsStack(size.Width) {
		top += leftHeight
		// Given only its own width, it starts under the left one.
		rightWidth = min(width, r.right.Width())
	}
	PutBlock(r.right, railPad, top, rightWidth)
	Put(r.track, railPad, size.Height-gap-2-railKnob/2-trackWidth/2, width, trackWidth)
	r.arrangeKnob()
}

func (r *Rail) arrangeKnob() {
	const markerSize, notchSize = 16, 14
	start := r.track.Position()
	width := r.track.Size().Width
	putCentred := func(object fyne.CanvasObject, share, size float32) {
		Put(object, start.X+share*width-size/2, start.Y+trackWidth/2-size/2, size, size)
	}
	Put(r.done, start.X, start.Y, r.value*width, trackWidth)
	putCentred(r.knob, r.value, railKnob)
	Put(r.marker, start.X+r.markerAt*width-markerSize/2, start.Y+(trackWidth+1), markerSize, markerSize)
	for i, notch := range r.notches {
		putCentred(notch, r.notchAt[i], notchSize)
		// Pointers into the style, because putting a colour in an interface allocates.
		notch.FillColor = &r.style.Quiet
		if r.notchAt[i] <= r.value {
			notch.FillColor = &r.style.Warm
		}
	}
}

// AccessibilityLabel implements [fyne.Accessible].
func (r *Rail) AccessibilityLabel() string { return r.left.Text() + ", " + r.right.Text() }
