package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// controls takes every key and pointer, and gives it to the beat, the card or the game,
// in that order of precedence.
type controls struct {
	shell            *Shell
	router           *input.Router
	keys             *input.Keys
	cardMap, beatMap *input.Map
	skipHint         string
}

func newControls(shell *Shell) *controls {
	c := &controls{shell: shell, cardMap: input.CardMap(), beatMap: input.BeatMap()}
	c.router = input.NewRouter(c)
	c.keys = &input.Keys{Router: c.router}
	c.skipHint = shell.words.Legend.Skip.Fill(screens.Blanks{"button": c.label(c.beatMap, input.Skip)})
	return c
}

// listenTo catches the keys that arrive after a click has left no widget focused.
func (c *controls) listenTo(canvas fyne.Canvas) {
	canvas.SetOnTypedKey(c.keys.TypedKey)
	if desk, ok := canvas.(desktop.Canvas); ok {
		desk.SetOnKeyDown(c.keys.KeyDown)
		desk.SetOnKeyUp(c.keys.KeyUp)
	}
}

// update makes the right map live, and shows the controls that belong to it.
func (c *controls) update() {
	session := c.shell.session
	var live *input.Map
	var skip string
	switch {
	case c.shell.deck.card != nil:
		live = c.cardMap
	case session.runner.Running():
		live, skip = c.beatMap, c.skipHint
	case session.mode() == game.Playing:
		live = session.playMap
	}
	c.router.SetLive(live)
	c.shell.pip.Set(live == session.playMap, skip)
}

// Pressed implements [input.Listener].
func (c *controls) Pressed(press game.Press) {
	defer c.shell.catchFault()
	session := c.shell.session
	switch {
	case c.router.Live() == c.cardMap:
		c.shell.deck.press(press.Action)
	case press.Action == input.Skip:
		if session.mode() != game.Over || session.inPhase.Seconds() >= lateGuard.Seconds() {
			session.runner.Skip()
		}
	case press.Action == input.Pause:
		session.input.Ask(game.Pause)
	default:
		session.input.Presses = append(session.input.Presses, press)
	}
}

// Released implements [input.Listener].
func (c *controls) Released(action game.Action) {
	if session := c.shell.session; c.router.Live() == session.playMap {
		session.input.Releases = append(session.input.Releases, action)
	}
}

func buttonOf(p widgets.Pointer) input.Button {
	if p.Tip == widgets.RightMouse {
		return input.RightMouse
	}
	return input.LeftMouse
}

// PointerDown implements [widgets.Pointing].
func (c *controls) PointerDown(p widgets.Pointer) {
	shell, button := c.shell, buttonOf(p)
	switch live := c.router.Live(); {
	case p.Tip == widgets.RightMouse, live == c.beatMap:
		c.router.Down(button)
	case shell.deck.listening():
		shell.deck.card.PointerDown(p)
	case live != shell.session.playMap:
	case widgets.Holds(shell.pip.Pip, p.At):
		c.router.DownAs(button, game.Press{Action: input.Pause})
	default:
		if press, acts := shell.session.hud.PressAt(p.At); acts {
			c.router.DownAs(button, press)
		}
	}
}

// PointerMoved implements [widgets.Pointing].
func (c *controls) PointerMoved(p widgets.Pointer) {
	if card := c.shell.deck.card; card != nil {
		card.PointerMoved(p)
	}
}

// PointerUp implements [widgets.Pointing].
func (c *controls) PointerUp(p widgets.Pointer) {
	c.router.Up(buttonOf(p))
	if card := c.shell.deck.card; card != nil && p.Tip != widgets.RightMouse {
		card.PointerUp(p)
	}
}

// PointerLeft implements [widgets.Pointing].
func (c *controls) PointerLeft() {
	c.router.Up(input.LeftMouse)
	if card := c.shell.deck.card; card != nil {
		card.PointerLeft()
	}
}

// Scrolled implements [widgets.Pointing].
func (c *controls) Scrolled(points float32) {
	if card := c.shell.deck.card; card != nil {
		card.Scrolled(points)
	}
}

func (*controls) label(m *input.Map, action game.Action) string {
	button, _ := m.First(action, input.Keyboard)
	return button.Label()
}

func (c *controls) legend(page *screens.Page) []widgets.Hint {
	words := &c.shell.words.Legend
	hints := []widgets.Hint{
		{Button: c.label(c.cardMap, input.Up) + " " + c.label(c.cardMap, input.Down), Meaning: words.Move},
		{Button: c.label(c.cardMap, input.Confirm), Meaning: words.Choose},
	}
	switch {
	case page.Restart != nil:
		hints = append(hints, widgets.Hint{Button: c.label(c.cardMap, input.Restart), Meaning: words.Again})
	case page.Back != nil:
		hints = append(hints, widgets.Hint{Button: c.label(c.cardMap, input.Back), Meaning: words.Back})
	}
	return hints
}
