package input

import "firstlight/game"

// Intent is what the player meant by an event.
type Intent interface{ isIntent() }

// The intents.
type (
	// CardAction is one of the menus' actions, for the card that is up.
	CardAction struct{ game.Action }
	// CardPointer is a pointer's event on it.
	CardPointer struct{ Event }
	// Captured is the button for a binding that waits for one.
	Captured struct{ Button }
	// RawPadPressed is a press on a pad that has yet to be set up.
	RawPadPressed struct{ RawPress }
	// SkipBeat asks for the camera back.
	SkipBeat struct{}
	// PauseGame is the pause button.
	PauseGame struct{}
	// CalledAway follows the loss of the window's focus, or of the pad in use.
	CalledAway struct{}
	// GameAction is for the rules.
	GameAction struct{ game.ActionEdge }
	// BoardPointer is a pointer's event that presses nothing in play.
	BoardPointer struct{ Event }
	// BoardBack is the way back, on a board.
	BoardBack struct{}
	// MoveRing moves a HUD's ring forwards (1) or back (-1).
	MoveRing struct{ By int }
	// ToggleFullScreen fills the screen, or stops.
	ToggleFullScreen struct{}
	// ToggleSpeech turns the spoken screen on or off.
	ToggleSpeech struct{}
	// RepeatSpeech has it said again.
	RepeatSpeech struct{}
	// AskAboutSwitch follows a long hold that may be a request for one-switch play.
	AskAboutSwitch struct{}
	// StepRing moves the ring on in one-switch play.
	StepRing struct{}
)

func (CardAction) isIntent()       {}
func (CardPointer) isIntent()      {}
func (Captured) isIntent()         {}
func (RawPadPressed) isIntent()    {}
func (SkipBeat) isIntent()         {}
func (PauseGame) isIntent()        {}
func (CalledAway) isIntent()       {}
func (GameAction) isIntent()       {}
func (BoardPointer) isIntent()     {}
func (BoardBack) isIntent()        {}
func (MoveRing) isIntent()         {}
func (ToggleFullScreen) isIntent() {}
func (ToggleSpeech) isIntent()     {}
func (RepeatSpeech) isIntent()     {}
func (AskAboutSwitch) isIntent()   {}
func (StepRing) isIntent()         {}
func (ItemUse) isIntent()          {}

type intents = game.Queue[Intent]
