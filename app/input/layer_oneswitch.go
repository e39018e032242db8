package input

import (
	"time"

	"firstlight/game"
	"firstlight/screens"
)

const (
	// A hold this long pauses, or goes back. It is longer than any crouch that a press and a hold might start.
	longHold = 1500 * time.Millisecond
	// Before play, a hold this long asks whether to turn one-switch play on.
	offerHold = 3 * time.Second
)

// oneSwitchLayer makes every button the same button. On a card or a board the ring steps by itself
// and a release chooses. An action game gets the press at once.
type oneSwitchLayer struct {
	// button is down, and has been for held. It is spent once it has done all that it will.
	button      Button
	down, spent bool
	held        time.Duration
	// The ring has been on stop for dwelt. It is stepping from being told to until it has.
	stop     Stop
	dwelt    time.Duration
	stepping bool
	// asker is the button whose long hold raised the question. It alone is the switch while that is up.
	asker Button
}

func (l *oneSwitchLayer) isOn(now *State) bool {
	return now.Options.OneSwitch || now.AsksSwitch && l.asker != Button{}
}

func (l *oneSwitchLayer) take(e Event, now *State, out *intents) bool {
	switch {
	case e.Kind == Down && e.Button != SystemBack:
		return l.press(e.Button, now, out)
	case e.Kind == Up && e.Button == l.button:
		l.release(now, out)
	case e.Kind == Lost && e.Button == l.button:
		l.down = false
	}
	return false
}

// press times every hold, since a long one may be a request for one-switch play.
func (l *oneSwitchLayer) press(button Button, now *State, out *intents) (taken bool) {
	if button != l.asker {
		l.asker = Button{}
	}
	l.button = button
	l.down = true
	l.held = 0
	l.spent = now.Top == Beat || now.Guarded
	if !l.isOn(now) {
		return false
	}
	l.stop = now.Stop
	switch {
	case now.Top == Beat:
		out.Push(SkipBeat{})
	case now.Top == Play && !now.HasRing:
		out.Push(gameAction(game.Pressed, game.Switch))
	}
	return true
}

func (l *oneSwitchLayer) release(now *State, out *intents) {
	chosen := l.down && !l.spent && l.isOn(now) && l.stop == now.Stop
	l.down = false
	if !chosen {
		return
	}
	l.dwelt = 0
	switch {
	case now.Top == Card:
		out.Push(CardAction{Confirm})
	case now.Top == Play && now.HasRing:
		takeStop(l.stop.Action, out)
	}
}

// tick is told if the hold is one that is moving the ring, and so asks for nothing.
func (l *oneSwitchLayer) tick(elapsed time.Duration, now *State, repeating bool, out *intents) {
	switch {
	case l.down:
		l.held += min(elapsed, game.Stall)
		if !l.spent {
			l.hold(now, repeating, out)
		}
	case l.isOn(now):
		l.scan(elapsed, now, out)
	}
}

func (l *oneSwitchLayer) hold(now *State, repeating bool, out *intents) {
	on := l.isOn(now)
	switch {
	case on && l.held >= longHold && now.Top == Card:
		out.Push(CardAction{Back})
	case on && l.held >= longHold:
		out.Push(PauseGame{})
	case !on && l.held >= offerHold && now.OffersSwitch && !repeating:
		l.asker = l.button
		out.Push(AskAboutSwitch{})
	default:
		return
	}
	l.spent = true
}

// scan moves the ring on. It gives a new card time to be read, and waits for speech to end.
func (l *oneSwitchLayer) scan(elapsed time.Duration, now *State, out *intents) {
	if now.Stop != l.stop && !l.stepping {
		l.dwelt = -screens.LateGuard
	}
	l.stop = now.Stop
	l.dwelt += elapsed
	l.stepping = l.dwelt >= time.Duration(now.Options.RingTime)*time.Second/10 && !now.SpeechBusy
	if l.stepping {
		l.dwelt = 0
		out.Push(StepRing{})
	}
}
