package content

import (
	"errors"
	"fmt"
	"sync"

	"firstlight/assets"
	"firstlight/widgets/art"
)

// builtInPictures holds those that have been read, by name. A picture never changes.
var builtInPictures sync.Map

// Picture reads an SVG file such as "madcaps/pictures/runner.svg". The player's own replaces the
// built-in one whole. A fault in it is noted, and its last good version stands in. The error is for
// a fault in the built-in one.
func (l *Library) Picture(name string) (*art.Picture, error) {
	builtIn, err := readBuiltInPicture(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	state := l.stateOf(name)
	if text, isNew := l.readOwn(name, state); isNew {
		picture, err := art.Read(text)
		if fault, is := errors.AsType[*art.Fault](err); is {
			state.faults = []Fault{{File: name, Line: fault.Line, Cause: fault.Cause}}
		} else {
			state.lastGoodPicture = picture
		}
	}
	if state.lastGoodPicture != nil {
		return state.lastGoodPicture, nil
	}
	return builtIn, nil
}

func readBuiltInPicture(name string) (*art.Picture, error) {
	if picture, read := builtInPictures.Load(name); read {
		return picture.(*art.Picture), nil
	}
	text, err := assets.Content.ReadFile("content/" + name)
	if err != nil {
		return nil, err
	}
	picture, err := art.Read(text)
	if err == nil {
		builtInPictures.Store(name, picture)
	}
	return picture, err
}
