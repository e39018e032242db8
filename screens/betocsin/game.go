// Package betocsin shows Betocsin: the town, the tower, the crane and the bell, with the HUD
// and the beats.
package betocsin

import (
	"errors"

	"fyne.io/fyne/v2"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/stage"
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
	Name, Tagline, Begin, Drop string
	Watches                    []string
	Paused                     screens.Phrase
	HUD                        struct {
		Courses, Perfect, Drop string
		Streak, Ring           screens.Phrase
		DropButton             string `toml:"drop_button"`
		RingButton             string `toml:"ring_button"`
	}
	Figures                    struct{ Courses, Perfects, Streak, Spare, Ring string }
	Won, Fell, Missed, Sunrise screens.Ending
	Marks                      screens.MarkWords
	Results                    struct{ Won, Lost, One screens.Phrase }
	Endless                    struct {
		Name, Note   string
		Best, Paused screens.Phrase
	}
	Sounds  struct{ Thud, Chime, Crack, Collapse, Watch, Winch, Bell, Peal, Sunrise, Cue, Hurry string }
	Lessons struct{ Drop, Trim, Perfect, Ring screens.LessonWords }
	Script  stage.Script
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
	return b, b.Reload(content)
}

func (b *betocsin) Reload(content screens.Content) error {
	return errors.Join(
		content.Load("betocsin/tuning.toml", &b.tuning),
		content.Load("betocsin/text.toml", &b.words),
		content.Load("betocsin/look.toml", &b.colours),
	)
}

func (b *betocsin) About() screens.About {
	return screens.About{
		Name: b.words.Name, Tagline: b.words.Tagline, Begin: b.words.Begin,
		Script: b.words.Script, Music: music, Beats: b.rehearsals(),
		Marks: b.words.Marks.All(),
		Variants: []screens.Variant{{
			ID: "endless", Name: b.words.Endless.Name, Note: b.words.Endless.Note,
			Deal: func(seed game.Seed) game.Round { return rules.NewEndless(b.tuning, seed) },
		}},
		Blank: func() game.Round { return new(rules.Round) },
		Controls: []screens.Control{{
			Action: rules.Drop, Name: b.words.Drop,
			Keys: []fyne.KeyName{fyne.KeySpace, fyne.KeyReturn}, Pad: []screens.PadButton{screens.PadSouth, screens.PadRightTrigger},
		}},
	}
}

func (b *betocsin) Deal(seed game.Seed) game.Round { return rules.New(b.tuning, seed) }

func (b *betocsin) Show(round game.Round, host screens.Host) screens.View {
	return newView(b, round.(*rules.Round), host)
}
