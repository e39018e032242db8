package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Words reads out all the labels that are shown in some objects, in order, with a stop after each.
func Words[Object fyne.CanvasObject](objects ...Object) string {
	var words []string
	for _, object := range objects {
		var read string
		switch widget := fyne.CanvasObject(object).(type) {
		case *Label:
			read = strings.ReplaceAll(widget.text, "\n", ". ")
		case *figureChip:
			read = widget.name.text + " " + widget.value.text
		default:
			read = Words(partsOf(widget)...)
		}
		if read = strings.TrimRight(read, "."); read != "" && object.Visible() {
			words = append(words, read)
		}
	}
	return strings.Join(words, ". ")
}

// Words reads out what is above the card's lines.
func (c *Card) Words() string { return Words(c.head...) }
