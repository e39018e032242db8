package screens

import (
	"errors"

	"firstlight/game/stage"
)

// GameWords are what every game's text.toml has.
type GameWords struct {
	Name, Tagline, Begin string
	Paused               Phrase
	Marks                MarkWords
	Script               stage.Script
}

// MarkWords names the three marks.
type MarkWords struct{ Finish, Skill, Mastery string }

// All returns them in order.
func (m MarkWords) All() [3]string { return [3]string{m.Finish, m.Skill, m.Mastery} }

// LoadKit reads the three files that every game has in its folder.
func LoadKit[Tuning, Words, Colours any](content Content, id string, tuning *Tuning, words *Words, colours *Colours) error {
	return errors.Join(content.Load(id+"/tuning.toml", tuning), content.Load(id+"/text.toml", words), content.Load(id+"/look.toml", colours))
}
