package headless

import (
	"fyne.io/fyne/v2"

	"firstlight/app/trace"
)

// overlays are the lines that lay another card over the present one.
var overlays = map[string]bool{"howto": true, "options": true}

// Tour visits the card that is up and every card that can be laid over it, each page of
// How to play included, and leaves the first card up again. A card is named by the lines that lead to it.
func (d *Driver) Tour(visit func(name string)) { d.tour(d.cardID(), true, visit) }

func (d *Driver) cardID() string { return Last[trace.CardShown](d).Card }

func (d *Driver) tour(name string, bottom bool, visit func(name string)) {
	visit(name)
	here := d.cardID()
	if here == "howto" {
		for d.Take("next"); d.cardID() == here; d.Take("next") {
			name += "+"
			visit(name)
		}
		return
	}
	for i, line := range d.Card().Lines() {
		// Of the lines that capture a button, one stands for all.
		if bottom && !overlays[line.ID] || line.ID == "back" || here == "remap" && i > 0 || here == "capture" || here == "content" ||
			here == "licences" && i > 1 || here == "licence" {
			continue
		}
		options := d.Options()
		if d.Take(line.ID); d.cardID() != here {
			d.tour(name+"-"+line.ID, false, visit)
		}
		d.SetOptions(options)
		d.Tick(Frame)
	}
	if !bottom {
		d.Tap(fyne.KeyEscape)
	}
}
