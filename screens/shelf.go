package screens

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/widgets"
	"firstlight/widgets/art"
)

// Shelved is a game on the shelf.
type Shelved struct {
	ID       string
	Game     *Game
	Progress Progress
	// Landmark gives nil for a game that has none.
	Landmark func() *art.Picture
}

// Shelf is the card that opens the app. It also tells the coast what to show.
func (c Cards) Shelf(coast *Coast, games []Shelved, notice string) Page {
	words := c.Words
	page := Page{ID: "shelf", Title: words.Name, Note: words.Tagline, Body: c.Notice(notice), OffersSwitch: true}
	if c.System.Offer != "" {
		page.Body = append(page.Body, c.smallPrint(c.System.Offer))
	}
	coast.landmarks = nil
	for _, g := range games {
		line := widgets.NewLandmark(c.Style, g.ID, c.place(g), c.Does(OpenGame{ID: g.ID}))
		page.Lines = append(page.Lines, line)
		coast.landmarks = append(coast.landmarks, landmark{picture: g.Landmark(), marks: countOf(g.Progress.Record.Marks), line: line})
	}
	// A phone on its side has no room for it, and each title has the same round.
	offersTonight := !c.Room().Squat
	if offersTonight {
		tonight := c.Line("tonight", words.Calendar.Tonight, c.tonightNote(games), c.Opens(tonightPage(games)))
		page.Lines = append(page.Lines, tonight.WithIcon(tonightIcon))
	}
	records := c.Line("records", words.Lines.Records, "", c.Opens(recordsPage(games))).WithIcon(recordsIcon)
	page.Lines = append(page.Lines, records, c.optionsLine())

	if c.System.BackLeaves {
		page.Back = c.Does(Quit{})
	}
	var warning string
	if slices.ContainsFunc(games, func(g Shelved) bool { return g.Progress.Unsaved }) {
		warning = words.Lines.QuitLoses
	}
	if c.System.HasWindow {
		quit := c.Line("quit", words.Lines.Quit, warning, c.Does(Quit{}))
		// An icon would stand in for the warning.
		if warning == "" {
			quit.WithIcon(quitIcon)
		}
		page.Lines = append(page.Lines, quit)
	}
	if len(games) > 0 && len(games) <= len(wideChart.berths) {
		page.Layout = shelfLayout(coast, offersTonight)
	}
	return page
}

func (c Cards) place(g Shelved) widgets.Place {
	record, words := g.Progress.Record, &c.Words.Records
	var waiting string
	if len(g.Progress.Waiting) > 0 {
		waiting = words.Waiting
	}
	best := cmp.Or(c.best(g.Game, record, game.Standard), c.best(g.Game, record, g.Game.Introduction))
	earned := countOf(record.Marks)
	standing := cmp.Or(Join(". ", waiting, best, c.tonight(g.Game, g.Progress)), g.Game.Tagline)
	return widgets.Place{
		Name: g.Game.Name, Tagline: g.Game.Tagline, Action: cmp.Or(waiting, g.Game.Begin), Waiting: waiting != "",
		Marks: words.OutOf.Count("count", earned).Count("all", len(record.Marks)).String(), Starred: earned > 0,
		Spoken: Sentences(standing, c.Words.Speech.Marks.Count("count", earned).String(), c.toEarn(g.Game, record.Marks)),
	}
}

// shelfLayout writes each game's name under its landmark, and makes a target of both.
func shelfLayout(coast *Coast, offersTonight bool) widgets.Layout {
	return func(p *widgets.Plan) (fits bool) {
		games, rest := p.Lines[:len(coast.landmarks)], p.Lines[len(coast.landmarks):]
		var tonight []*widgets.Line
		if offersTonight {
			tonight, rest = rest[:1], rest[1:]
		}
		p.Shades = []widgets.Shade{{From: widgets.Top, Depth: p.Screen.Height, Unneeded: true}}
		if isTall(p.Screen) {
			return shelfTall(p, coast, games, tonight, rest)
		}
		return shelfWide(p, coast, games, tonight, rest)
	}
}

func shelfWide(p *widgets.Plan, coast *Coast, games, tonight, rest []*widgets.Line) (fits bool) {
	screen, grand := p.Screen, grandeur(p.Screen)
	corner, fits := putCorner(p, rest)
	left, right := screen.Width*0.2, corner
	p.Heading.SetDress(widgets.Dress{Title: 36, NoNote: true, Align: fyne.TextAlignCenter})
	if len(tonight) > 0 {
		widgets.SetForms(tonight, screen.Width-corner, widgets.Snug, widgets.Bare)
		margin := max(sideMargin(screen)-64, 0)
		p.Put(tonight[0], box{X: margin, Width: tonight[0].Width(), Height: target})
		p.JoinRow(tonight[0])
		fits = fits && tonight[0].HeightFor(tonight[0].Width()) <= target
		left = max(screen.Width-corner, margin+tonight[0].Width())
		right = screen.Width - left
		p.Heading.SetDress(widgets.Dress{Title: 84 * grand, Note: max(22*grand, 17), Align: fyne.TextAlignCenter})
	}
	p.Heading.FitTitle(right - left)
	centre(p.Body)
	sky := p.Stack(left, 22*grand*grand, right-left, headAndBody(p)...)

	if len(p.Body) > 0 && RoomOn(screen).Squat {
		p.Shades = append(p.Shades, widgets.Shade{From: widgets.Top, Depth: sky - air})
	}

	legendTop := putLegend(p, fyne.TextAlignTrailing)
	// On a roomy screen the focused name opens into its sign. On any other the sign keeps one place.
	var sign box
	coast.world = box{Width: screen.Width, Height: screen.Height}
	if screen.Width < 1260 || screen.Height < 700 {
		const signHeight = 52
		sign = box{X: air, Y: screen.Height - signHeight - air/2, Width: min(screen.Width-p.Legend.Width()-4*air, 480), Height: signHeight}
		coast.world.Height = min(screen.Height, (sign.Y-nameRoom(26*grand))*wideChart.size.Y/wideChart.berths[0].name.Y)
		legendTop = sign.Y
		fits = fits && sign.Width >= 300
	}
	fits = coast.chart(p, &wideChart, games, legendTop, sign) && fits
	return fits && sky < coast.world.Height*0.5
}

func shelfTall(p *widgets.Plan, coast *Coast, games, tonight, rest []*widgets.Line) (fits bool) {
	const signHeight = target
	screen, grand := p.Screen, min(p.Screen.Width/360, 1.8)
	corner, fits := putCorner(p, tonight)
	width := corner - 2*widgets.Margin
	p.Heading.SetDress(widgets.Dress{Title: 44 * grand, NoNote: true})
	p.Heading.FitTitle(width)
	sky := p.Stack(20, 14, width, p.Heading)
	if len(p.Body) > 0 {
		sky = p.Stack(20, max(sky, target-2*air), screen.Width-40, p.Body...)
		p.Shades = append(p.Shades, widgets.Shade{From: widgets.Top, Depth: sky, Faint: true})
	}

	floor := putLegend(p, fyne.TextAlignCenter)
	signWidth := min(screen.Width-2*air, 480)
	sign := box{X: (screen.Width - signWidth) / 2, Y: floor - target - signHeight, Width: signWidth, Height: signHeight}
	top := max(sky-84*grand, 0)
	lastNames := tallChart.berths[0].name.Y / tallChart.size.Y
	coast.world = box{Y: top, Width: screen.Width, Height: (sign.Y - nameRoom(tallChart.nameSize*grand) - air/2 - top) / lastNames}
	fits = coast.chart(p, &tallChart, games, sign.Y, sign) && fits
	widgets.SetForms(rest, 0, widgets.Bare)
	return p.Row(box{X: sign.X, Y: floor - target, Width: signWidth, Height: target}, rest...) && fits
}

// centre aligns those of some blocks that are plain words.
func centre(blocks []widgets.Block) {
	for _, block := range blocks {
		if label, is := block.(*widgets.Label); is {
			label.Aligned(fyne.TextAlignCenter)
		}
	}
}
