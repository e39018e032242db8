package app

import (
	"time"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

const (
	// A hold this long pauses, or goes back. It is longer than any crouch that a press and a hold might start.
	longHold = 1500 * time.Millisecond
	// Before play, a hold this long asks whether to turn one-switch play on.
	offerHold = 3 * time.Second
)

// oneSwitch makes every button the same button. On a card or a board the ring steps by itself and
// a release chooses. An action game gets the press at once.
type oneSwitch struct {
	*controls
	// button is down, and has been for held. It is spent once it has done all that it will.
	button      input.Button
	down, spent bool
	held        time.Duration
	// dwelt is how long the ring has been on its stop.
	dwelt time.Duration
	stop  stop
	// asker is the button whose long hold raised the question. It alone is the switch while that is up.
	asker input.Button
}

// stop is where the ring is.
type stop struct {
	card, line string
	press      game.Press
}

func (o *oneSwitch) on() bool { return o.shell.options.OneSwitch || o.asking() }

func (o *oneSwitch) asking() bool {
	return o.asker != input.Button{} && o.shell.deck.page.ID == "switch"
}

func (o *oneSwitch) scanned() screens.Scanned {
	scanned, _ := o.shell.liveHUD().(screens.Scanned)
	return scanned
}

func (o *oneSwitch) card() *widgets.Card { return o.shell.deck.card }

// takes reports whether a press is the switch's. Either way it times the hold.
func (o *oneSwitch) takes(button input.Button) bool {
	if button != o.asker {
		o.asker = input.Button{}
	}
	o.button, o.down, o.spent, o.held = button, true, false, 0
	switch live := o.router.Live(); {
	case !o.on():
		return false
	case live == o.maps.Beat:
		o.spent = true
		o.Pressed(game.Press{Action: input.Skip})
	case live == o.maps.Play && o.scanned() == nil:
		o.Pressed(game.Press{Action: game.Switch})
	case live == o.maps.Card && !o.shell.deck.listening():
		o.spent = true
	}
	o.stop = o.now()
	return true
}

func (o *oneSwitch) release(button input.Button) {
	chosen := o.down && !o.spent && button == o.button && o.on() && o.stop == o.now()
	if o.down = o.down && button != o.button; !chosen {
		return
	}
	o.dwelt = 0
	if live := o.router.Live(); live == o.maps.Card {
		o.Pressed(game.Press{Action: input.Confirm})
	} else if live == o.maps.Play && o.scanned() != nil {
		o.Pressed(o.stop.press)
	}
}

func (o *oneSwitch) now() (now stop) {
	if card := o.card(); card != nil {
		now.card, now.line = o.shell.deck.page.ID, card.Ring().ID
	} else if scanned := o.scanned(); scanned != nil {
		now.press = scanned.Ringed()
	}
	return now
}

func (o *oneSwitch) tick(elapsed time.Duration) {
	switch {
	case o.down:
		o.hold(elapsed)
	case o.on() && !o.shell.away:
		o.scan(elapsed)
	}
}

func (o *oneSwitch) hold(elapsed time.Duration) {
	o.held += min(elapsed, game.Stall)
	switch page := o.shell.deck.page.ID; {
	case o.spent:
	case o.on() && o.held >= longHold:
		o.spent = true
		if live := o.router.Live(); live == o.maps.Card {
			o.Pressed(game.Press{Action: input.Back})
		} else if live == o.maps.Play {
			o.Pressed(game.Press{Action: input.Pause})
		}
	case !o.on() && o.held >= offerHold && (page == "shelf" || page == "title") && !o.router.Repeating() && !o.card().Dragging():
		o.spent = true
		o.card().PointerLost(widgets.Pointer{})
		o.asker = o.button
		o.shell.deck.open(func() screens.Page { return screens.Cards{Desk: host{o.shell}}.SwitchQuestion(o.agree) })
	}
}

// scan moves the ring on. It waits for a card to be readable, and for speech to end.
func (o *oneSwitch) scan(elapsed time.Duration) {
	if now := o.now(); now != o.stop {
		o.stop, o.dwelt = now, -lateGuard
	}
	if o.dwelt += elapsed; o.dwelt < time.Duration(o.shell.options.RingTime)*time.Second/10 || o.shell.narrator.busy() {
		return
	}
	if card := o.card(); card != nil {
		if !card.ReadOn() {
			card.Step(1)
		}
	} else if scanned := o.scanned(); scanned != nil {
		scanned.StepRing()
	}
	o.stop, o.dwelt = o.now(), 0
}

func (o *oneSwitch) agree() {
	o.shell.deck.close()
	options := o.shell.options
	options.OneSwitch = true
	o.shell.SetOptions(options)
	o.shell.notices.tell(o.shell.words.Switch.IsOn)
}
