package input

import (
	"time"

	"firstlight/game"
)

// playLayer turns buttons and pointers into a game's actions. They act on the press.
type playLayer struct {
	bindings *Map
	holds    holds
}

func (l *playLayer) take(e Event, now *State, out *intents) bool {
	if now.Top != Play {
		return false
	}
	switch e.Kind {
	case Down:
		// A release can go missing, as when a window manager takes the key.
		l.end(e.Button, game.Cancelled, out)
		if l.press(e, now, out) {
			return true
		}
	case Up:
		l.end(e.Button, game.Released, out)
	case Lost:
		l.end(e.Button, game.Cancelled, out)
	case Moved:
		l.slide(e, now, out)
	default:
	}
	if e.points() {
		out.Push(BoardPointer{e})
	}
	return true
}

// press reports whether the button, or the place that it points at, means anything.
func (l *playLayer) press(e Event, now *State, out *intents) bool {
	if e.points() {
		press, found := now.PressAt(e.Pointer.At)
		if now.onPip(e) {
			press, found = game.Press{Action: Pause}, true
		}
		if found {
			l.start(e.Button, press, false, out)
		}
		return found
	}
	m := l.bindings.mappingOf(e.Button)
	if m != nil {
		l.start(e.Button, game.Press{Action: m.action}, m.repeats, out)
	}
	return m != nil
}

func (l *playLayer) start(button Button, press game.Press, repeats bool, out *intents) {
	if press.Action == Pause {
		out.Push(PauseGame{})
		return
	}
	l.holds.add(button, press.Action, repeats)
	out.Push(GameAction{game.ActionEdge{Edge: game.Pressed, Press: press}})
}

// slide takes back a press that has slid on to another control.
func (l *playLayer) slide(e Event, now *State, out *intents) {
	held, holding := l.holds.actionOf(e.Button)
	if !holding {
		return
	}
	if under, found := now.PressAt(e.Pointer.At); found && under.Action != held {
		l.end(e.Button, game.Cancelled, out)
	}
}

func (l *playLayer) end(button Button, edge game.Edge, out *intents) {
	if action, ended := l.holds.remove(button); ended {
		out.Push(gameAction(edge, action))
	}
}

func (l *playLayer) cancelAll(out *intents) {
	for len(l.holds) > 0 {
		l.end(l.holds[0].button, game.Cancelled, out)
	}
}

func (l *playLayer) tick(elapsed time.Duration, out *intents) {
	if action, due := l.holds.age(elapsed); due {
		out.Push(gameAction(game.Pressed, action))
	}
}

func gameAction(edge game.Edge, action game.Action) GameAction {
	return GameAction{game.ActionEdge{Edge: edge, Press: game.Press{Action: action}}}
}
