package betocsin

import (
	"fmt"
	"strconv"
	"strings"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/widgets"
)

// A ring at least this good is a true one, and one under faintRing is barely a ring.
const trueRing, faintRing = 0.9, 0.4

func (v *view) Summary() screens.Summary {
	r := v.round
	blanks := screens.Blanks{
		"course": strconv.Itoa(min(r.Course(), r.Tuning.Courses)), "courses": strconv.Itoa(r.Tuning.Courses),
		"watch": strings.ToLower(v.watchName()),
	}
	if r.Phase.Mode != game.Over {
		return screens.Summary{Note: v.words.Paused.Fill(blanks)}
	}

	names := &v.words.Figures
	perfects := widgets.Figure{Value: strconv.Itoa(r.Perfects), Name: names.Perfects, Proud: r.Perfects == r.Tuning.Courses}
	streak := widgets.Figure{Value: strconv.Itoa(r.BestStreak), Name: names.Streak}
	courses := widgets.Figure{Value: fmt.Sprintf("%d/%d", len(r.Tower), r.Tuning.Courses), Name: names.Courses}
	end, figures := v.words.Fell, []widgets.Figure{courses, perfects, streak}
	switch {
	case r.Won():
		end, figures = v.words.Won, []widgets.Figure{
			{Value: screens.Minutes(r.Left()), Name: names.Spare}, perfects, streak,
			{Value: fmt.Sprintf("%d%%", int(r.Quality*100)), Name: names.Ring, Proud: r.Quality >= trueRing},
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
