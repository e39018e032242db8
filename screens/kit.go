package screens

import (
	"errors"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/widgets/art"
)

// Content is the files that a game is made of, with the player's edits.
type Content interface {
	// Load reads a TOML file such as "betocsin/text.toml" into a struct.
	Load(path string, into any) error
	// Picture reads an SVG file such as "madcaps/pictures/runner.svg".
	Picture(path string) (*art.Picture, error)
	// LatePicture reads one only when it is wanted, and gives nil if there is no such file.
	LatePicture(path string) func() *art.Picture
}

// GameWords are what every game's text.toml has.
type GameWords struct {
	// Begin labels the line of the title card that starts a round.
	Name, Tagline, Begin string
	// Paused is for the game's own use, in saying where a round stands.
	Paused Phrase
	Marks  MarkWords
	// Script is what its characters say, if anything.
	Script stage.Script
}

// MarkWords names the three marks.
type MarkWords struct{ Finish, Skill, Mastery string }

// All returns them in order.
func (m MarkWords) All() [3]string { return [3]string{m.Finish, m.Skill, m.Mastery} }

// Declare reads a game's content and returns its declaration, which can do both again after an edit.
func Declare(content Content, read func(Content) error, declare func() Game) (Game, error) {
	if err := read(content); err != nil {
		return Game{}, err
	}
	declared := declare()
	declared.Reload = func(content Content) (Game, error) { return Declare(content, read, declare) }
	return declared, nil
}

// Kit returns the reading of the three files that a game usually has in its folder.
func Kit[Tuning, Words, Colours any](id string, tuning *Tuning, words *Words, colours *Colours) func(Content) error {
	return func(content Content) error {
		return errors.Join(
			content.Load(id+"/tuning.toml", tuning),
			content.Load(id+"/text.toml", words),
			content.Load(id+"/look.toml", colours),
		)
	}
}

// Dealing makes [Game.Deal] of the rules' own constructor.
func Dealing[Tuning any, Round game.Round](tuning Tuning, deal func(Tuning, game.Seed) Round) func(game.Seed) game.Round {
	return func(seed game.Seed) game.Round { return deal(tuning, seed) }
}

// Showing makes [Game.Show] of a function that takes the rules' own type of round.
func Showing[Round game.Round](show func(Round, *Context, *Commands) View) func(game.Round, *Context, *Commands) View {
	return func(round game.Round, ctx *Context, out *Commands) View { return show(round.(Round), ctx, out) }
}

// Pictures are a game's landmark on the shelf, and the covers of its title and of a win. Each gives nil if it has no such file.
type Pictures struct{ Landmark, Cover, Won func() *art.Picture }

// PicturesOf finds them in a game's folder.
func PicturesOf(content Content, id string) Pictures {
	named := func(name string) func() *art.Picture { return content.LatePicture(id + "/pictures/" + name) }
	return Pictures{Landmark: named("landmark.svg"), Cover: named("cover.svg"), Won: named("won.svg")}
}
