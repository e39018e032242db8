package app

import (
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"firstlight/app/audio"
	"firstlight/app/content"
	"firstlight/screens"
)

// ContentFolder is where a data folder keeps the player's edits.
func ContentFolder(data string) string { return filepath.Join(data, "content") }

func loadShared(library *content.Library, look *screens.Look, words *screens.Words) error {
	return errors.Join(library.Load("look.toml", look), library.Load("text.toml", words))
}

// CheckContent returns every fault in a content folder.
func CheckContent(folder string) ([]content.Fault, error) {
	library := &content.Library{Folder: folder, Strict: true}
	err := loadShared(library, new(screens.Look), new(screens.Words))
	for _, entry := range Games {
		_, failure := entry.Load(library)
		err = errors.Join(err, failure)
	}
	return library.Faults(), err
}

// reload puts new words and colours on screen at once. New rules wait for the next round.
func (s *Shell) reload() {
	err := loadShared(&s.library, &s.look, &s.words)
	for _, g := range s.shelf.games {
		err = errors.Join(err, g.Game.Reload(&s.library))
	}
	if err != nil {
		// Only a built-in file fails so, and they all loaded at launch.
		panic(err)
	}
	if session := s.session; session != nil {
		session.about, session.stale = session.game.About(), true
		session.speech.Script = session.about.Script
		session.recordings = audio.FindRecordings(s.config.Voices, session.id, session.about.Script)
	}
	s.window.SetTitle(s.words.Name)
	s.notices.setFaults(s.library.Faults())
	s.controls.rebind()
	s.restyle()
	s.observe(Reloaded{})
}

// ContentFolder implements [screens.Desk].
func (h host) ContentFolder() string { return h.library.Folder }

// OpenContent implements [screens.Desk].
func (h host) OpenContent() error {
	folder, err := filepath.Abs(h.library.Folder)
	if err == nil {
		err = h.library.WriteExamples()
	}
	if err == nil {
		err = h.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")})
	}
	if err != nil {
		return errors.New(rootCause(err))
	}
	return nil
}
