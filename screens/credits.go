package screens

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"firstlight/widgets"
)

// indexEntries is how many fit on a page of the index on the smallest screen, beside More and Back.
const indexEntries = 8

// credit is an entry of the index, and the text that it opens.
type credit struct{ name, text string }

func (c Cards) credits() []credit {
	words := &c.Words.Credits
	all := []credit{{name: words.Name, text: strings.Join(words.Text, "\n\n")}}
	for _, licence := range strings.Split(c.System.Licences, "\f")[1:] {
		covers, text, _ := strings.Cut(licence, "\n")
		entry := credit{name: c.shortName(strings.Split(covers, ", ")), text: text}
		if covers != entry.name {
			entry.text = covers + "\n\n" + text
		}
		// One thing may have several licences.
		if last := &all[len(all)-1]; last.name == entry.name {
			last.text += "\n\n" + entry.text
		} else {
			all = append(all, entry)
		}
	}
	return all
}

var majorVersion = regexp.MustCompile(`/v[\d.]+`)

// shortName is the repository of the first thing that a licence covers, and any part within that.
func (c Cards) shortName(covered []string) string {
	parts := strings.Split(majorVersion.ReplaceAllString(covered[0], ""), "/")
	if parts[0] == "github.com" {
		parts = parts[1:]
	}
	parts = parts[min(1, len(parts)-1):]
	name := strings.Join(slices.Compact([]string{parts[0], parts[len(parts)-1]}), " ")
	if len(covered) == 1 {
		return name
	}
	return c.Words.Credits.AndMore.Count("count", len(covered)-1).Fill(Blanks{"name": name})
}

// creditsIndex goes round to its first page after its last.
func creditsIndex() MakePage {
	var at int
	return func(c Cards) Page {
		pages := slices.Collect(slices.Chunk(c.credits(), indexEntries))
		var lines []*widgets.Line
		for i, entry := range pages[at] {
			lines = append(lines, c.Line("entry_"+strconv.Itoa(i+1), entry.name, "", func() {
				c.Out.Push(OpenCard{reader(c.Words.Cards.Licence, "licence", entry.name, reflowed(entry.text))})
			}))
		}
		place := c.Words.Cards.Page.Count("page", at+1).Count("pages", len(pages)).String()
		more := c.Line("more", c.Words.Credits.More, place, func() {
			at = (at + 1) % len(pages)
			c.Out.Push(Redraw{})
		})
		return c.group("licences", c.Words.Options.Licences.Name, append(lines, more.WithIcon(nextIcon))...)
	}
}

// reflowed has a line for each paragraph. A licence's own line breaks, and its rules of dashes, were made for a terminal.
func reflowed(text string) string {
	var paragraphs []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		paragraphs = append(paragraphs, strings.Join(slices.DeleteFunc(strings.Fields(paragraph), isRule), " "))
	}
	return Join("\n", paragraphs...)
}

func isRule(word string) bool {
	alphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return len(word) > 4 && !strings.ContainsFunc(word, alphanumeric)
}
