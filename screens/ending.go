package screens

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/widgets"
)

// end is a ceremony: why the round ended, its score beside the best, the marks one by one, and what has opened.
func (c Cards) end(s Situation) Page {
	words, summary := &c.Words.Lines, s.View.Summary()
	page := Page{
		ID: s.Phase.Name, Kicker: c.kicker(s.wayName(words.Tonight)), Title: summary.Title, Note: summary.Note,
		Body: c.scoreBlocks(s, summary.Figures),
		Back: c.Asks(game.ToTitle), Restart: c.Asks(game.Restart), Guarded: true,
	}
	var medals *widgets.Medals
	if !s.endless() && !s.Edited && !s.Result.Unranked {
		medals = c.medals(s.Game, s.Before.Marks.With(s.Progress.Record.Marks).With(s.Marks), s.Before.Marks)
		page.Body = append(page.Body, medals)
		page.Pass = func(from, to float32) {
			if nth := medals.Pass(from, to); nth > 0 {
				c.Out.Push(FirstAward + MenuSound(nth-1))
			}
		}
	}
	page.Layout = endLayout(medals, s.Covered)

	if story := summary.Story; story != nil {
		read := c.Opens(c.album("story", summary.StoryName, story))
		page.Lines = append(page.Lines, c.Line("story", summary.StoryName, "", read).WithIcon(recordsIcon))
	}
	if goOn := summary.GoOn; goOn.Name != "" {
		page.Lines = append(page.Lines, c.Line("go_on", goOn.Name, goOn.Note, c.Asks(game.GoOn)).WithIcon(playIcon))
		// The round is not over yet, so Again would throw it away.
		page.Restart = c.Opens(askBeforeRestarting(words.Again, s.Played))
	}
	var anew string
	if s.Result.Won && s.Choice.Variant == s.Game.Introduction {
		anew = words.Anew
	}
	page.Lines = append(page.Lines, c.Line("again", words.Again, anew, page.Restart).WithIcon(againIcon))
	for _, way := range s.opened() {
		news := c.Words.Records.Opened.Fill(Blanks{"way": way.Name})
		label := way.Name
		if c.Room().Squat {
			label = news
		} else {
			page.Body = append(page.Body, widgets.NewBanner(c.Style, news))
		}
		begin := Begin{Choice: game.Choice{Variant: way.ID}, Label: way.Name}
		page.Lines = append(page.Lines, c.Line(string(way.ID), label, "", c.Does(begin)).WithIcon(endlessIcon))
	}
	page.Lines = append(page.Lines, c.gamesLine())
	return page
}

// endless is true of a way of playing in which every round ends in a loss. That has no marks.
func (s Situation) endless() bool {
	return s.Choice.Variant != game.Standard && s.Choice.Variant != s.Game.Introduction
}

func (s Situation) wayName(tonight string) string {
	if at := slices.IndexFunc(s.Game.Variants, func(v Variant) bool { return v.ID == s.Choice.Variant }); at >= 0 {
		return s.Game.Variants[at].Name
	}
	if s.Choice.Tonight {
		return tonight
	}
	return s.Game.Name
}

// opened are the ways of playing that this round has opened.
func (s Situation) opened() []Variant {
	if s.Before.Marks[0] || !s.Marks[0] || s.Edited {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Game.Variants), func(v Variant) bool { return v.ID == s.Game.Introduction })
}

func (c Cards) scoreBlocks(s Situation, figures []widgets.Figure) (blocks []widgets.Block) {
	words := &c.Words.Records
	var verdict widgets.Figure
	var uncounted string
	switch {
	case s.Edited:
		uncounted = words.Edited
	case s.Result.Unranked:
		uncounted = words.Unranked
	default:
		verdict = c.verdict(s)
	}
	if len(figures) == 0 {
		figures = []widgets.Figure{{}}
	}
	size := min(max(48*grandeur(c.Screen), 30), c.Screen.Width/10)
	return []widgets.Block{
		widgets.NewScore(c.Style, figures[0], size, verdict),
		widgets.NewFigures(c.Style, figures[1:]),
		c.smallPrint(uncounted).Aligned(fyne.TextAlignCenter),
	}
}

// verdict sets the round against the record, once. Its name is the whole sentence, for a voice.
func (c Cards) verdict(s Situation) widgets.Figure {
	words := &c.Words.Records
	newBest := func(short string, whole Phrase) widgets.Figure {
		if s.Result.Assisted {
			short = words.Assisted.Fill(Blanks{"result": short})
		}
		return widgets.Figure{Value: short, Name: c.describe(s.Game, whole, s.Result), Earned: true}
	}
	old, played := s.Before.Best[s.Choice.Variant]
	earlier, playedTonight := s.Before.Nights[s.Progress.Today]
	best := c.best(s.Game, s.Progress.Record, s.Choice.Variant)
	switch {
	// A first loss is no best, except where every round ends in one.
	case s.Result.Beats(old) && (played || s.Result.Won || s.endless()):
		return newBest(words.BestYet, words.NewBest)
	case s.Choice.Tonight && s.Result.Beats(earlier) && (playedTonight || s.Result.Won):
		return newBest(words.BestTonight, words.Tonight)
	// The round is its own best, and is on the card already.
	case !played:
		best = ""
	case s.Choice.Tonight && playedTonight:
		best = c.tonight(s.Game, s.Progress)
	}
	return widgets.Figure{Value: best, Name: best}
}

// endLayout has the ceremony beside the subject or, on a tall screen, over it. It shrinks until it fits.
// A cover's sky is dark down to a glow at the horizon.
func endLayout(medals *widgets.Medals, covered bool) widgets.Layout {
	return func(p *widgets.Plan) (fits bool) {
		screen, margin := p.Screen, sideMargin(p.Screen)
		column := box{X: widgets.Margin, Y: air, Width: screen.Width - 2*widgets.Margin}
		darkSky := covered && !RoomOn(screen).Squat
		var ground float32
		if isTall(screen) {
			ground, fits = endChoicesTall(p)
			column.Height = ground - max(leastSubject, screen.Height/4) - 2*air
		} else {
			column.X, column.Width = margin, min(screen.Width*0.66-margin, 780*grandeur(screen)+220)
			ground, fits = endChoicesWide(p, column.Middle().X)
			if RoomOn(screen).Squat {
				column.Width = max(column.Width, screen.Width*0.74-margin)
			}
			column.Height = ground - air
			if darkSky {
				column.Y, column.Height = 3*air, ground*0.78
			}
		}

		var height float32
		for _, step := range []float32{1.4, 1.2, 1, 0.9, 0.8, 0.7, 0.6, 0.45, 0.3} {
			size := min(step, grandeur(screen), column.Width/560)
			dress := widgets.Dress{Title: max(72*size, 28), Note: max(21*size, 16), Align: fyne.TextAlignCenter, NoKicker: size < 0.85}
			// A win's title and cover already say why it ended.
			dress.NoNote = darkSky
			p.Heading.SetDress(dress)
			p.Heading.FitTitle(column.Width)
			if medals != nil {
				medals.Radius = max(62*size, 14)
			}
			if height = widgets.StackHeight(column.Width, headAndBody(p)...); height <= column.Height {
				break
			}
		}
		p.Shades = []widgets.Shade{{From: widgets.Bottom, Depth: screen.Height - ground, Unneeded: covered}}
		if isTall(screen) {
			sky := p.Stack(column.X, column.Y, column.Width, headAndBody(p)...)
			p.Shades = append(p.Shades, widgets.Shade{From: widgets.Top, Depth: sky, Unneeded: covered})
			p.Free = box{Y: sky + air, Width: screen.Width, Height: ground - sky - air}
			return fits && leavesSubject(p)
		}
		p.Stack(column.X, column.Y+(column.Height-height)*0.4, column.Width, headAndBody(p)...)
		p.Shades = append(p.Shades, widgets.Shade{From: widgets.Left, Depth: column.Right() - 2*air, Unneeded: darkSky})
		p.Free = box{X: column.Right(), Width: screen.Width - column.Right(), Height: ground}
		return fits && height <= column.Height && leavesSubject(p)
	}
}

func endChoicesTall(p *widgets.Plan) (top float32, fits bool) {
	floor := putLegend(p, fyne.TextAlignCenter)
	if !widgets.Cramped(p.Screen) {
		return putChoicesTall(p, p.Lines, floor)
	}
	widgets.SetForms(p.Lines, p.Screen.Width, widgets.Snug, widgets.Stacked, widgets.Bare)
	return floor - target, p.Row(box{Y: floor - target, Width: p.Screen.Width, Height: target}, p.Lines...)
}

// endChoicesWide has the legend beside the lines on a squat screen. On any other they are centred on an axis, over it.
func endChoicesWide(p *widgets.Plan, axis float32) (top float32, fits bool) {
	screen, margin := p.Screen, sideMargin(p.Screen)
	if !RoomOn(screen).Squat {
		floor := putLegend(p, fyne.TextAlignTrailing)
		width := fitChoices(p, p.Lines, screen.Width-2*margin)
		fits = putChoices(p, p.Lines, box{X: max(axis-width/2, margin), Y: floor + air - target, Width: width, Height: target})
		return floor + air - target, fits
	}
	const legendWidth = cornerWidth - widgets.Margin/2
	row := box{X: margin / 2, Y: screen.Height - target, Width: fitChoices(p, p.Lines, screen.Width-legendWidth-margin), Height: target}
	right, fits := row.Right(), putChoices(p, p.Lines, row)
	width := screen.Width - right - margin
	p.Legend.Align = fyne.TextAlignTrailing
	height := p.Legend.HeightFor(width)
	p.Stack(right, screen.Height-(target+height)/2, width, p.Legend)
	return screen.Height - target, fits && height <= target
}
