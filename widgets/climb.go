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
	textRole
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
		name:    name,
		panel:   style.NewPanel(panelRadius),
		track:   NewPill(style.Hovered),
		done:    NewPill(style.Warm),
		flood:   &canvas.Rectangle{FillColor: style.Quiet.Faded(0.55), CornerRadius: 4},
		climber: &canvas.Circle{FillColor: style.Text, StrokeColor: style.Pressed, StrokeWidth: 2},
		best:    newTriangle(style.Gold),
		rival:   newDiamond(style.Warm),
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
	// A move of fewer points than this is not worth drawing.
	const leastMove = 0.3
	moved := func(from, to float32) bool { return abs(from-to)*r.Size().Height >= leastMove }
	was := r.climb
	if moved(was.Climber, climb.Climber) || moved(was.Best, climb.Best) ||
		moved(was.Rival, climb.Rival) || moved(was.Flood, climb.Flood) {
		r.climb = climb
		r.Arrange(r.Size())
	}
}

// Arrange implements [Arranger].
func (r *ClimbRail) Arrange(size fyne.Size) {
	const (
		middle = ClimbWidth / 2
		end    = 16
		// aside is how far the flood and the markers reach from the middle.
		aside = 12
	)
	length := size.Height - 2*end
	yOf := func(share float32) float32 { return end + length*(1-min(max(share, 0), 1)) }
	putCentred := func(object fyne.CanvasObject, x, share, width, height float32) {
		SetShown(object, share >= 0)
		Put(object, x-width/2, yOf(share)-height/2, width, height)
	}
	Put(r.panel, 0, 0, size.Width, size.Height)
	Put(r.track, middle-trackWidth/2, end, trackWidth, length)
	Put(r.done, middle-trackWidth/2, yOf(r.climb.Climber), trackWidth, yOf(0)-yOf(r.climb.Climber))
	Put(r.flood, middle-aside, yOf(r.climb.Flood), 2*aside, yOf(0)-yOf(r.climb.Flood))
	for i, notch := range r.notches {
		putCentred(notch, middle, float32(i+1)/float32(len(r.notches)+1), 12, 2)
	}
	putCentred(r.best, middle-aside, r.climb.Best, 15, 15)
	putCentred(r.rival, middle+aside, r.climb.Rival, 14, 14)
	putCentred(r.climber, middle, max(r.climb.Climber, 0), railKnob, railKnob)
}

// AccessibilityLabel implements [fyne.Accessible].
func (r *ClimbRail) AccessibilityLabel() string { return r.name }
