package madcaps

import (
	"math"

	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/screens"
	"firstlight/widgets"
)

func (m *madcaps) describeResult(result game.Result) string {
	if result.Won {
		return m.words.Results.Won.Fill(screens.Blanks{"seconds": screens.Tenths(game.Steps(result.Score).Seconds())})
	}
	return m.words.Results.Lost.Count("metres", result.Score).String()
}

func (v *view) blanks() screens.Blanks {
	r := v.round
	return screens.Blanks{
		"flight": screens.Number(r.Stair.FlightAt(r.Along) + 1), "flights": screens.Number(rules.Flights),
		"metres": screens.Number(int(math.Ceil((r.Stair.Length - r.Along).Metres()))),
	}
}

func (v *view) Summary() screens.Summary {
	r, names := v.round, &v.words.Figures
	if r.Phase.Mode != game.Over {
		return screens.Summary{Note: v.words.Paused.Fill(v.blanks())}
	}
	end, first := v.words.Late, widgets.Figure{Value: v.ctx.Words.Units.Metres(r.Result().Score), Name: names.Climbed}
	if r.Won() {
		end, first = v.words.Won, widgets.Figure{Value: v.ctx.Words.Units.Seconds(game.Steps(r.Result().Score).Seconds()), Name: names.Spare}
	} else if r.Cause == rules.Dark {
		end = v.words.Dark
	}
	return screens.Summary{Title: end.Title, Note: end.Note.Fill(v.blanks()), Figures: []widgets.Figure{
		first,
		{Value: screens.Number(r.Dashes), Name: names.Dashes},
		{Value: screens.Number(r.BestChain), Name: names.Chain},
		{Value: screens.Number(r.Stumbles), Name: names.Stumbles, Earned: r.Won() && r.Stumbles == 0},
	}}
}
