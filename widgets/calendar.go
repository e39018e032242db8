package widgets

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets/paint"
)

const weekDays = 7

// Day is a cell of a calendar. One with no number is left empty.
type Day struct {
	Number             string
	Played, Won, Today bool
}

// Calendar is weeks of days under their names. A day that was played has a dot, or a star if it was won.
type Calendar struct {
	Assembly
	textRole
	style  *Style
	days   []Day
	labels []*Label
	signs  *Emblem
}

// NewCalendar returns one whose days start at the first of the week.
func NewCalendar(style *Style, names [weekDays]string, days []Day) *Calendar {
	c := &Calendar{style: style, days: days}
	c.signs = NewEmblem(c.drawSigns)
	c.Assemble(c, c.signs)
	add := func(text string, colour paint.Colour) {
		label := NewLabel(style.Plain(smallestText, colour), text).Aligned(fyne.TextAlignCenter)
		c.labels = append(c.labels, label)
		c.parts = append(c.parts, label)
	}
	for _, name := range names {
		add(name, style.Warm)
	}
	for _, day := range days {
		add(day.Number, map[bool]paint.Colour{true: style.Text, false: style.Quiet}[day.Played])
	}
	return c
}

// cell is the box of a name or a day. A wide one has its sign beside its number, and a narrow one under it.
func (c *Calendar) cell(index int, width float32) (box Box, wide bool) {
	box.Width, box.Height = width/weekDays, c.labels[0].face.rowHeight()+gap
	if wide = box.Width > 64*c.style.TextScale; !wide {
		box.Height += 2 * gap
	}
	box.X, box.Y = float32(index%weekDays)*box.Width, float32(index/weekDays)*box.Height
	return box, wide
}

// HeightFor implements [Block].
func (c *Calendar) HeightFor(width float32) float32 {
	last, _ := c.cell(len(c.labels)-1, width)
	return last.Bottom()
}

// Arrange implements [Arranger].
func (c *Calendar) Arrange(size fyne.Size) {
	c.signs.Resize(size)
	for i, label := range c.labels {
		cell, _ := c.cell(i, size.Width)
		label.mostRows = 1
		PutBlock(label, cell.X, cell.Y+gap/2, cell.Width)
	}
}

func (c *Calendar) drawSigns(list *paint.List, fromMiddle paint.Transform) {
	size := c.Size()
	at := paint.Shift(paint.Point{X: -size.Width / 2, Y: -size.Height / 2}).Then(fromMiddle)
	for i, day := range c.days {
		cell, wide := c.cell(weekDays+i, size.Width)
		sign := paint.Point{X: cell.Middle().X, Y: cell.Bottom() - 11}
		if wide {
			sign = paint.Point{X: cell.Middle().X + 22*c.style.TextScale, Y: cell.Middle().Y}
		}
		if day.Today {
			box := cell.Inset(1, 1)
			left, top, right, bottom := box.X, box.Y, box.Right(), box.Bottom()
			corners := []paint.Point{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
			fillPolygon(list, at, c.style.Hovered, corners...)
		}
		switch {
		case day.Won:
			fillPolygon(list, paint.Shift(sign).Then(at), c.style.Gold, starCorners(8)...)
		case day.Played:
			fillPolygon(list, paint.Shift(sign).Then(at), c.style.Quiet, circleCorners(3.5)...)
		}
	}
}

// words are none, since a voice would only count to thirty-one.
func (*Calendar) words() []string { return nil }
