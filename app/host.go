package app

import (
	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/screens/sound"
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// host is the shell as screens see it.
type host struct{ *Shell }

var _ screens.Desk = host{}

func (h host) Look() *screens.Look        { return &h.look }
func (h host) Style() *widgets.Style      { return h.style }
func (h host) Words() *screens.Words      { return &h.words }
func (h host) Strict() bool               { return h.config.Strict }
func (h host) Phone() bool                { return h.config.Phone }
func (h host) Room() screens.Room         { return h.room }
func (h host) Keyboard() widgets.Keyboard { return h.controls.keys }

func (h host) Thumb() bool                     { return h.controls.family() == input.ThumbFamily && !h.options.OneSwitch }
func (h host) Holding(action game.Action) bool { return h.controls.router.Holding(action) }
func (h host) Prompt(action game.Action) string {
	return h.controls.prompt(h.controls.maps.Play, action)
}

func (h host) Licences() string { return assets.Notices }

func (h host) Speaks() bool              { return h.narrator.available() }
func (h host) Tell(words string)         { h.narrator.tell(words) }
func (h host) Audible() bool             { return h.ears.audible() }
func (h host) Sound(effect sound.Effect) { h.ears.play(effect) }

func (h host) Say(key string)           { h.session.speech.Queue(key) }
func (h host) Speaking() bool           { return h.session.speech.Busy() }
func (h host) Hush()                    { h.session.speech.Clear() }
func (h host) Stage(beat string)        { h.session.runner.Queue(beat) }
func (h host) Ask(request game.Request) { h.session.input.Ask(request) }

func (h host) Begin(choice game.Choice, givenUp []screens.Waiting) bool {
	return h.session.begin(choice, givenUp)
}
func (h host) Waiting() []screens.Waiting       { return h.standing(h.session.id).Waiting }
func (h host) Continue(waiting screens.Waiting) { h.session.resume(waiting) }
func (h host) Best() game.Result {
	return h.session.ledger.Before.Best[h.session.ledger.Choice.Variant]
}

func (h host) Press(press game.Press) {
	h.session.input.Presses = append(h.session.input.Presses, press)
}
func (h host) Pointed() bool {
	return h.Thumb() || h.controls.hands.Last == input.Mouse && !h.options.OneSwitch
}
func (h host) Screen() fyne.Size    { return h.layers.Root.Size() }
func (h host) Window() scene.Window { return h.framing.window }

func (h host) Open(page func() screens.Page) { h.deck.open(page) }
func (h host) Close()                        { h.deck.close() }
func (h host) Redraw()                       { h.deck.redraw() }

func (h host) Play(id string) { h.shelf.play(id, "") }
func (h host) Shelve()        { h.shelf.play("", "") }
func (h host) Quit()          { h.app.Quit() }
