package app

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// A press this soon after a beat was meant to skip it, and does not act in the game.
const skipEcho = 300 * time.Millisecond

// controls takes every button, and gives it to the beat, the card or the game.
type controls struct {
	shell     *Shell
	scheme    *input.Scheme
	maps      input.Maps
	router    *input.Router
	keys      *input.Keys
	pads      *input.Pads
	hands     input.Hands
	oneSwitch oneSwitch
	doubles   input.DoubleClicks
	// ignored is a pointer that is down as the second half of a double click.
	ignored input.Button
	// capture is set while Options waits for a new button.
	capture *capture
	// prompts holds the buttons' names, which the HUD asks for every frame.
	prompts map[input.Button]string
}

func newControls(shell *Shell) *controls {
	c := &controls{shell: shell, scheme: input.NewScheme(), hands: input.Hands{Phone: shell.config.Phone}}
	c.oneSwitch.controls = c
	c.router = input.NewRouter(c)
	c.keys = &input.Keys{To: c, Layout: shell.config.Layout, Typed: c.typed}
	c.pads = input.NewPads(shell.config.Pads, c)
	return c
}

// listenTo catches the keys that arrive after a click has left no widget focused.
func (c *controls) listenTo(canvas fyne.Canvas) {
	canvas.SetOnTypedKey(c.keys.TypedKey)
	canvas.SetOnTypedRune(c.keys.TypedRune)
	if desk, ok := canvas.(desktop.Canvas); ok {
		desk.SetOnKeyDown(c.keys.KeyDown)
		desk.SetOnKeyUp(c.keys.KeyUp)
	}
}

// rebind follows a change of game or of bindings.
func (c *controls) rebind() {
	var id string
	if c.shell.session != nil {
		id = c.shell.session.id
	}
	// Until the next tick no map is live, so that no press goes through a stale one.
	c.router.SetLive(nil)
	c.maps, c.prompts = c.scheme.Maps(id), map[input.Button]string{}
	c.shell.deck.redraw()
}

func (c *controls) family() input.Family { return c.hands.Family(c.pads.Connected()) }

func (c *controls) poll(elapsed time.Duration) {
	c.pads.Poll()
	c.hands.Tick(elapsed)
	c.doubles.Tick(elapsed)
	c.router.Tick(elapsed)
	c.awaitCapture(elapsed)
	c.oneSwitch.tick(elapsed)
}

// update makes the right map live, and shows the controls that belong to it.
func (c *controls) update() {
	var live *input.Map
	var skip widgets.Hint
	var count int
	switch session := c.shell.session; {
	case c.shell.deck.card != nil:
		live = c.maps.Card
	case session.runner.Running():
		live = c.maps.Beat
		skip = widgets.Hint{Button: c.prompt(c.maps.Card, input.Confirm), Meaning: c.shell.words.Legend.Skip}
	case session.playing():
		live = c.maps.Play
	}
	c.router.SetLive(live)
	// The pip also takes the pause card down, where that leaves it uncovered.
	deck, pip := &c.shell.deck, c.shell.pip
	if session := c.shell.session; session != nil {
		count = int((session.counting + countStep - 1) / countStep)
	}
	pip.SetCount(count)
	pip.Set(live == c.maps.Play || deck.page.Unpause != nil && !deck.card.Covers(pip.Pip), skip)
}

// interrupt cancels everything held, and pauses.
func (c *controls) interrupt() {
	c.router.Cancel()
	c.oneSwitch.down = false
	c.keys.Forget()
	c.shell.layers.Surface.Forget()
	if session := c.shell.session; session != nil {
		session.interrupt()
	}
}

// Down implements [input.Buttons].
func (c *controls) Down(button input.Button) {
	defer c.shell.shelf.catchFault()
	// Pads are read whichever window has the focus. Anything else proves that ours does.
	if c.shell.away && button.Device == input.Gamepad {
		return
	}
	c.used(button.Device)
	if c.shell.narrator.obeys(button) || button != input.SystemBack && c.oneSwitch.takes(button) {
		return
	}
	if !c.captures(button) && !c.types(button) {
		c.router.Down(button)
	}
}

// Up implements [input.Buttons].
func (c *controls) Up(button input.Button) {
	defer c.shell.shelf.catchFault()
	c.oneSwitch.release(button)
	c.router.Up(button)
}

func (c *controls) used(device input.Device) {
	c.shell.away = false
	c.notice(device)
}

// notice takes a device as being in the player's hands.
func (c *controls) notice(device input.Device) {
	if c.hands.Used(device); c.shell.session != nil {
		c.shell.session.padLost = false
	}
}

// PadPlugged implements [input.PadListener].
func (c *controls) PadPlugged() { c.notice(input.Gamepad) }

// PadUnplugged implements [input.PadListener].
func (c *controls) PadUnplugged(inUse bool) {
	if inUse && c.hands.Last == input.Gamepad {
		c.interrupt()
		if session := c.shell.session; session != nil {
			session.padLost = session.staged()
		}
	}
}

// Pressed implements [input.Listener].
func (c *controls) Pressed(press game.Press) {
	defer c.shell.shelf.catchFault()
	switch session := c.shell.session; {
	case c.router.Live() == c.maps.Card:
		c.shell.deck.press(press.Action)
	case press.Action == input.Skip:
		if session.mode() != game.Over || session.inPhase.Seconds() >= lateGuard.Seconds() {
			session.runner.Skip()
		}
	case press.Action == input.Pause:
		session.input.Ask(game.Pause)
	case session.sinceBeat >= skipEcho:
		session.input.Presses = append(session.input.Presses, press)
		if board, is := session.hud.(screens.Board); is {
			board.Hear(press)
		}
	}
}

// Released implements [input.Listener].
func (c *controls) Released(action game.Action) {
	if in := c.gameInput(action); in != nil {
		in.Releases = append(in.Releases, action)
	}
}

// Cancelled implements [input.Listener].
func (c *controls) Cancelled(action game.Action) {
	if in := c.gameInput(action); in != nil {
		in.Cancels = append(in.Cancels, action)
	}
}

// gameInput returns the rules' input if the action is theirs to hear.
func (c *controls) gameInput(action game.Action) *game.Input {
	if c.router.Live() != c.maps.Play || action == input.Pause {
		return nil
	}
	return &c.shell.session.input
}
