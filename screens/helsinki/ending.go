package helsinki

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets"
)

func (v *view) Summary() screens.Summary {
	r, w := v.round, &v.words.Ending
	if r.Phase != rules.Over {
		return screens.Summary{Note: v.words.Paused.Fill(screens.Blanks{"name": r.Seats[r.Current].Name, "place": r.Tile(r.Current).Name})}
	}
	ranking := r.Ranking()
	summary := screens.Summary{Title: w.Wins.Fill(screens.Blanks{"name": r.Seats[ranking[0].Player].Name})}
	if len(ranking) == 1 {
		summary.Title = w.Alone
	} else if ranking[1].Place == 1 {
		summary.Title = w.Tie
	}
	// The score is the best person's, since that is what the record takes.
	if person := slices.IndexFunc(ranking, func(s rules.Standing) bool { return r.Seats[s.Player].Computer == "" }); person > 0 {
		ranking = slices.Concat(ranking[person:person+1], ranking[:person], ranking[person+1:])
	}
	for _, standing := range ranking {
		summary.Figures = append(summary.Figures, widgets.Figure{Value: v.euros(standing.Total), Name: v.standing(w.Ranked, standing)})
	}
	summary.StoryName, summary.Story = w.Lives, v.lives
	return summary
}

// lives tells each one, the best first, and then plots them all.
func (v *view) lives() (blocks []widgets.Block) {
	r, style := v.round, v.ctx.Style
	for _, standing := range r.Ranking() {
		head := v.standing(v.words.Ending.Place, standing)
		blocks = append(blocks, v.newBadge(style, standing.Player, head, v.story(&r.Lives[standing.Player]), 0))
	}
	return append(blocks, v.newChart(style))
}

func (v *view) standing(p phrase, s rules.Standing) string {
	return p.Fill(screens.Blanks{"place": screens.Number(s.Place), "name": v.round.Seats[s.Player].Name, "total": v.euros(s.Total)})
}

// story tells a life in a few sentences.
func (v *view) story(life *rules.Life) string {
	w := &v.words.Ending
	work, home, love := w.Idle, w.Rented, w.Single
	if job := life.Career; job != nil {
		if work = w.Worked.Fill(screens.Blanks{"job": job.Story}); life.Degree {
			work = w.Studied.Fill(screens.Blanks{"job": job.Story})
		}
	}
	if life.Home != nil {
		home = w.Lived.Fill(screens.Blanks{"home": life.Home.Story})
	}
	if life.Married {
		love = w.Married
	}
	var children, highlight string
	if life.Children == 1 {
		children = w.Child
	} else if life.Children > 1 {
		children = w.Children.Count("count", life.Children).String()
	}
	if life.Highlight != "" {
		highlight = w.Highlight.Fill(screens.Blanks{"title": life.Highlight})
	}
	sums := w.Sums.Fill(screens.Blanks{"money": v.euros(life.Cash + life.HomeValue - life.Loan), "joy": v.hearts(life.Joy)})
	return screens.Join(" ", sums, work, home, love, children, highlight)
}

const chartHeight, chartPawn = 110, 18

// chart is everyone's total by turn. Each line ends in its player's pawn.
type chart struct {
	widgets.Assembly
	fortunes [][]int
	lines    [][]*canvas.Line
	pawns    []*canvas.RegularPolygon
	zero     *canvas.Line
	scale    *widgets.Label
	low, top int
}

func (v *view) newChart(style *widgets.Style) *chart {
	p := &chart{zero: canvas.NewLine(style.Edge), top: 1}
	p.Assemble(p, p.zero)
	for player, life := range v.round.Lives {
		p.low, p.top = min(p.low, slices.Min(life.Fortunes)), max(p.top, slices.Max(life.Fortunes))
		var lines []*canvas.Line
		for range life.Fortunes[1:] {
			lines = append(lines, &canvas.Line{StrokeColor: v.colours.Pawns[player].Mix(v.colours.White, 0.25), StrokeWidth: 2.5})
			p.Assemble(p, lines[len(lines)-1])
		}
		p.fortunes, p.lines, p.pawns = append(p.fortunes, life.Fortunes), append(p.lines, lines), append(p.pawns, v.newPawn(player))
	}
	for _, pawn := range p.pawns {
		p.Assemble(p, pawn)
	}
	p.scale = widgets.NewLabel(style.Plain(16, style.Quiet), v.words.Ending.Plot)
	p.Assemble(p, p.scale)
	return p
}

func (p *chart) HeightFor(width float32) float32 { return max(chartHeight, p.scale.HeightFor(width)) }

func (p *chart) Arrange(size fyne.Size) {
	at := func(turn, total int) fyne.Position {
		across, up := float32(turn)/float32(max(len(p.fortunes[0])-1, 1)), float32(total-p.low)/float32(p.top-p.low)
		return fyne.NewPos(across*(size.Width-chartPawn), size.Height-chartPawn/2-up*(size.Height-chartPawn))
	}
	p.zero.Position1, p.zero.Position2 = at(0, 0), at(len(p.fortunes[0])-1, 0)
	for player, fortunes := range p.fortunes {
		for turn, line := range p.lines[player] {
			line.Position1, line.Position2 = at(turn, fortunes[turn]), at(turn+1, fortunes[turn+1])
		}
		putPawn(p.pawns[player], player, at(len(fortunes)-1, fortunes[len(fortunes)-1]), chartPawn)
	}
	widgets.PutBlock(p.scale, 0, 0, size.Width)
}
