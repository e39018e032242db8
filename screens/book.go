package screens

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"firstlight/widgets"
)

// openBook lays a run of pages over the card. The ring stays on one line from page to page,
// so that one button reads them all.
func (c Cards) openBook(kicker Phrase, pages int, pageAt func(int) Page) {
	var at int
	turning := func(by int) func() {
		return func() {
			if at += by; at < 0 || at == pages {
				c.Close()
			}
			c.Redraw()
		}
	}
	c.Open(func() Page {
		page, words := pageAt(at), &c.Words().Lines
		forward := words.Next
		if at == pages-1 {
			forward = words.Done
		}
		page.Kicker = strings.ToUpper(kicker.Fill(Blanks{"page": strconv.Itoa(at + 1), "pages": strconv.Itoa(pages)}))
		page.Back, page.ReadFirst = c.Close, true
		page.Lines = []*widgets.Line{c.line("next", forward, turning(1)), c.line("back", words.Back, turning(-1))}
		return page
	})
}

func (c Cards) licences() {
	texts := strings.Split(c.Licences(), "\f")[1:]
	c.openBook(c.Words().Cards.Licence, len(texts), func(at int) Page {
		covers, text, _ := strings.Cut(texts[at], "\n")
		page := Page{ID: "licences", Title: c.Words().Options.Licences.Name, Note: c.Words().Cards.ReadOn, Plain: true, Body: c.Notice(covers)}
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			// A licence's own line breaks, and its rules of dashes, were made for a terminal.
			words := slices.DeleteFunc(strings.Fields(paragraph), func(word string) bool { return len(word) > 4 && !strings.ContainsFunc(word, isAlphanumeric) })
			if len(words) > 0 {
				page.Body = append(page.Body, widgets.NewLabel(c.Style().Plain(16, c.Style().Text), strings.Join(words, " ")))
			}
		}
		return page
	})
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
