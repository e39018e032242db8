package input

import (
	"time"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/widgets"
)

// Top is what has the player's controls.
type Top uint8

// A card stands play down, and a beat stands both down.
const (
	Nothing Top = iota
	Card
	Beat
	Play
)

// State is all that the layers know of the screen.
type State struct {
	Top     Top
	Options prefs.Options
	// Changes counts the times that a card has gone up or come down.
	Changes int
	// Pip is the pause pip, while it is shown.
	Pip fyne.CanvasObject
	// SpeechBusy is set while the screen is being spoken.
	SpeechBusy bool
	// Stop is where the ring is, on a card or a HUD.
	Stop Stop

	// Guarded is set while a card is not yet taking input.
	Guarded bool
	// These are what the card is for, as in its page.
	Capturing, OffersSwitch, AsksSwitch bool

	// PressAt is the HUD's. GoesBack is set if that has a way back, and HasRing if it has a ring.
	PressAt           func(fyne.Position) (game.Press, bool)
	GoesBack, HasRing bool
	// OnControl is set once that ring has been moved to a control. NextPiece is the action that moves it among pieces.
	OnControl bool
	NextPiece game.Action
}

// Stop is a line of a card, or an action of a HUD.
type Stop struct {
	Card, Line string
	Action     game.Action
}

func (s *State) onPip(e Event) bool {
	return e.Kind == Down && e.Pointer != nil && s.Pip != nil && widgets.Contains(s.Pip, e.Pointer.At)
}

// layer takes an event, and reports true, or leaves it to those below.
type layer interface {
	take(e Event, now *State, out *intents) bool
}

// Stack is the layers. What they make of events waits in Intents.
type Stack struct {
	Intents game.Queue[Intent]
	Hands   Hands
	// Away is set while another window has the focus.
	Away bool
	// PadAway is set from the loss of the pad in use, during a beat, until the player is back.
	PadAway bool

	top         Top
	layers      []layer
	shortcut    shortcutLayer
	oneSwitch   oneSwitchLayer
	capture     captureLayer
	doubleClick doubleClickLayer
	card        cardLayer
	beat        beatLayer
	focus       focusLayer
	play        playLayer
}

// NewStack returns the layers, with no bindings.
func NewStack(phone bool) *Stack {
	s := &Stack{Hands: Hands{Phone: phone}}
	// One switch is above remapping, or its player could never leave that card.
	s.layers = []layer{&s.shortcut, &s.oneSwitch, &s.capture, &s.doubleClick, &s.card, &s.beat, &s.focus, &s.play}
	return s
}

// SetMaps follows a change of game or of bindings.
func (s *Stack) SetMaps(maps Maps) {
	s.letGo()
	s.shortcut.maps = maps
	s.focus.maps = maps
	s.card.bindings = maps.Card
	s.beat.bindings = maps.Beat
	s.play.bindings = maps.Play
}

// Handle sends an event down the layers.
func (s *Stack) Handle(e Event, now *State) {
	s.follow(now)
	if s.notePresence(e, now) {
		return
	}
	for _, layer := range s.layers {
		if layer.take(e, now, &s.Intents) {
			return
		}
	}
}

// Tick lets time pass, for all that repeats, scans or times out.
func (s *Stack) Tick(elapsed time.Duration, now *State) {
	s.follow(now)
	s.Hands.Tick(elapsed)
	s.doubleClick.tick(elapsed)
	s.capture.tick(elapsed, now, &s.Intents)
	s.card.tick(elapsed, &s.Intents)
	s.play.tick(elapsed, &s.Intents)
	if !s.Away {
		s.oneSwitch.tick(elapsed, now, s.card.holds.repeating(), &s.Intents)
	}
}

// AppendHeld adds the actions that are held down in play.
func (s *Stack) AppendHeld(actions []game.Action) []game.Action {
	for _, h := range s.play.holds {
		actions = append(actions, h.action)
	}
	return actions
}

// Tap presses one of a game's controls, and lets it go.
func (s *Stack) Tap(action game.Action) { takeStop(action, &s.Intents) }

// Scanning reports whether the ring is stepping by itself.
func (s *Stack) Scanning(now *State) bool { return s.oneSwitch.isOn(now) }

// follow cancels whatever is held when the controls change hands, so that the press which
// closes a card can never also act in the game.
func (s *Stack) follow(now *State) {
	if now.Top != s.top {
		s.top = now.Top
		s.letGo()
	}
}

func (s *Stack) letGo() {
	s.card.holds = nil
	s.play.cancelAll(&s.Intents)
}

// notePresence keeps track of whether the player is there, and with what. It takes the events that say only that.
func (s *Stack) notePresence(e Event, now *State) (taken bool) {
	switch e.Kind {
	case FocusLost:
		s.Away = true
		s.interrupt()
	case FocusGained:
		s.Away = false
	case PadLost:
		if s.Hands.Last == Gamepad {
			s.interrupt()
			s.PadAway = now.Top == Beat
		}
	case RawPressed:
		if !s.Away {
			s.Intents.Push(RawPadPressed{*e.Raw})
		}
	case ItemUsed:
		if e.Use.Verb == PressItem {
			s.notePress(Reader)
		}
		s.Intents.Push(*e.Use)
	case Moved:
		s.Hands.PointerIdle = false
		return false
	case PadPlugged:
		s.Hands.Used(Gamepad)
		s.PadAway = false
	case Down:
		// Pads are read whichever window has the focus. Anything else proves that ours does.
		if s.Away && e.Button.Device == Gamepad {
			return true
		}
		s.notePress(e.Button.Device)
		return false
	default:
		return false
	}
	return true
}

func (s *Stack) notePress(device Device) {
	s.Hands.Used(device)
	s.Away = false
	s.PadAway = false
}

func (s *Stack) interrupt() {
	s.letGo()
	s.shortcut.modifiers = nil
	s.oneSwitch.down = false
	s.Intents.Push(CalledAway{})
}
