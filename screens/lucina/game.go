// Package lucina shows Lucina: the lamp room, the lens and the table, with the HUD and the beats.
package lucina

import (
	"errors"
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
	return errors.Join(
		content.Load("lucina/tuning.toml", &l.tuning),
		content.Load("lucina/text.toml", &l.words),
		content.Load("lucina/look.toml", &l.colours),
	)
}

func (l *lucina) About() screens.About {
	w := &l.words
	return screens.About{
		Name: w.Name, Tagline: w.Tagline, Begin: w.Begin, Script: w.Script, Music: music, Marks: w.Marks.All(),
		Beats: l.rehearsals(), Controls: l.controls(), Blank: func() game.Round { return new(rules.Round) },
		Introduction: firstNight,
		Variants:     []screens.Variant{{ID: firstNight, Name: w.FirstNight.Name, Note: w.FirstNight.Note, Deal: l.dealFirstNight}},
		Chores:       chores,
	}
}

func (l *lucina) controls() []screens.Control {
	type keys = []fyne.KeyName
	type pad = []screens.PadButton
	names := &l.words.Controls
	return []screens.Control{
		{Action: rules.Turn, Name: names.Turn, Keys: keys{fyne.KeySpace}, Pad: pad{screens.PadSouth}},
		{Action: rules.Shutter, Name: names.Shutter, Keys: keys{fyne.KeyReturn}, Pad: pad{screens.PadWest}},
		{Action: rules.Undo, Name: names.Undo, Keys: keys{fyne.KeyU, fyne.KeyBackspace}, Pad: pad{screens.PadEast}},
		{Action: rules.AskHint, Name: names.Hint, Keys: keys{fyne.KeyH}, Pad: pad{screens.PadNorth}},
		{Action: rules.Next, Name: names.Next, Keys: keys{fyne.KeyTab}, Pad: pad{screens.PadRightBumper}, Repeats: true},
		{Action: rules.Up, Name: names.Up, Keys: keys{fyne.KeyUp}, Pad: pad{screens.PadUp, screens.StickUp}, Repeats: true},
		{Action: rules.Down, Name: names.Down, Keys: keys{fyne.KeyDown}, Pad: pad{screens.PadDown, screens.StickDown}, Repeats: true},
		{Action: rules.Left, Name: names.Left, Keys: keys{fyne.KeyLeft}, Pad: pad{screens.PadLeft, screens.StickLeft}, Repeats: true},
		{Action: rules.Right, Name: names.Right, Keys: keys{fyne.KeyRight}, Pad: pad{screens.PadRight, screens.StickRight}, Repeats: true},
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
