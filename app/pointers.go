package app

import (
	"strconv"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// pointers gives the mouse and fingers to the beat, the card or the game. Play acts on the
// press, and cards on the release.
type pointers struct{ *controls }

func buttonOf(p widgets.Pointer) input.Button {
	switch p.Tip {
	case widgets.RightMouse:
		return input.RightMouse
	case widgets.Finger:
		return input.Button{Device: input.Screen, Name: strconv.Itoa(p.ID)}
	default:
		return input.LeftMouse
	}
}

// PointerDown implements [widgets.Pointing].
func (c pointers) PointerDown(p widgets.Pointer) {
	defer c.shell.shelf.catchFault()
	shell, button := c.shell, buttonOf(p)
	c.used(button.Device)
	if shell.narrator.urgent = true; c.oneSwitch.takes(button) {
		return
	}
	shell.deck.listening()
	if c.ignored = (input.Button{}); c.doubles.IsSecondHalf(p.At) {
		c.ignored = button
		return
	}
	c.doubles.Clicked(p.At)
	switch live := c.router.Live(); {
	case p.Tip == widgets.RightMouse:
		c.router.Down(button)
	case live == c.maps.Beat:
		c.router.DownAs(button, game.Press{Action: input.Skip})
	case live != nil && shell.pip.Pip.Visible() && widgets.Holds(shell.pip.Pip, p.At):
		c.router.DownAs(button, game.Press{Action: input.Pause})
	case shell.deck.listening():
		shell.deck.card.PointerDown(p)
	case live != c.maps.Play:
	default:
		if press, acts := shell.session.hud.PressAt(p.At); acts {
			c.router.DownAs(button, press)
		} else if board := c.target(); board != nil {
			board.PointerDown(p)
		}
	}
}

// target is the card that is up or, in play, a HUD that is a board. It may be nil.
func (c pointers) target() widgets.Pointing {
	if deck := &c.shell.deck; deck.card != nil {
		return deck.card
	}
	if board, is := c.shell.liveHUD().(screens.Board); is {
		return board
	}
	return nil
}

// PointerMoved implements [widgets.Pointing].
func (c pointers) PointerMoved(p widgets.Pointer) {
	defer c.shell.shelf.catchFault()
	// A press that slides on to another control is taken back.
	if held, is := c.router.HeldBy(buttonOf(p)); is && held != input.Pause && c.shell.liveHUD() != nil {
		if under, acts := c.shell.liveHUD().PressAt(p.At); acts && under.Action != held {
			c.router.Lose(buttonOf(p))
		}
	}
	if target := c.target(); target != nil {
		target.PointerMoved(p)
	}
}

// PointerUp implements [widgets.Pointing].
func (c pointers) PointerUp(p widgets.Pointer) {
	defer c.shell.shelf.catchFault()
	c.Up(buttonOf(p))
	if c.ignored == buttonOf(p) {
		return
	}
	if c.shell.deck.card != nil && c.shell.deck.card.Pressed() {
		c.doubles.Clicked(p.At)
	}
	if target := c.target(); target != nil && c.shell.deck.settled() {
		target.PointerUp(p)
	}
}

// PointerLost implements [widgets.Pointing].
func (c pointers) PointerLost(p widgets.Pointer) {
	defer c.shell.shelf.catchFault()
	c.router.Lose(buttonOf(p))
	c.oneSwitch.down = c.oneSwitch.down && c.oneSwitch.button != buttonOf(p)
	if target := c.target(); target != nil {
		target.PointerLost(p)
	}
}

// Scrolled implements [widgets.Pointing].
func (c pointers) Scrolled(points float32) {
	defer c.shell.shelf.catchFault()
	if target := c.target(); target != nil {
		target.Scrolled(points)
	}
}
