package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// worded is a widget that is not read as its labels stand.
type worded interface{ words() []string }

// Words reads out all the visible text in some widgets, in order.
func Words[Object fyne.CanvasObject](objects ...Object) string {
	var all []string
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		var each []string
		if widget, is := fyne.CanvasObject(object).(worded); is {
			each = widget.words()
		} else {
			each = []string{Words(partsOf(object)...)}
		}
		for _, text := range each {
			if text = strings.TrimRight(text, "."); text != "" {
				all = append(all, text)
			}
		}
	}
	return spareStops.Replace(strings.Join(all, ". "))
}

var spareStops = strings.NewReplacer("?. ", "? ", "!. ", "! ")

func (l *Label) words() []string { return strings.Split(l.text, "\n") }

// Words reads out what is above the card's lines.
func (c *Card) Words() string { return Words(append([]Block{c.heading}, c.body...)...) }

// WordsUnder is the same without the card's title.
func (c *Card) WordsUnder(title string) string {
	before, after, _ := strings.Cut(c.Words(), strings.TrimRight(title, "."))
	return before + strings.TrimLeft(after, ". ")
}
