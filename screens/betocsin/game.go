// Package betocsin shows Betocsin: the town, the tower, the crane and the bell, with the HUD
// and the beats.
package betocsin

import (
	"fyne.io/fyne/v2"

	rules "firstlight/game/betocsin"
	"firstlight/screens"
	"firstlight/widgets/paint"
)

type betocsin struct {
	tuning  rules.Tuning
	words   words
	colours colours
}

// words is the content of betocsin/text.toml.
type words struct {
	screens.GameWords
	Drop    string
	Watches []string
	HUD     struct {
		Courses, Perfect, Drop string
		Streak, Ring           screens.Phrase
		DropButton             string `toml:"drop_button"`
		RingButton             string `toml:"ring_button"`
	}
	Figures                    struct{ Courses, Perfects, Streak, Spare, Ring string }
	Won, Fell, Missed, Sunrise screens.Ending
	Results                    struct{ Won, Lost, One screens.Phrase }
	Endless                    struct {
		Name, Note   string
		Best, Paused screens.Phrase
	}
	Sounds  struct{ Thud, Chime, Crack, Collapse, Watch, Winch, Bell, Peal, Sunrise, Cue, Hurry string }
	Lessons struct{ Drop, Trim, Perfect, Ring screens.LessonWords }
}

// colours is the content of betocsin/look.toml.
type colours struct {
	Stone, Brick, Plinth, Timber, Rope, Iron, Bronze, Slate, Pennant, Dust, Lamp, Bird paint.Colour

	Earth, Street, Hedge paint.Colour
	Walls, Roofs, Fields []paint.Colour
}

// Load reads Betocsin's content.
func Load(content screens.Content) (screens.Game, error) {
	b := &betocsin{}
	return screens.Declare(content, screens.Kit("betocsin", &b.tuning, &b.words, &b.colours), b.declare)
}

func (b *betocsin) declare() screens.Game {
	return screens.Game{
		GameWords:  b.words.GameWords,
		Controls:   b.controls(),
		Deal:       screens.Dealing(b.tuning, rules.New),
		Save:       rules.SaveFormat,
		Describe:   b.describeResult,
		Show:       screens.Showing(b.show),
		Lessons:    b.lessons,
		Music:      &music,
		Rehearsals: b.rehearsals(),
		Variants: []screens.Variant{{
			ID: "endless", Name: b.words.Endless.Name, Note: b.words.Endless.Note,
			Deal: screens.Dealing(b.tuning, rules.NewEndless),
		}},
	}
}

func (b *betocsin) controls() []screens.Control {
	return []screens.Control{{
		Action: rules.Drop, Name: b.words.Drop,
		Keys: screens.Keys{fyne.KeySpace, fyne.KeyReturn}, Pad: screens.Pad{screens.PadSouth, screens.PadRightTrigger},
	}}
}
