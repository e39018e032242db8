package widgets

import (
	"math"

	"fyne.io/fyne/v2"
)

const (
	// sheetWidth is a sheet's width where there is room to choose.
	sheetWidth = 440
	// Text that is not on a line is indented, to sit clear of the lines' round corners.
	textIndent = 12
	cardRadius = 24
)

// cardPin is what a card keeps of the one that it replaced.
type cardPin struct {
	width   float32
	columns int
	form    Form
	top     float32
	line    *Line
}

// planSheet finds the roomiest and then the narrowest sheet that needs no scrolling.
func (c *Card) planSheet(screen fyne.Size) Plan {
	if pin := c.pin; pin != nil && pin.columns > 0 {
		if plan := c.sheetOf(screen, pin.width, pin.columns, pin.form); plan.overflow() == 0 || c.ring.Adjust != nil {
			return plan
		}
	}
	natural := sheetWidth * (1 + c.style.TextScale) / 2
	forms := []Form{Roomy, Snug, Stacked, Bare}
	// Whoever asks for larger text would rather scroll.
	if c.style.TextScale > 1 {
		forms = forms[:2]
	}
	if plan, found := c.planLowSheet(screen); found {
		return plan
	}
	var shortest Plan
	for _, form := range forms {
		// A ragged sheet does only if no wider one of its form is even.
		var ragged []Plan
		for _, width := range []float32{natural, natural * 1.3, natural * 1.7, natural * 2.1, natural * 2.8} {
			for columns := 1; columns <= len(c.lines) && columns <= int(min(width, screen.Width)/Target); columns++ {
				plan := c.sheetOf(screen, width, columns, form)
				if plan.overflow() == 0 && !screen.IsZero() {
					if !plan.ragged {
						return plan
					}
					ragged = append(ragged, plan)
				}
				if shortest.columns == 0 || plan.overflow() < shortest.overflow() {
					shortest = plan
				}
			}
			if width >= screen.Width {
				break
			}
		}
		if len(ragged) > 0 {
			return c.sheetOf(screen, ragged[0].sheet.Width, ragged[0].columns, form)
		}
	}
	return c.sheetOf(screen, max(shortest.sheet.Width, Target), max(shortest.columns, 1), shortest.form)
}

// planLowSheet looks for one that leaves the top of a phone's screen to the world.
func (c *Card) planLowSheet(screen fyne.Size) (plan Plan, found bool) {
	const lowShare = 0.66
	if !Cramped(screen) || screen.Width >= screen.Height || c.Boxed || c.style.TextScale > 1 {
		return plan, false
	}
	for _, form := range []Form{Roomy, Snug, Stacked} {
		for columns := 1; columns <= int(screen.Width/Target); columns++ {
			if plan = c.sheetOf(screen, screen.Width, columns, form); plan.sheet.Height <= screen.Height*lowShare {
				return plan, true
			}
		}
	}
	return plan, false
}

func (c *Card) sheetOf(screen fyne.Size, width float32, columns int, form Form) Plan {
	p := c.blankPlan(screen)
	p.columns, p.form, p.margin = columns, form, 24
	pad := float32(16)
	if Cramped(screen) {
		p.margin, pad = 2, 6
	}
	// A sheet that would leave only a sliver beside it takes that too.
	if widest := screen.Width - 2*p.margin; width > widest || width > screen.Width*0.66 && Cramped(screen) {
		width = widest
	}

	textLeft, textWidth := pad+textIndent, width-2*(pad+textIndent)
	top := p.Stack(textLeft, pad, textWidth, append([]Block{c.heading}, c.body...)...) + pad/2
	top = p.fillGrid(Box{X: pad, Y: top, Width: width - 2*pad})
	p.sheet = Box{Width: width, Height: p.Stack(textLeft, top+pad/2, textWidth, c.legend) + pad}
	p.settle(c.Boxed)
	return p
}

// fillGrid gives each line as many columns as it needs, and returns where the last row ends.
func (p *Plan) fillGrid(within Box) (bottom float32) {
	column := within.Width / float32(p.columns)
	bottom = within.Y
	for rest := p.Lines; len(rest) > 0; {
		first, used := len(p.places), 0
		var row []*Line
		var height float32
		for ; len(rest) > 0; rest = rest[1:] {
			line := rest[0]
			line.SetForm(p.form)
			span := min(int(math.Ceil(float64(line.LeastWidth()/column))), p.columns)
			if used+span > p.columns {
				break
			}
			p.ragged = p.ragged || p.columns > 1 && line.Width() > column
			width := float32(span) * column
			p.Put(line, Box{X: within.X + float32(used)*column, Y: bottom, Width: width})
			height = max(height, line.HeightFor(width))
			row = append(row, line)
			used += span
		}
		for i := range row {
			p.places[first+i].box.Height = height
		}
		p.AddRow(row...)
		bottom += height
	}
	return bottom
}

// settle moves a sheet to the foot of a tall screen or the left of a wide one, and shades the world under it.
func (p *Plan) settle(boxed bool) {
	screen := p.Screen
	left := (screen.Width - p.sheet.Width) / 2
	top := max((screen.Height-p.sheet.Height)/2, p.margin)
	shade := Shade{From: Top, Depth: screen.Height}
	switch {
	case screen.Height > screen.Width:
		top = max(screen.Height-p.sheet.Height-p.margin, p.margin)
		shade = Shade{From: Bottom, Depth: screen.Height - top}
		if top > screen.Height*0.22 {
			p.Free.Height = top
		}
	case p.sheet.Width < screen.Width*0.72:
		left = max(p.margin, (screen.Width-screen.Height*16/9)/2)
		shade = Shade{From: Left, Depth: left + p.sheet.Width}
		p.Free.X, p.Free.Width = shade.Depth, screen.Width-shade.Depth
	}
	p.shift(left, top)
	if !boxed {
		p.Shades = []Shade{shade}
	}
}

func (p *Plan) shift(across, down float32) {
	p.sheet.X += across
	p.sheet.Y += down
	for i := range p.places {
		p.places[i].box.X += across
		p.places[i].box.Y += down
	}
}

// keepRingInPlace keeps a line under the pointer that is changing it.
func (c *Card) keepRingInPlace() {
	plan := &c.plan
	shift := c.pin.top - plan.boxOf(c.ring).Y
	top := max(plan.sheet.Y+shift, plan.margin)
	// Only a value that is being stepped is worth pushing the foot of the card off the screen.
	if c.ring.Adjust == nil {
		top = min(top, max(plan.Screen.Height-plan.sheet.Height-plan.margin, plan.margin))
	}
	moved := top - plan.sheet.Y
	plan.shift(0, moved)
	for i, shade := range plan.Shades {
		if shade.From == Bottom {
			plan.Shades[i].Depth = plan.Screen.Height
		}
	}
	c.scrollTo(moved - shift)
	if ring := BoxOf(c.ring); ring.Y < 0 || ring.Bottom() > plan.Screen.Height {
		c.revealRing()
	}
}
