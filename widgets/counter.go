package widgets

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
)

const counterPad = 16

// Counter shows a count, its goal and what is counted.
type Counter struct {
	Assembly
	textRole
	panel             *Plate
	count, goal, name *Label
	value             int
	// countWidth holds the goal's digits, so the panel does not twitch as the count changes.
	countWidth float32
}

// NewCounter returns a counter at 0. A goal of 0 is none.
func NewCounter(style *Style, name string, goal int) *Counter {
	large := style.Plain(46, style.Text)
	digits := strconv.Itoa(goal)
	outOf := "/" + digits
	if goal == 0 {
		digits = "000"
		outOf = ""
	}
	c := &Counter{
		panel: style.NewPanel(panelRadius),
		count: NewLabel(large, "0"),
		goal:  NewLabel(style.Plain(21, style.Quiet), outOf),
		name:  NewLabel(style.Plain(smallestText, style.Quiet), name),

		countWidth: large.measure(strings.Repeat("4", len(digits))).Width + 1,
	}
	c.Assemble(c, c.panel, c.count, c.goal, c.name)
	return c
}

// SetValue changes the count.
func (c *Counter) SetValue(value int) {
	if value != c.value {
		c.value = value
		c.count.SetText(strconv.Itoa(value))
		c.Refresh()
	}
}

// Width implements [Chip].
func (c *Counter) Width() float32 {
	figures := max(c.countWidth, c.count.Width()) + c.goal.Width() + gap/2
	return max(figures, c.name.Width()) + 2*counterPad
}

// HeightFor implements [Block].
func (c *Counter) HeightFor(width float32) float32 {
	return c.count.HeightFor(width) + c.name.HeightFor(width-2*counterPad) + 2*gap
}

// Arrange implements [Arranger].
func (c *Counter) Arrange(size fyne.Size) {
	Put(c.panel, 0, 0, size.Width, size.Height)
	countHeight := PutBlock(c.count, counterPad, gap/2, c.count.Width())
	goalHeight := c.goal.HeightFor(c.goal.Width())
	goalLeft := counterPad + c.count.Width() + gap/2
	goalTop := gap/2 + (countHeight-goalHeight)*0.8
	PutBlock(c.goal, goalLeft, goalTop, c.goal.Width())
	PutBlock(c.name, counterPad, gap/2+countHeight, size.Width-2*counterPad)
}

// AccessibilityLabel implements [fyne.Accessible].
func (c *Counter) AccessibilityLabel() string {
	return c.name.Text() + " " + c.count.Text() + c.goal.Text()
}
