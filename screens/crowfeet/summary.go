package crowfeet

import (
	"strconv"

	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/screens"
	"firstlight/widgets"
)

func wholeMetres(length game.Length) string { return strconv.Itoa(int(max(length, 0) / game.Metre)) }

func (c *crowfeet) Describe(result game.Result) string {
	if result.Won {
		return c.words.Results.Won.Fill(screens.Blanks{"time": screens.Minutes(game.Steps(result.Score))})
	}
	return c.words.Results.Lost.Fill(screens.Blanks{"metres": strconv.Itoa(result.Score)})
}

func (v *view) Summary() screens.Summary {
	r, names := v.round, &v.words.Figures
	if r.Phase.Mode != game.Over {
		return screens.Summary{Note: v.words.Paused.Fill(screens.Blanks{"metres": wholeMetres(r.Cliff[r.From].Y)})}
	}
	end := map[game.Cause]screens.Ending{"": v.words.Won, rules.Drowned: v.words.Sea, rules.Starved: v.words.Starved, rules.Late: v.words.Late}[r.Cause]
	first := widgets.Figure{Value: wholeMetres(r.Highest) + "\u00A0m", Name: names.Height}
	if r.Won() {
		first = widgets.Figure{Value: screens.Minutes(game.Steps(r.Result().Score)), Name: names.Spare, Proud: r.Marks()[1]}
	}
	return screens.Summary{Title: end.Title, Note: string(end.Note), Figures: []widgets.Figure{
		first,
		{Value: strconv.Itoa(r.Hops), Name: names.Hops},
		{Value: strconv.Itoa(r.Falls), Name: names.Falls, Proud: r.Marks()[2]},
		{Value: strconv.Itoa(r.Flutters), Name: names.Flutters, Proud: r.Marks()[2]},
	}}
}
