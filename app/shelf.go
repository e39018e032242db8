package app

import (
	"log/slog"
	"runtime/debug"
	"slices"

	"fyne.io/fyne/v2/driver/mobile"

	"firstlight/screens"
)

// shelf holds the games that work, opens them, and deals with those that fail.
type shelf struct {
	shell    *Shell
	games    []screens.Shelved
	daybreak screens.Daybreak
	notice   string
	// last is the game to put the ring on.
	last string
	// faulted is set from a game's panic until the next tick.
	faulted bool
}

func (s *shelf) stock() {
	for _, entry := range s.shell.config.Catalogue {
		s.try(entry.ID, func() {
			loaded, err := entry.Load(&s.shell.library)
			if err != nil {
				panic(err)
			}
			s.shell.controls.scheme.Add(entry.ID, loaded.About().Controls)
			// A game that cannot pose for its tile would take the shelf down with it.
			loaded.Poster(host{s.shell})
			s.shell.profile.AddGame(entry.ID, loaded.About().Save)
			s.games = append(s.games, screens.Shelved{ID: entry.ID, Game: loaded})
		})
	}
}

// try runs a game's code, and leaves the game off the shelf if that fails.
func (s *shelf) try(id string, work func()) {
	defer func() {
		if s.faulted {
			s.faulted = false
			s.withdraw(id, id)
		}
	}()
	defer s.catchFault()
	work()
}

func (s *shelf) withdraw(id, name string) {
	s.games = slices.DeleteFunc(s.games, func(g screens.Shelved) bool { return g.ID == id })
	s.notice = s.shell.words.Broken.Fill(screens.Blanks{"game": name})
}

// play opens a game at its title. Any other ID opens the shelf.
func (s *shelf) play(id, notice string) {
	shell := s.shell
	shell.controls.router.SetLive(nil)
	if shell.session != nil {
		shell.session.close()
	}
	shell.session = nil
	if i := slices.IndexFunc(s.games, func(g screens.Shelved) bool { return g.ID == id }); i >= 0 {
		s.last, s.notice = id, ""
		shell.session = newSession(shell, s.games[i], notice)
	} else {
		shell.ears.setMusic(screens.DaybreakMusic, 0)
	}
	shell.controls.rebind()
	if shell.ready {
		shell.framing.dip()
	}
}

func (s *shelf) page() screens.Page {
	var leave func()
	if phone, is := s.shell.app.Driver().(mobile.Driver); is {
		leave = phone.GoBack
	}
	return screens.Cards{Desk: host{s.shell}}.Shelf(s.games, s.shell.standing, s.notice, leave)
}

// catchFault is deferred around a game's code. It may run while Fyne is painting, so it
// leaves the mending to the next tick.
func (s *shelf) catchFault() {
	if s.shell.config.Strict {
		return
	}
	if cause := recover(); cause != nil {
		slog.Error("a game failed", "game", s.last, "cause", cause, "stack", string(debug.Stack()))
		s.faulted = true
	}
}

// mend returns a game that has panicked to its title. One that fails again before it has
// left that title cannot be played, and goes off the shelf.
func (s *shelf) mend() {
	session := s.shell.session
	faulted := s.faulted
	if s.faulted = false; !faulted || session == nil {
		return
	}
	if session.notice == "" {
		s.play(session.id, s.shell.words.Fault)
		return
	}
	s.withdraw(session.id, session.about.Name)
	s.play("", "")
}
