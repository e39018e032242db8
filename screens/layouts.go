package screens

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/widgets"
)

// Layouts are in points. Headings go in the sky and choices on the ground, and the middle is the world's.
const (
	target = widgets.Target
	// designHeight is that of the screen for which headings have their usual sizes.
	designHeight = 720
	// A first line is at least this wide where there is room.
	firstLineWidth = 280
	// A subject is not worth less of the screen than this, each way.
	leastSubject = 150
	air          = 8
)

type box = widgets.Box

func isTall(screen fyne.Size) bool { return screen.Height > screen.Width }

// sideMargin also keeps a very wide screen's words near its middle.
func sideMargin(screen fyne.Size) float32 {
	if widgets.Cramped(screen) && screen.Width < 900 {
		return widgets.Margin
	}
	return min(screen.Width/20, 64) + max(screen.Width-screen.Height*2, 0)/2
}

// grandeur is how much larger than designed a heading is.
func grandeur(screen fyne.Size) float32 { return min(max(screen.Height/designHeight, 0.45), 1.4) }

// putLegend puts it across the foot of the screen, and returns its top.
func putLegend(p *widgets.Plan, align fyne.TextAlign) (top float32) {
	inset := float32(widgets.Margin)
	if widgets.Cramped(p.Screen) {
		inset = 2
	}
	side := max(widgets.Margin, 2*inset)
	width := p.Screen.Width - 2*side
	top = p.Screen.Height - inset - max(p.Legend.HeightFor(width), 24)
	p.Legend.Align = align
	p.Stack(side, top, width, p.Legend)
	return top
}

// putCorner puts small controls at the top right, and returns where they begin.
func putCorner(p *widgets.Plan, lines []*widgets.Line) (left float32, fits bool) {
	widgets.SetForms(lines, 0, widgets.Bare)
	width := widgets.RowWidth(lines...)
	left = p.Screen.Width - max(sideMargin(p.Screen)-40, 0) - width
	return left, p.Row(box{X: left, Width: width, Height: target}, lines...)
}

// fitChoices gives a row of lines the roomiest forms that fit, and returns the width that it then wants.
func fitChoices(p *widgets.Plan, lines []*widgets.Line, widest float32) float32 {
	first, rest := lines[0], lines[1:]
	// Each way is the form of the first line, and of the rest. The first three keep every word at its size.
	ways := [][2]widgets.Form{
		{widgets.Roomy, widgets.Roomy}, {widgets.Roomy, widgets.Snug}, {widgets.Snug, widgets.Snug},
		{widgets.Snug, widgets.Stacked}, {widgets.Snug, widgets.Bare}, {widgets.Bare, widgets.Bare},
	}
	if p.Enlarged {
		ways = ways[:3]
	}
	for _, forms := range ways {
		first.SetForm(forms[0])
		widgets.SetForms(rest, 0, forms[1])
		if widgets.RowWidth(lines...) <= widest || forms[0] != widgets.Roomy && widgets.FitInRow(widest, lines...) {
			break
		}
	}
	return min(max(first.Width(), firstLineWidth)+widgets.RowWidth(rest...)+2*air*float32(len(rest)), widest)
}

// putChoices puts them in a row, and gives most of any spare width to the first.
func putChoices(p *widgets.Plan, lines []*widgets.Line, row box) (fits bool) {
	first, rest := lines[0], lines[1:]
	spare := row.Width - widgets.RowWidth(lines...)
	if spare <= 0 {
		return p.Row(row, lines...)
	}
	between := min(2*air, spare/float32(len(lines)))
	row.Width = first.Width() + spare - between*float32(len(rest))
	p.Put(first, row)
	for _, line := range rest {
		row.X, row.Width = row.Right()+between, line.Width()
		p.Put(line, row)
	}
	p.AddRow(lines...)
	return !slices.ContainsFunc(lines, func(line *widgets.Line) bool { return line.HeightFor(line.Width()) > row.Height })
}

// putChoicesTall gives the first line a row of its own, over the rest. It returns where they begin.
func putChoicesTall(p *widgets.Plan, lines []*widgets.Line, floor float32) (top float32, fits bool) {
	width := min(p.Screen.Width, 640)
	first, rest := lines[0], lines[1:]
	firstWidth := min(width-2*widgets.Margin, 440)
	widgets.SetForms(lines[:1], firstWidth, widgets.Roomy, widgets.Snug)
	height := first.HeightFor(firstWidth)
	top = floor - target*float32(min(len(rest), 1)) - height
	p.Put(first, box{X: (p.Screen.Width - firstWidth) / 2, Y: top, Width: firstWidth, Height: height})
	p.AddRow(first)
	width -= 2 * widgets.Margin
	widgets.SetForms(rest, width, widgets.Snug, widgets.Stacked, widgets.Bare)
	width = min(width, widgets.RowWidth(rest...)+30*float32(len(rest)))
	return top, p.Row(box{X: (p.Screen.Width - width) / 2, Y: floor - target, Width: width, Height: target}, rest...)
}

func leavesSubject(p *widgets.Plan) bool { return min(p.Free.Width, p.Free.Height) >= leastSubject }

func headAndBody(p *widgets.Plan) []widgets.Block {
	return slices.Concat([]widgets.Block{p.Heading}, p.Body)
}

// titleLayout has the last few lines as small controls in the sky. A cover is dark where the words go, and so needs only faint shades.
func titleLayout(controls int, covered bool) widgets.Layout {
	return func(p *widgets.Plan) (fits bool) {
		choices, small := p.Lines[:len(p.Lines)-controls], p.Lines[len(p.Lines)-controls:]
		var sky, ground float32
		switch {
		case isTall(p.Screen):
			sky, ground, fits = titleTall(p, choices, small)
		case RoomOn(p.Screen).Squat:
			sky, ground, fits = titleShort(p, choices, small)
		default:
			sky, ground, fits = titleWide(p, choices, small)
		}
		dark := covered && !RoomOn(p.Screen).Squat
		p.Shades = append(p.Shades,
			widgets.Shade{From: widgets.Top, Depth: sky, Faint: covered, Unneeded: dark},
			widgets.Shade{From: widgets.Bottom, Depth: p.Screen.Height - ground, Faint: covered, Unneeded: dark})
		return fits && leavesSubject(p)
	}
}

func titleWide(p *widgets.Plan, choices, small []*widgets.Line) (sky, ground float32, fits bool) {
	screen, margin, grand := p.Screen, sideMargin(p.Screen), grandeur(p.Screen)
	corner, cornerFits := putCorner(p, small)
	width := min(corner-air, screen.Width*0.52) - margin
	p.Heading.SetDress(widgets.Dress{Title: 100 * grand, Note: max(24*grand, 19)})
	p.Heading.FitTitle(width)
	sky = p.Stack(margin, 46*grand, width, headAndBody(p)...)
	headingWidth := p.Heading.Width()
	if len(p.Body) > 0 || headingWidth > width {
		headingWidth = width
	}

	floor := putLegend(p, fyne.TextAlignCenter)
	ground = floor - target - air*grand
	width = fitChoices(p, choices, screen.Width-margin-max(margin-40, air))
	fits = putChoices(p, choices, box{X: margin, Y: ground, Width: width, Height: target})
	p.Free = box{X: margin + headingWidth, Y: target, Height: ground - target}
	p.Free.Width = screen.Width - margin - p.Free.X
	return sky, ground, fits && cornerFits && sky < ground
}

// titleShort has no height for a row of controls, and stands them up the right side.
func titleShort(p *widgets.Plan, choices, small []*widgets.Line) (sky, ground float32, fits bool) {
	screen, margin := p.Screen, sideMargin(p.Screen)
	widgets.SetForms(small, 0, widgets.Bare)
	var column float32
	for _, line := range small {
		column = max(column, line.Width())
	}
	left := screen.Width - column
	fits = float32(len(small))*target <= screen.Height
	for i, line := range small {
		fits = p.Row(box{X: left, Y: float32(i) * target, Width: column, Height: target}, line) && fits
	}
	p.Shades = append(p.Shades, widgets.Shade{From: widgets.Right, Depth: column})

	width := screen.Width*0.45 - margin
	p.Heading.SetDress(widgets.Dress{Title: 48, Note: 17, NoKicker: true})
	p.Heading.FitTitle(width - air)
	sky = p.Stack(margin+air, air, width-air, headAndBody(p)...)
	floor := putLegend(p, fyne.TextAlignLeading)
	ground = floor - target
	choicesFit := putChoices(p, choices, box{X: margin / 2, Y: ground, Width: fitChoices(p, choices, left-margin/2), Height: target})
	p.Free = box{X: margin + width, Y: air, Width: left - margin - width, Height: ground - air}
	return sky, ground, fits && choicesFit && sky < ground
}

func titleTall(p *widgets.Plan, choices, small []*widgets.Line) (sky, ground float32, fits bool) {
	screen := p.Screen
	widgets.SetForms(small, 0, widgets.Bare)
	row := min(screen.Width, 480)
	smallFit := p.Row(box{X: (screen.Width - row) / 2, Width: row, Height: target}, small...)

	width, grand := screen.Width-2*widgets.Margin, min(screen.Width/360, 1.7)
	p.Heading.SetDress(widgets.Dress{Title: 58 * grand, Note: min(17*grand, 24), Align: fyne.TextAlignCenter, NoKicker: true})
	p.Heading.FitTitle(width - 2*air)
	sky = p.Stack(widgets.Margin, target-air, width, headAndBody(p)...)
	ground, fits = putChoicesTall(p, choices, putLegend(p, fyne.TextAlignCenter))
	p.Free = box{Y: sky + 2*air, Width: screen.Width, Height: ground - sky - 2*air}
	return sky, ground, fits && smallFit
}
