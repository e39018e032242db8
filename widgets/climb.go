package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// ClimbWidth is the width of a [ClimbRail].
const ClimbWidth = 40

// Climb is where things are on a climb, each from 0 at the foot to 1 at the top.
// One below 0 is not shown.
type Climb struct {
	Climber, Best float32
	// Rival is a diamond, and Flood fills the rail from the foot.
	Rival, Flood float32
}

// ClimbRail is an upright rail.
type ClimbRail struct {
	Assembly
	readable
	name               string
	panel              *Plate
	track, done, flood *canvas.Rectangle
	notches            []*canvas.Rectangle
	climber            *canvas.Circle
	best, rival        *canvas.RegularPolygon
	climb              Climb
}

// NewClimbRail returns a rail that is notched into equal parts.
func NewClimbRail(style *Style, name string, parts int) *ClimbRail {
	r := &ClimbRail{
		name: name, panel: style.NewPanel(16), track: NewPill(style.Hovered), done: NewPill(style.Warm),
		flood:   &canvas.Rectangle{FillColor: style.Quiet.Faded(0.55), CornerRadius: 4},
		climber: &canvas.Circle{FillColor: style.Text, StrokeColor: style.Pressed, StrokeWidth: 2},
		best:    canvas.NewRegularPolygon(3, style.Gold), rival: newDiamond(style.Warm),
	}
	r.best.Angle = 90
	r.Assemble(r, r.panel, r.track, r.done)
	for i := range parts - 1 {
		r.notches = append(r.notches, canvas.NewRectangle(style.Quiet))
		r.Assemble(r, r.notches[i])
	}
	r.Assemble(r, r.flood, r.best, r.rival, r.climber)
	return r
}

// Set moves what is on the rail.
func (r *ClimbRail) Set(climb Climb) {
	moved := func(from, to float32) bool { return max(from-to, to-from)*r.Size().Height >= 0.3 }
	if was := r.climb; moved(was.Climber, climb.Climber) || moved(was.Best, climb.Best) || moved(was.Rival, climb.Rival) || moved(was.Flood, climb.Flood) {
		r.climb = climb
		r.Arrange(r.Size())
	}
}

// Arrange implements [Arranger].
func (r *ClimbRail) Arrange(size fyne.Size) {
	const middle, end = ClimbWidth / 2, 16
	length := size.Height - 2*end
	at := func(share float32) float32 { return end + length*(1-min(max(share, 0), 1)) }
	around := func(object fyne.CanvasObject, x, share, width, height float32) {
		SetShown(object, share >= 0)
		Put(object, x-width/2, at(share)-height/2, width, height)
	}
	Put(r.panel, 0, 0, size.Width, size.Height)
	Put(r.track, middle-3, end, 6, length)
	Put(r.done, middle-3, at(r.climb.Climber), 6, at(0)-at(r.climb.Climber))
	Put(r.flood, middle-12, at(r.climb.Flood), 24, at(0)-at(r.climb.Flood))
	for i, notch := range r.notches {
		around(notch, middle, float32(i+1)/float32(len(r.notches)+1), 12, 2)
	}
	around(r.best, middle-12, r.climb.Best, 15, 15)
	around(r.rival, middle+12, r.climb.Rival, 14, 14)
	around(r.climber, middle, max(r.climb.Climber, 0), railKnob, railKnob)
}

// AccessibilityLabel implements [fyne.Accessible].
func (r *ClimbRail) AccessibilityLabel() string { return r.name }
