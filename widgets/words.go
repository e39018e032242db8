package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Words reads out all the labels that are shown in some objects, in order, with a stop after each.
func Words[Object fyne.CanvasObject](objects ...Object) string {
	var words []string
	for _, object := range objects {
		var text string
		switch widget := fyne.CanvasObject(object).(type) {
		case *Label:
			text = strings.ReplaceAll(widget.text, "\n", ". ")
		case *figureChip:
			text = widget.name.text + " " + widget.value.text
		default:
			text = Words(partsOf(widget)...)
		}
		text = strings.TrimRight(text, ".")
		if text != "" && object.Visible() {
			words = append(words, text)
		}
	}
	return spareStops.Replace(strings.Join(words, ". "))
}

var spareStops = strings.NewReplacer("?. ", "? ", "!. ", "! ")

// Words reads out what is above the card's lines.
func (c *Card) Words() string { return Words(c.head...) }

// WordsUnder is the same without the card's title.
func (c *Card) WordsUnder(title string) string {
	before, after, _ := strings.Cut(c.Words(), strings.TrimRight(title, "."))
	return before + strings.TrimLeft(after, ". ")
}
