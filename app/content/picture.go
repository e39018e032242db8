package content

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"firstlight/assets"
	"firstlight/widgets/art"
)

// builtInPictures reads each the first time that it is asked for, by name. A picture never changes.
var builtInPictures = func() map[string]func() *art.Picture {
	readers := map[string]func() *art.Picture{}
	files, _ := fs.Glob(assets.Content, "content/*/pictures/*.svg")
	for _, file := range files {
		readers[strings.TrimPrefix(file, "content/")] = sync.OnceValue(func() *art.Picture { return mustRead(file) })
	}
	return readers
}()

func mustRead(file string) *art.Picture {
	text, readErr := assets.Content.ReadFile(file)
	picture, err := art.Read(text)
	if err := errors.Join(readErr, err); err != nil {
		panic(fmt.Errorf("%s: %w", file, err))
	}
	return picture
}

// ReadAhead reads the built-in pictures that fit some patterns, so that nothing need wait for them later.
func ReadAhead(patterns ...string) {
	for _, pattern := range patterns {
		for name, read := range builtInPictures {
			if fits, _ := path.Match(pattern, name); fits {
				read()
			}
		}
	}
}

// Picture reads an SVG file such as "madcaps/pictures/runner.svg". The player's own replaces the
// built-in one whole. A fault in it is noted, and its last good version stands in.
func (l *Library) Picture(name string) (*art.Picture, error) {
	if _, exists := builtInPictures[name]; !exists {
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	}
	return l.LatePicture(name)(), nil
}

// LatePicture is the same for one that may never be shown, or may not exist. Only the player's own is read at once.
func (l *Library) LatePicture(name string) func() *art.Picture {
	builtIn, exists := builtInPictures[name]
	if !exists {
		return func() *art.Picture { return nil }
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
	if own := state.lastGoodPicture; own != nil {
		return func() *art.Picture { return own }
	}
	return builtIn
}
