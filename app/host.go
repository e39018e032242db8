package app

import (
	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// host is the shell as screens see it.
type host struct{ shell *Shell }

var (
	_ screens.Host = host{}
	_ screens.Desk = host{}
)

func (h host) Look() *screens.Look      { return &h.shell.look }
func (h host) Style() *widgets.Style    { return h.shell.style }
func (h host) Words() *screens.Words    { return &h.shell.words }
func (h host) Strict() bool             { return h.shell.config.Strict }
func (h host) Say(key string)           { h.shell.session.say(key) }
func (h host) Ask(request game.Request) { h.shell.session.input.Ask(request) }
func (h host) Quit()                    { h.shell.app.Quit() }

func (h host) Prompt(action game.Action) string {
	button, _ := h.shell.session.playMap.First(action, input.Keyboard)
	return button.Label()
}
