package screens

import (
	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/screens/sound"
)

// Command is something that a view or a card wants done.
type Command interface{ isCommand() }

// Commands wait for the shell, which carries them out in order as soon as their sender returns.
// Those of a posed view are never collected.
type Commands struct{ game.Queue[Command] }

// What a view may ask for.
type (
	// Say speaks a line of the script without taking the camera.
	Say struct{ Key string }
	// Hush cuts off the line that is being said, and drops any that wait.
	Hush struct{}
	// Tell gives words to a player who has the screen spoken.
	Tell struct{ Text string }
	// Stage queues a beat that no phase calls for. The round waits while it plays.
	Stage struct{ Beat string }
	// Sound plays an effect.
	Sound struct{ sound.Effect }
	// Press sends the rules an action.
	Press struct{ game.Press }
	// Redraw makes the card that is up again.
	Redraw struct{}
)

// What a card may ask for as well.
type (
	// Ask sends the rules a request. Cards never set a phase themselves.
	Ask struct{ game.Request }
	// Begin starts a round from the title. It asks first about any waiting round that is not given up.
	Begin struct {
		game.Choice
		// Label is that of the line that was chosen.
		Label   string
		GivenUp []Waiting
	}
	// Continue takes up a waiting round.
	Continue struct{ Waiting }
	// OpenCard lays a card over the one that is up.
	OpenCard struct{ Page MakePage }
	// CloseCard takes it off again.
	CloseCard struct{}
	// MenuSound is the sound of a card being worked.
	MenuSound uint8
	// SetOptions applies and saves them.
	SetOptions struct{ prefs.Options }
	// ResetBindings undoes all remapping, and forgets the pads that have been set up.
	ResetBindings struct{}
	// OpenContent fills the content folder with examples and shows it. Done gets the cause of any failure.
	OpenContent struct{ Done func(failure string) }
	// OpenGame opens a game at its title or, with no ID, the shelf. Line names the one to have the ring.
	OpenGame struct{ ID, Line string }
	// Quit ends the program or, on a phone, leaves it.
	Quit struct{}
)

// The sounds of cards.
const (
	RingMoved MenuSound = iota
	Chosen
	WentBack
	// FirstAward is that of a mark. The two sounds after it are those of a second and a third.
	FirstAward
)

// Effect makes the sound.
func (m MenuSound) Effect(foley sound.Foley) sound.Effect {
	switch {
	case m == RingMoved:
		return foley.Tick()
	case m >= FirstAward:
		return foley.Award(int(m - FirstAward))
	}
	return foley.Chime(m == Chosen)
}

func (Say) isCommand()           {}
func (Hush) isCommand()          {}
func (Tell) isCommand()          {}
func (Stage) isCommand()         {}
func (Sound) isCommand()         {}
func (Press) isCommand()         {}
func (Redraw) isCommand()        {}
func (Ask) isCommand()           {}
func (Begin) isCommand()         {}
func (Continue) isCommand()      {}
func (OpenCard) isCommand()      {}
func (CloseCard) isCommand()     {}
func (MenuSound) isCommand()     {}
func (SetOptions) isCommand()    {}
func (ResetBindings) isCommand() {}
func (OpenContent) isCommand()   {}
func (OpenGame) isCommand()      {}
func (Quit) isCommand()          {}
