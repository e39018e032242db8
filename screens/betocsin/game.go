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
	Name    string         `toml:"name"`
	Tagline string         `toml:"tagline"`
	Begin   string         `toml:"begin"`
	Drop    string         `toml:"drop"`
	Watches []string       `toml:"watches"`
	Paused  screens.Phrase `toml:"paused"`
	HUD     struct {
		Courses string         `toml:"courses"`
		Perfect string         `toml:"perfect"`
		Streak  screens.Phrase `toml:"streak"`
		Drop    screens.Phrase `toml:"drop"`
		Ring    screens.Phrase `toml:"ring"`
		Swing   string         `toml:"swing"`
		Tolls   screens.Phrase `toml:"tolls"`
	} `toml:"hud"`
	Figures struct {
		Courses  string `toml:"courses"`
		Perfects string `toml:"perfects"`
		Streak   string `toml:"streak"`
		Spare    string `toml:"spare"`
		Ring     string `toml:"ring"`
	} `toml:"figures"`
	Won     ending       `toml:"won"`
	Fell    ending       `toml:"fell"`
	Missed  ending       `toml:"missed"`
	Sunrise ending       `toml:"sunrise"`
	Script  stage.Script `toml:"script"`
}

type ending struct {
	Title string         `toml:"title"`
	Note  screens.Phrase `toml:"note"`
}

// colours is the content of betocsin/look.toml.
type colours struct {
	Stone   paint.Colour   `toml:"stone"`
	Brick   paint.Colour   `toml:"brick"`
	Plinth  paint.Colour   `toml:"plinth"`
	Timber  paint.Colour   `toml:"timber"`
	Rope    paint.Colour   `toml:"rope"`
	Iron    paint.Colour   `toml:"iron"`
	Bronze  paint.Colour   `toml:"bronze"`
	Slate   paint.Colour   `toml:"slate"`
	Pennant paint.Colour   `toml:"pennant"`
	Dust    paint.Colour   `toml:"dust"`
	Lamp    paint.Colour   `toml:"lamp"`
	Bird    paint.Colour   `toml:"bird"`
	Earth   paint.Colour   `toml:"earth"`
	Street  paint.Colour   `toml:"street"`
	Hedge   paint.Colour   `toml:"hedge"`
	Walls   []paint.Colour `toml:"walls"`
	Roofs   []paint.Colour `toml:"roofs"`
	Fields  []paint.Colour `toml:"fields"`
}

// Load reads Betocsin's content.
func Load(content screens.Content) (screens.Game, error) {
	b := &betocsin{}
	return b, errors.Join(
		content.Load("betocsin/tuning.toml", &b.tuning),
		content.Load("betocsin/text.toml", &b.words),
		content.Load("betocsin/look.toml", &b.colours),
	)
}

func (b *betocsin) About() screens.About {
	return screens.About{
		Name: b.words.Name, Tagline: b.words.Tagline, Begin: b.words.Begin, Script: b.words.Script,
		Controls: []screens.Control{
			{Action: rules.Drop, Name: b.words.Drop, Keys: []fyne.KeyName{fyne.KeySpace, fyne.KeyReturn}},
		},
	}
}

func (b *betocsin) Deal(seed game.Seed) game.Round { return rules.New(b.tuning, seed) }

func (b *betocsin) Show(round game.Round, host screens.Host) screens.View {
	return newView(b, round.(*rules.Round), host)
}
