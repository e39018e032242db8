package screens

import (
	"slices"
	"strings"
	"unicode"

	"firstlight/widgets"
)

// book is a run of pages on one card. The ring stays on one line from page to page, so that one button reads them all.
func book(kicker Phrase, pages int, pageAt func(Cards, int) Page) MakePage {
	var at int
	return func(c Cards) Page {
		turn := func(by int) func() {
			if at+by < 0 || at+by == pages {
				return c.Closes()
			}
			return func() {
				at += by
				c.Out.Push(Redraw{})
			}
		}
		words := &c.Words.Lines
		forward := words.Next
		if at == pages-1 {
			forward = words.Done
		}
		page := pageAt(c, at)
		page.Kicker = strings.ToUpper(kicker.Count("page", at+1).Count("pages", pages).String())
		page.Back = c.Closes()
		page.ReadFirst = true
		page.Lines = []*widgets.Line{c.Line("next", forward, "", turn(1)), c.Line("back", words.Back, "", turn(-1))}
		return page
	}
}

func (c Cards) licences() MakePage {
	texts := strings.Split(c.System.Licences, "\f")[1:]
	return book(c.Words.Cards.Licence, len(texts), func(c Cards, at int) Page {
		covers, text, _ := strings.Cut(texts[at], "\n")
		page := Page{
			ID: "licences", Title: c.Words.Options.Licences.Name, Note: c.Words.Cards.ReadOn, Plain: true,
			Body: c.Notice(covers),
		}
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			// A licence's own line breaks, and its rules of dashes, were made for a terminal.
			if words := slices.DeleteFunc(strings.Fields(paragraph), isRule); len(words) > 0 {
				page.Body = append(page.Body, widgets.NewLabel(c.Style.Plain(16, c.Style.Text), strings.Join(words, " ")))
			}
		}
		return page
	})
}

func isRule(word string) bool {
	alphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return len(word) > 4 && !strings.ContainsFunc(word, alphanumeric)
}
