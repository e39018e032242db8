package crowfeet

import (
	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/screens"
	"firstlight/widgets"
)

func wholeMetres(length game.Length) string { return screens.Number(int(max(length, 0) / game.Metre)) }

func (c *crowfeet) describeResult(result game.Result) string {
	if result.Won {
		return c.words.Results.Won.Fill(screens.Blanks{"time": screens.Minutes(game.Steps(result.Score))})
	}
	return c.words.Results.Lost.Count("metres", result.Score).String()
}

func (v *view) Summary() screens.Summary {
	r, names := v.round, &v.words.Figures
	if r.Phase.Mode != game.Over {
		return screens.Summary{Note: v.words.Paused.Fill(screens.Blanks{"metres": wholeMetres(r.Cliff[r.From].Y)})}
	}
	end := map[game.Cause]screens.Ending{"": v.words.Won, rules.Drowned: v.words.Sea, rules.Starved: v.words.Starved, rules.Late: v.words.Late}[r.Cause]
	first := widgets.Figure{Value: v.ctx.Words.Units.Metres(int(r.Highest / game.Metre)), Name: names.Height}
	if r.Won() {
		first = widgets.Figure{Value: screens.Minutes(game.Steps(r.Result().Score)), Name: names.Spare, Earned: r.Marks()[1]}
	}
	return screens.Summary{Title: end.Title, Note: string(end.Note), Figures: []widgets.Figure{
		first,
		{Value: screens.Number(r.Hops), Name: names.Hops},
		{Value: screens.Number(r.Falls), Name: names.Falls, Earned: r.Marks()[2]},
		{Value: screens.Number(r.Flutters), Name: names.Flutters, Earned: r.Marks()[2]},
	}}
}
