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
	// Cancelled ends an action that was never let go.
	Cancelled(game.Action)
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

// SetLive changes the map in force. Whatever is held is cancelled, so the press that closes
// a card can never also act in the game.
func (r *Router) SetLive(live *Map) {
	if live != r.live {
		r.Cancel()
		r.live = live
	}
}

// Cancel ends everything that is held.
func (r *Router) Cancel() {
	for len(r.holds) > 0 {
		r.Lose(r.holds[0].button)
	}
}

// Holding reports whether some button holds an action.
func (r *Router) Holding(action game.Action) bool {
	return slices.ContainsFunc(r.holds, func(h hold) bool { return h.action == action })
}

// Repeating reports whether a direction is being held.
func (r *Router) Repeating() bool {
	return slices.ContainsFunc(r.holds, func(h hold) bool { return h.repeats })
}

// HeldBy returns the action that a button is holding, if it holds one.
func (r *Router) HeldBy(button Button) (game.Action, bool) {
	if i := slices.IndexFunc(r.holds, func(h hold) bool { return h.button == button }); i >= 0 {
		return r.holds[i].action, true
	}
	return "", false
}

// Down presses the button's action, if the live map gives it one.
func (r *Router) Down(button Button) {
	if m := r.live.mappingOf(button); m != nil {
		r.hold(hold{button, m.action, m.repeats, repeatDelay}, game.Press{Action: m.action})
	}
}

// DownAs presses an action for a pointer, whose meaning depends on where it is.
func (r *Router) DownAs(button Button, press game.Press) {
	r.hold(hold{button: button, action: press.Action}, press)
}

func (r *Router) hold(h hold, press game.Press) {
	// A release can go missing, as when a window manager takes the key.
	r.Lose(h.button)
	r.holds = append(r.holds, h)
	r.listener.Pressed(press)
}

// Up releases the action that the button pressed, once no other button holds it.
func (r *Router) Up(button Button) { r.drop(button, r.listener.Released) }

// Lose cancels the action of a button whose release will never come.
func (r *Router) Lose(button Button) { r.drop(button, r.listener.Cancelled) }

func (r *Router) drop(button Button, report func(game.Action)) {
	if i := slices.IndexFunc(r.holds, func(h hold) bool { return h.button == button }); i >= 0 {
		action := r.holds[i].action
		if r.holds = slices.Delete(r.holds, i, i+1); !r.Holding(action) {
			report(action)
		}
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
