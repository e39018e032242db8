package widgets

import (
	"math"

	"fyne.io/fyne/v2"

	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Medal is one mark.
type Medal struct {
	Name string
	// Fresh is set if it has just been earned.
	Earned, Fresh bool
}

const (
	// A fresh medal is awarded this long after the card or the medal before it, and takes this long to arrive.
	awardEvery, awardTakes = 0.6, 0.45
	// raysReach is the room that a medal's rays need, in radii of its ring.
	raysReach   = 1.5
	ribbonPad   = 12
	leastRadius = 22
)

// Medals is a row of marks, each a star in a ring over its name.
type Medals struct {
	Assembly
	textRole
	// Radius is that of a ring. Under a least, each stands beside its name.
	Radius float32
	medals []*medal
}

type medal struct {
	Medal
	style  *Style
	emblem *Emblem
	name   *Label
	ribbon *Label
	radius float32
	// awardedAt is in seconds of the card, and arrived goes from 0 to 1 after that.
	awardedAt, arrived float32
}

// NewMedals returns them with the fresh ones yet to be awarded. Those get a ribbon with some words.
func NewMedals(style *Style, medals []Medal, ribbon string) *Medals {
	row := &Medals{Radius: 36}
	row.Assemble(row)
	var next float32
	for _, each := range medals {
		m := &medal{Medal: each, style: style, arrived: 1}
		m.emblem = NewEmblem(m.draw)
		m.name = NewLabel(style.Plain(smallestText, style.Quiet), each.Name)
		m.ribbon = NewLabel(style.Plain(smallestText, style.Pressed), ribbon).Aligned(fyne.TextAlignCenter)
		if each.Earned {
			m.name.face.Colour = style.Text
		}
		if each.Fresh {
			next += awardEvery
			m.awardedAt, m.arrived = next, 0
		}
		row.medals = append(row.medals, m)
		row.parts = append(row.parts, m.emblem, m.name, m.ribbon)
	}
	return row
}

// Pass goes from one moment of the card to a later, and returns which of the fresh medals, from 1, was awarded meanwhile.
func (r *Medals) Pass(from, to float32) (awarded int) {
	for _, m := range r.medals {
		if !m.Fresh || m.arrived == 1 {
			continue
		}
		if from < m.awardedAt && to >= m.awardedAt {
			awarded = int(m.awardedAt/awardEvery + 0.5)
		}
		m.arrived = scene.Ramp(to, m.awardedAt, m.awardedAt+awardTakes)
		if m.style.ReducedMotion && to >= m.awardedAt {
			m.arrived = 1
		}
		if m.arrived > 0 {
			m.emblem.Repaint()
			r.Refresh()
		}
	}
	return awarded
}

func (r *Medals) beside() bool { return r.Radius < leastRadius }

func (r *Medals) indent() float32 { return 2*r.Radius + 2*gap }

// column is a medal's part of a width. Beside its medal, a longer name gets more.
func (r *Medals) column(m *medal, width float32) float32 {
	count := float32(len(r.medals))
	if !r.beside() {
		return min(width/count, max(4.2*r.Radius, 256))
	}
	var letters int
	for _, each := range r.medals {
		letters += len(each.Name)
	}
	indent := r.indent()
	return indent + (width-count*indent)*scene.Lerp(1/count, float32(len(m.Name))/float32(max(letters, 1)), 0.7)
}

// nameBox is where a medal's name goes, within its column.
func (r *Medals) nameBox(m *medal, column float32) Box {
	underRibbon := max(min(r.Radius/2.5, 3*gap), m.ribbon.face.rowHeight()/2+3)
	box := Box{X: r.Radius / 3, Y: r.Radius*(raysReach+1) + underRibbon, Width: column - r.Radius*2/3}
	size := float32(smallestText)
	if r.Radius > 48 {
		size = 19
	}
	m.name.face = m.style.Plain(size, m.name.face.Colour)
	m.name.align = fyne.TextAlignCenter
	if column < 160 {
		box.X, box.Width = gap/2, column-gap
	}
	if r.beside() {
		m.name.align = fyne.TextAlignLeading
		box.X = r.indent()
		box.Y, box.Width = 0, column-box.X
	}
	box.Height = m.name.HeightFor(box.Width)
	return box
}

// HeightFor implements [Block].
func (r *Medals) HeightFor(width float32) (height float32) {
	for _, m := range r.medals {
		height = max(height, 2*r.Radius, r.nameBox(m, r.column(m, width)).Bottom())
	}
	return height
}

// Arrange implements [Arranger].
func (r *Medals) Arrange(size fyne.Size) {
	left := size.Width / 2
	for _, m := range r.medals {
		left -= r.column(m, size.Width) / 2
	}
	for _, m := range r.medals {
		column := r.column(m, size.Width)
		name := r.nameBox(m, column)
		centre := fyne.NewPos(left+column/2, r.Radius*raysReach)
		if name.X += left; r.beside() {
			centre = fyne.NewPos(left+r.Radius+gap/2, size.Height/2)
			name.Y = (size.Height - name.Height) / 2
		}
		name.Put(m.name)
		if m.radius = r.Radius; !m.Fresh && !r.beside() {
			m.radius *= 0.9
		}
		m.ribbon.Hidden = !m.Fresh || m.arrived < 1 || r.beside() || m.ribbon.Width() > column-2*ribbonPad
		side := 2 * r.Radius * (raysReach + 0.3)
		Around(centre.X, centre.Y, max(side, m.ribbon.Width()+4*ribbonPad), side).Put(m.emblem)
		Around(centre.X, centre.Y+r.Radius, m.ribbon.Width(), m.ribbon.HeightFor(m.ribbon.Width())).Put(m.ribbon)
		left += column
	}
}

// starCorners go clockwise from the top.
func starCorners(radius float32) (corners []paint.Point) {
	for i := range 10 {
		reach := radius * [...]float32{1, 0.47}[i%2]
		corners = append(corners, paint.Turn(float32(i)*math.Pi/5).Apply(paint.Point{Y: -reach}))
	}
	return corners
}

func circleCorners(radius float32) (corners []paint.Point) {
	const sides = 48
	for i := range sides {
		corners = append(corners, paint.Turn(float32(i)*2*math.Pi/sides).Apply(paint.Point{X: radius}))
	}
	return corners
}

// facets are how bright each face of a cut star is.
var facets = [10]float32{1.5, 1, 0.88, 1.3, 0.82, 1, 0.78, 0.94, 0.82, 1}

func (m *medal) draw(list *paint.List, at paint.Transform) {
	style, radius := m.style, m.radius
	lit := m.Earned && m.arrived > 0
	if m.Fresh && lit {
		m.drawRays(list, at)
	}
	ring, edge := outlineOf(circleCorners(radius)), style.Quiet.Faded(0.45)
	if lit {
		edge = style.Gold.Faded(0.8)
	}
	list.Shape(ring, at, paint.Brush{Colour: style.Line.Faded(0.8)})
	list.Stroke(ring, at, paint.Pen{Width: 1.2}, paint.Brush{Colour: edge})
	star := starCorners(radius * 0.73)
	if !lit {
		list.Stroke(outlineOf(star), at, paint.Pen{Width: 1.6, Join: paint.RoundJoin}, paint.Brush{Colour: style.Quiet})
		return
	}

	shine(list, at, paint.Point{X: radius, Y: radius}, style.Warm.Faded(0.4))
	// It overshoots, and turns as it settles.
	size := scene.EaseOut(m.arrived, 0, 0.6) * (1 + 0.35*scene.Sin(m.arrived*math.Pi))
	arriving := paint.Scale(size, size).Then(paint.Turn(scene.EaseOut(m.arrived, 0, 1) - 1)).Then(at)
	fillPolygon(list, arriving, style.Gold, star...)
	for i, shade := range facets {
		shadow := paint.Colour{R: min(shade+0.05, 1), G: min(shade, 1), B: min(shade, 1), A: 1}
		colour := style.Gold.Mix(style.Text, max(shade-1, 0)*1.3).Times(shadow)
		fillPolygon(list, arriving, colour, paint.Point{}, star[i], star[(i+1)%len(star)])
	}
	if !m.ribbon.Hidden {
		m.drawRibbon(list, paint.Shift(paint.Point{Y: radius}).Then(at))
	}
}

func (m *medal) drawRays(list *paint.List, at paint.Transform) {
	const rays, spread = 21, 2.1
	radius, out := m.radius, scene.EaseOut(m.arrived, 0.2, 1)
	shine(list, at, paint.Point{X: radius, Y: radius}.Times(raysReach+0.3), m.style.Warm.Faded(0.45*out))
	for i := range rays {
		length, from := radius*out*[...]float32{0.36, 0.17}[i%2], -radius*1.12
		turned := paint.Turn(scene.Lerp(-spread, spread, float32(i)/(rays-1))).Then(at)
		fillPolygon(list, turned, m.style.Gold, paint.Point{X: -1.4, Y: from}, paint.Point{Y: from - length}, paint.Point{X: 1.4, Y: from})
	}
}

func (m *medal) drawRibbon(list *paint.List, at paint.Transform) {
	notch, half := m.ribbon.Size().Width/2+ribbonPad/2, m.ribbon.Size().Height/2+2
	tip := notch + ribbonPad*0.7
	fillPolygon(list, at, m.style.Gold,
		paint.Point{X: -tip, Y: -half}, paint.Point{X: tip, Y: -half}, paint.Point{X: notch},
		paint.Point{X: tip, Y: half}, paint.Point{X: -tip, Y: half}, paint.Point{X: -notch})
}

func (r *Medals) words() (each []string) {
	for _, m := range r.medals {
		sign := NoStar
		if m.Earned {
			sign = Star
		}
		each = append(each, sign+" "+m.Name)
	}
	return each
}
