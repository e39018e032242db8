// Package lucina shows Lucina: the lamp room, the lens and the table, with the HUD and the beats.
package lucina

import (
	"time"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/screens"
)

type lucina struct {
	tuning  rules.Tuning
	words   words
	colours colours
}

const firstNight game.Variant = "first_night"

// Load reads Lucina's content.
func Load(content screens.Content) (screens.Game, error) {
	l := &lucina{}
	return l, l.Reload(content)
}

func (l *lucina) Reload(content screens.Content) error {
	return screens.LoadKit(content, "lucina", &l.tuning, &l.words, &l.colours)
}

func (l *lucina) About() screens.About {
	w := &l.words
	return screens.About{
		GameWords: w.GameWords, Music: music,
		Beats: l.rehearsals(), Controls: l.controls(), Save: rules.SaveFormat,
		Introduction: firstNight,
		Variants:     []screens.Variant{{ID: firstNight, Name: w.FirstNight.Name, Note: w.FirstNight.Note, Deal: l.dealFirstNight}},
		Chores:       chores,
	}
}

func (l *lucina) controls() []screens.Control {
	names := &l.words.Controls
	return []screens.Control{
		{Action: rules.Turn, Name: names.Turn, Keys: screens.Keys{fyne.KeySpace}, Pad: screens.Pad{screens.PadSouth}},
		{Action: rules.Shutter, Name: names.Shutter, Keys: screens.Keys{fyne.KeyReturn}, Pad: screens.Pad{screens.PadWest}},
		{Action: rules.Undo, Name: names.Undo, Keys: screens.Keys{fyne.KeyU, fyne.KeyBackspace}, Pad: screens.Pad{screens.PadEast}},
		{Action: rules.AskHint, Name: names.Hint, Keys: screens.Keys{fyne.KeyH}, Pad: screens.Pad{screens.PadNorth}},
		{Action: rules.Next, Name: names.Next, Keys: screens.Keys{fyne.KeyTab}, Pad: screens.Pad{screens.PadRightBumper}, Repeats: true},
		{Action: rules.Up, Name: names.Up, Keys: screens.Keys{fyne.KeyUp}, Pad: screens.Pad{screens.PadUp, screens.StickUp}, Repeats: true},
		{Action: rules.Down, Name: names.Down, Keys: screens.Keys{fyne.KeyDown}, Pad: screens.Pad{screens.PadDown, screens.StickDown}, Repeats: true},
		{Action: rules.Left, Name: names.Left, Keys: screens.Keys{fyne.KeyLeft}, Pad: screens.Pad{screens.PadLeft, screens.StickLeft}, Repeats: true},
		{Action: rules.Right, Name: names.Right, Keys: screens.Keys{fyne.KeyRight}, Pad: screens.Pad{screens.PadRight, screens.StickRight}, Repeats: true},
	}
}

func (l *lucina) Deal(seed game.Seed) game.Round { return rules.New(l.tuning, seed) }

func (l *lucina) dealFirstNight(seed game.Seed) game.Round {
	return rules.NewFirstNight(l.tuning, seed)
}

func (l *lucina) Show(round game.Round, host screens.Host) screens.View {
	return newView(l, round.(*rules.Round), host)
}

// chores are the hardest tier's making, and the longest hint on a level of it.
var chores = []screens.Chore{
	{Name: "making tier 5", Limit: time.Second, Prepare: making(5)},
	{Name: "making tier 7", Limit: time.Second, Prepare: making(rules.Tiers)},
	{Name: "a hint on tier 7", Limit: 50 * time.Millisecond, Prepare: func(seed game.Seed) func() {
		level := rules.Generate(seed, rules.Tiers)
		return func() { level.Advise(rules.Moment{Needs: level.Doses()}, nil, rules.Hint{Advice: rules.Solvable}) }
	}},
}

func making(tier int) func(game.Seed) func() {
	return func(seed game.Seed) func() { return func() { rules.Generate(seed, tier) } }
}
