package screens

import (
	"strconv"

	"firstlight/widgets"
)

// Transfer moves saves to and from another device.
type Transfer struct {
	// Export says what became of the file.
	Export func() (report string)
	// Imports lists the ways to get one. Each reports what became of that.
	Imports func(report func(string)) []Import
}

// Import is a file that can be imported or, with no name, a way to choose one.
type Import struct {
	File  string
	Start func()
}

func transferPage() MakePage {
	var report string
	return func(c Cards) Page {
		words, transfer := &c.Words.Transfer, c.System.Transfer
		lines := []*widgets.Line{c.Line("export", words.Export.Name, words.Export.Note, func() {
			report = transfer.Export()
			c.Out.Push(Redraw{})
		})}
		note := words.WhereFrom
		for i, source := range transfer.Imports(func(news string) { report = news }) {
			detail := source.File
			if detail == "" {
				detail, note = words.Import.Note, ""
			}
			lines = append(lines, c.Line("import_"+strconv.Itoa(i+1), words.Import.Name, detail, source.Start))
		}
		page := c.group("transfer", c.Words.Options.Transfer.Name, lines...)
		page.Note = words.Note
		page.Body = c.Notice(report)
		if report == "" {
			page.Body = []widgets.Block{c.smallPrint(note)}
		}
		return page
	}
}
