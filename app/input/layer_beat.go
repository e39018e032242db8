package input

// beatLayer takes everything while a beat has the screen. All that can be done is to skip it.
type beatLayer struct{ bindings *Map }

func (l *beatLayer) take(e Event, now *State, out *intents) bool {
	if now.Top != Beat {
		return false
	}
	if e.Kind == Down && (e.points() || l.bindings.mappingOf(e.Button) != nil) {
		out.Push(SkipBeat{})
	}
	return true
}
