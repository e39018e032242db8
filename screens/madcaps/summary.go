package madcaps

import (
	"math"
	"strconv"

	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/widgets"
)

func tenths(seconds float64) string { return strconv.FormatFloat(seconds, 'f', 1, 64) }

func (m *madcaps) Describe(result game.Result) string {
	if result.Won {
		return m.words.Results.Won.Fill(screens.Blanks{"seconds": tenths(game.Steps(result.Score).Seconds())})
	}
	return m.words.Results.Lost.Fill(screens.Blanks{"metres": strconv.Itoa(result.Score)})
}

func (v *view) blanks() screens.Blanks {
	r := v.round
	return screens.Blanks{
		"flight": strconv.Itoa(r.Stair.FlightAt(r.Along) + 1), "flights": strconv.Itoa(rules.Flights),
		"metres": strconv.Itoa(int(math.Ceil((r.Stair.Length - r.Along).Metres()))),
	}
}

func (v *view) Summary() screens.Summary {
	r, names := v.round, &v.words.Figures
	if r.Phase.Mode != game.Over {
		return screens.Summary{Note: v.words.Paused.Fill(v.blanks())}
	}
	end, first := v.words.Late, widgets.Figure{Value: strconv.Itoa(r.Result().Score) + "\u00A0m", Name: names.Climbed}
	if r.Won() {
		end, first = v.words.Won, widgets.Figure{Value: tenths(game.Steps(r.Result().Score).Seconds()) + "\u00A0s", Name: names.Spare}
	} else if r.Cause == rules.Dark {
		end = v.words.Dark
	}
	return screens.Summary{Title: end.Title, Note: end.Note.Fill(v.blanks()), Figures: []widgets.Figure{
		first,
		{Value: strconv.Itoa(r.Dashes), Name: names.Dashes},
		{Value: strconv.Itoa(r.BestChain), Name: names.Chain},
		{Value: strconv.Itoa(r.Stumbles), Name: names.Stumbles, Proud: r.Won() && r.Stumbles == 0},
	}}
}
