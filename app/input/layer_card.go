package input

import "time"

// cardLayer takes everything while a card is up. Keys act on the press, and pointers are the card's own affair.
type cardLayer struct {
	bindings *Map
	holds    holds
}

func (l *cardLayer) take(e Event, now *State, out *intents) bool {
	if now.Top != Card {
		return false
	}
	switch {
	case e.points() && now.onPip(e):
		out.Push(CardAction{Pause})
	case e.points():
		out.Push(CardPointer{e})
	case e.Kind == Down:
		// A release can go missing, as when a window manager takes the key.
		l.holds.remove(e.Button)
		if m := l.bindings.mappingOf(e.Button); m != nil {
			l.holds.add(e.Button, m.action, m.repeats)
			out.Push(CardAction{m.action})
		}
	case e.Kind == Up:
		l.holds.remove(e.Button)
	}
	return true
}

func (l *cardLayer) tick(elapsed time.Duration, out *intents) {
	if action, due := l.holds.age(elapsed); due {
		out.Push(CardAction{action})
	}
}
