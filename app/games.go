package app

import (
	"cmp"
	"log/slog"
	"runtime/debug"

	"firstlight/app/play"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/screens"
)

// loadGame puts a game on the shelf, unless it fails to load.
func (s *Shell) loadGame(entry Entry) {
	defer func() {
		if s.faulted {
			s.faulted = false
			s.withdraw(entry.ID, entry.ID)
		}
	}()
	defer s.recoverGame()
	loaded, err := entry.Load(&s.library)
	if err != nil {
		panic(err)
	}
	pictures := screens.PicturesOf(&s.library, entry.ID)
	s.scheme.Add(entry.ID, loaded.Controls)
	s.profile.AddGame(entry.ID, loaded.Save)
	s.shelf.games = append(s.shelf.games, shelved{Entry: entry, game: &loaded, ahead: new(play.Ahead), Pictures: pictures})
}

func (s *Shell) withdraw(id, name string) {
	s.shelf.withdraw(id, s.context.Words.Broken.Fill(screens.Blanks{"game": name}))
}

// openGame opens a game at its title. Any other ID opens the shelf.
func (s *Shell) openGame(id, notice string) {
	s.closeGame()
	if s.display.painted {
		s.display.fade.coverCut()
	}
	entry, found := s.shelf.find(id)
	if !found {
		s.sound.SetMusic(screens.DaybreakMusic, 0)
		s.applyBindings()
		return
	}
	declared := entry.game
	s.shelf.last = id
	s.shelf.notice = ""
	s.open = &openGame{id: id, game: declared, notice: notice, pictures: entry.Pictures}
	s.applyBindings()
	s.readScript()

	setup := play.Setup{
		Profile: s.profile, Counts: s.config.counts(), Seed: s.config.Seed, Today: s.today,
		Autoplay: s.config.Autoplay, Pilot: s.config.Pilot, Ahead: entry.ahead,
	}
	s.open.Session = play.Open(s.rules(), setup, s.playOptions(), declared.Usual(s.profile.Record(id)))
	if rehearsal, found := declared.Rehearsal(s.config.Rehearse); found {
		s.open.Rehearse(rehearsal.Pose)
	}
	s.sound.SetMusic(*cmp.Or(declared.Music, &screens.DaybreakMusic), s.open.Ledger.Seed)
}

func (s *Shell) readScript() {
	script := s.open.game.Script
	s.observe(trace.ScriptRead{Lines: len(script), Voiced: s.sound.SetScript(s.config.Voices, s.open.id, script)})
}

func (s *Shell) rules() play.Rules {
	return rulesOf(s.open.id, s.open.game, s.library.RulesEdited(s.open.id))
}

func (s *Shell) closeGame() {
	if g := s.open; g != nil && g.Session != nil && g.InBeat() {
		s.observe(trace.BeatChanged{})
	}
	s.open = nil
	s.display.showHUD(screens.HUD{})
	s.sound.Speak("")
}

func (s *Shell) today() game.Seed { return screens.SeedOfDay(s.config.Now()) }

// recoverGame is deferred around a game's code. It may run while Fyne is painting, so it leaves
// the reopening to the next tick.
func (s *Shell) recoverGame() {
	if s.config.Strict {
		return
	}
	if cause := recover(); cause != nil {
		slog.Error("a game failed", "game", s.shelf.last, "cause", cause, "stack", string(debug.Stack()))
		s.faulted = true
	}
}

// reopenAfterPanic returns a game that has panicked to its title. One that fails again before it
// has left that title cannot be played, and goes off the shelf.
func (s *Shell) reopenAfterPanic() {
	if !s.faulted {
		return
	}
	s.faulted = false
	s.commands.Clear()
	s.input.Intents.Clear()
	s.queue.DropPresses()
	switch g := s.open; {
	case g == nil:
	case g.notice == "":
		s.openGame(g.id, s.context.Words.Fault)
	default:
		s.withdraw(g.id, g.game.Name)
		s.openGame("", "")
	}
	s.dispatch()
}

// dealAhead uses the time that cards are up, since dealing when asked would stop the frames.
func (s *Shell) dealAhead() {
	if s.cards.Card == nil || !s.display.painted {
		return
	}
	for _, g := range s.shelf.games {
		if g.game.SlowToDeal && (s.open == nil || s.open.id == g.ID) {
			g.ahead.Prepare(g.game.Deal, s.config.Seed)
		}
	}
}
