package betocsin

import (
	"strings"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/widgets"
)

// A ring under this is barely a ring.
const faintRing = 0.4

func (b *betocsin) describeResult(result game.Result) string {
	switch words := &b.words.Results; {
	case result.Won:
		return words.Won.Fill(screens.Blanks{"time": screens.Minutes(game.Steps(result.Score))})
	case result.Score == 1:
		return string(words.One)
	default:
		return words.Lost.Count("count", result.Score).String()
	}
}

func (v *view) Summary() screens.Summary {
	r := v.round
	blanks := screens.Blanks{
		"course": screens.Number(min(r.Course(), r.Tuning.Courses)), "courses": screens.Number(r.Tuning.Courses),
		"watch": strings.ToLower(v.watchName()),
	}
	standing, paused := v.ctx.Words.Units.Share(len(r.Tower), r.Tuning.Courses), v.words.Paused
	if r.Endless {
		blanks["course"], standing, paused = screens.Number(r.Course()), screens.Number(len(r.Tower)), v.words.Endless.Paused
	}
	if r.Phase.Mode != game.Over {
		return screens.Summary{Note: paused.Fill(blanks)}
	}

	names := &v.words.Figures
	perfects := widgets.Figure{Value: screens.Number(r.Perfects), Name: names.Perfects, Earned: r.Won() && r.Perfects == r.Tuning.Courses}
	streak := widgets.Figure{Value: screens.Number(r.BestStreak), Name: names.Streak, Earned: r.BestStreak >= rules.MarkStreak}
	courses := widgets.Figure{Value: standing, Name: names.Courses}
	end, figures := v.words.Fell, []widgets.Figure{courses, perfects, streak}
	switch {
	case r.Won():
		end, figures = v.words.Won, []widgets.Figure{
			{Value: screens.Minutes(game.Steps(r.Result().Score)), Name: names.Spare}, perfects, streak,
			{Value: screens.Percent(int(r.Quality * 100)), Name: names.Ring, Earned: r.Quality >= rules.TrueRing},
		}
	case r.Cause == rules.Sunrise:
		end = v.words.Sunrise
	case v.missed:
		end = v.words.Missed
	}
	return screens.Summary{Title: end.Title, Note: end.Note.Fill(blanks), Figures: figures}
}

func (v *view) watchName() string {
	return v.words.Watches[min(max(v.round.Watch, 1), len(v.words.Watches))-1]
}
