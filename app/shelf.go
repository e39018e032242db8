package app

import (
	"slices"

	"firstlight/app/play"
	"firstlight/screens"
)

// shelf is the games that work, and the world behind them.
type shelf struct {
	games  []shelved
	coast  screens.Coast
	notice string
	// last is the game to put the ring on.
	last string
}

type shelved struct {
	Entry
	game  *screens.Game
	ahead *play.Ahead
	screens.Pictures
}

func (s *shelf) find(id string) (shelved, bool) {
	if i := slices.IndexFunc(s.games, func(g shelved) bool { return g.ID == id }); i >= 0 {
		return s.games[i], true
	}
	return shelved{}, false
}

// withdraw takes a game off, with a notice that says so.
func (s *shelf) withdraw(id, notice string) {
	s.games = slices.DeleteFunc(s.games, func(g shelved) bool { return g.ID == id })
	s.notice = notice
}

// reload reads every game's content again.
func (s *shelf) reload(content screens.Content) error {
	for i := range s.games {
		g := &s.games[i]
		// A round that is being dealt reads the rules that are about to change.
		g.ahead.Drop()
		load := g.game.Reload
		if load == nil {
			load = g.Load
		}
		loaded, err := load(content)
		if err != nil {
			return err
		}
		*g.game = loaded
		g.Pictures = screens.PicturesOf(content, g.ID)
	}
	return nil
}
