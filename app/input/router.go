// Package input turns buttons into named actions.
package input

import (
	"slices"
	"time"

	"firstlight/game"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 130 * time.Millisecond
)

// Listener hears actions start and stop.
type Listener interface {
	Pressed(game.Press)
	Released(game.Action)
}

// Router sends buttons through the one map that is live.
type Router struct {
	listener Listener
	live     *Map
	holds    []hold
}

type hold struct {
	button  Button
	action  game.Action
	repeats bool
	wait    time.Duration
}

// NewRouter returns a router with no live map.
func NewRouter(listener Listener) *Router { return &Router{listener: listener} }

// Live returns the map in force.
func (r *Router) Live() *Map { return r.live }

// SetLive changes the map in force. Whatever is held is forgotten, so the press that closes
// a card can never also act in the game.
func (r *Router) SetLive(live *Map) {
	if live != r.live {
		r.live = live
		r.Cancel()
	}
}

// Cancel forgets everything held, without releasing it.
func (r *Router) Cancel() { r.holds = r.holds[:0] }

// Down presses the button's action, if the live map gives it one.
func (r *Router) Down(button Button) {
	if binding := r.live.bindingOf(button); binding != nil {
		r.hold(hold{button, binding.Action, binding.Repeats, repeatDelay}, game.Press{Action: binding.Action})
	}
}

// DownAs presses an action for a pointer, whose meaning depends on where it is.
func (r *Router) DownAs(button Button, press game.Press) {
	r.hold(hold{button: button, action: press.Action}, press)
}

func (r *Router) hold(h hold, press game.Press) {
	// A release can go missing, as when a window manager takes the key.
	r.Up(h.button)
	r.holds = append(r.holds, h)
	r.listener.Pressed(press)
}

// Up releases the action that the button pressed, once no other button holds it.
func (r *Router) Up(button Button) {
	i := slices.IndexFunc(r.holds, func(h hold) bool { return h.button == button })
	if i < 0 {
		return
	}
	action := r.holds[i].action
	r.holds = slices.Delete(r.holds, i, i+1)
	if !slices.ContainsFunc(r.holds, func(h hold) bool { return h.action == action }) {
		r.listener.Released(action)
	}
}

// Tick repeats the newest held button, if its action repeats.
func (r *Router) Tick(elapsed time.Duration) {
	if len(r.holds) == 0 {
		return
	}
	newest := &r.holds[len(r.holds)-1]
	if newest.wait -= elapsed; newest.repeats && newest.wait <= 0 {
		newest.wait = repeatInterval
		r.listener.Pressed(game.Press{Action: newest.action})
	}
}
