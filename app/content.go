package app

import (
	"errors"
	"net/url"
	"path/filepath"
	"strings"

	"firstlight/app/content"
	"firstlight/app/trace"
	"firstlight/screens"
)

// ContentFolder is where a data folder keeps the player's edits.
func ContentFolder(data string) string { return filepath.Join(data, "content") }

func loadShared(library *content.Library, ctx *screens.Context, coast *screens.Coast) (err error) {
	ctx.Icons, err = library.Picture("shell/pictures/icons.svg")
	return errors.Join(err, library.Load("look.toml", ctx.Look), library.Load("text.toml", ctx.Words), coast.Read(library))
}

// CheckContent returns every fault in a content folder.
func CheckContent(folder string) ([]content.Fault, error) {
	library := &content.Library{Folder: folder, Strict: true}
	err := loadShared(library, &screens.Context{Look: new(screens.Look), Words: new(screens.Words)}, new(screens.Coast))
	for _, entry := range Games() {
		_, failure := entry.Load(library)
		screens.PicturesOf(library, entry.ID)
		err = errors.Join(err, failure)
	}
	return library.Faults(), err
}

func (s *Shell) loadContent() error {
	if s.config.Data != "" {
		s.library.Folder = ContentFolder(s.config.Data)
		s.watcher = content.Watch(s.library.Folder)
	}
	if err := loadShared(&s.library, &s.context, &s.shelf.coast); err != nil {
		return err
	}
	for _, entry := range s.config.Catalogue {
		s.loadGame(entry)
	}
	s.noteFaults()
	return nil
}

// pollContent puts new words and colours on screen at once. New rules wait for the next round.
func (s *Shell) pollContent() {
	if s.watcher == nil || !s.watcher.TakeChange() {
		return
	}
	if err := errors.Join(loadShared(&s.library, &s.context, &s.shelf.coast), s.shelf.reload(&s.library)); err != nil {
		// Only a built-in file fails so, and they all loaded at launch.
		panic(err)
	}
	if g := s.open; g != nil {
		entry, _ := s.shelf.find(g.id)
		g.pictures = entry.Pictures
		g.SetRules(s.rules())
		s.sound.SetScript(s.config.Voices, g.id, g.game.Script)
	}
	s.window.SetTitle(s.context.Words.Name)
	s.noteFaults()
	s.applyBindings()
	s.restyle()
	s.observe(trace.Reloaded{})
}

func (s *Shell) noteFaults() {
	var fault string
	faults := s.library.Faults()
	if len(faults) > 0 {
		fault = faults[0].String()
	}
	if len(faults) > 1 {
		fault = s.context.Words.Content.More.Count("count", len(faults)-1).Fill(screens.Blanks{"fault": fault})
	}
	if fault != s.notices.Fault {
		s.notices.Fault = fault
		s.observe(trace.Noticed{Text: fault})
	}
}

// openContent fills the content folder with examples, and has the desktop show it.
func (s *Shell) openContent() error {
	folder, err := filepath.Abs(s.library.Folder)
	if err != nil {
		return err
	}
	if err := s.library.WriteExamples(); err != nil {
		return err
	}
	return s.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")})
}
