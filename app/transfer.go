package app

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"

	"firstlight/app/exchange"
	"firstlight/app/profile"
	"firstlight/game/save"
	"firstlight/screens"
)

// transfer is what the card for exporting and importing works with, or nil where there is no such card.
func (s *Shell) transfer() *screens.Transfer {
	if s.config.Exchange == nil || !s.config.counts() {
		return nil
	}
	return &screens.Transfer{Export: s.exportSaves, Imports: s.imports}
}

func (s *Shell) exportSaves() (report string) {
	words := &s.context.Words.Transfer
	s.saveRound()
	data, err := s.profile.Export()
	var place string
	if err == nil {
		place, err = s.config.Exchange.Put(exchange.NameAt(s.config.Now()), data)
	}
	if err != nil {
		return words.NotExported.Fill(screens.Blanks{"cause": rootCause(err)})
	}
	return words.Exported.Fill(screens.Blanks{"file": place})
}

func (s *Shell) imports(report func(string)) (imports []screens.Import) {
	for _, source := range s.config.Exchange.Sources() {
		imports = append(imports, screens.Import{File: source.Name, Start: func() { source.Open(s.importing(report)) }})
	}
	return imports
}

func (s *Shell) importDropped(_ fyne.Position, files []fyne.URI) {
	for _, file := range files {
		exchange.File(file.Path()).Open(s.importing(s.notify))
	}
}

func (s *Shell) importing(report func(string)) exchange.Take {
	return func(name string, content io.Reader, err error) {
		if err == nil {
			err = s.profile.Import(content)
		}
		words := &s.context.Words.Transfer
		phrase := words.Unreadable
		switch {
		case err == nil:
			phrase = words.Imported
		case errors.Is(err, profile.ErrNotAnExport):
			phrase = words.NotAnExport
		case errors.Is(err, profile.ErrTooLarge):
			phrase = words.TooLarge.Count("limit", profile.MostExportBytes>>20)
		case errors.Is(err, save.ErrNewer):
			phrase = words.Newer
		}
		report(phrase.Fill(screens.Blanks{"file": name, "cause": rootCause(err)}))
		s.cards.Redraw()
	}
}
