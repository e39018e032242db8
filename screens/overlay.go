package screens

import (
	"fyne.io/fyne/v2"

	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Letterbox is what a beat's bands leave of the screen.
var Letterbox = scene.Window{Top: 0.075, Right: 1, Bottom: 0.925}

// Controls is what every game has over its HUD: the pause pip in play, and the letterbox
// and the way to skip while a beat runs.
type Controls struct {
	widgets.Assembly
	Pip *widgets.Pip
	// Halo shows where a HUD's [Ring] is.
	Halo  widgets.Halo
	skip  *widgets.Caption
	count *widgets.Caption
	bands [2]*widgets.Plate
	share float32
}

// NewControls returns the layer with nothing shown.
func NewControls(style *widgets.Style, words *Words, keyboard widgets.Keyboard) *Controls {
	black := paint.Colour{A: 1}
	c := &Controls{
		Pip:   widgets.NewPip(style, keyboard, words.Legend.Pause),
		Halo:  widgets.NewHalo(style),
		skip:  widgets.NewCaption(style, style.Plain(16, style.Quiet)),
		count: widgets.NewCaption(style, style.Plain(52, style.Text)),
		bands: [2]*widgets.Plate{widgets.NewPlate(black, 0), widgets.NewPlate(black, 0)},
	}
	c.Pip.Hidden = true
	c.skip.Inline = true
	c.Assemble(c, c.bands[0], c.bands[1], c.Pip, c.Halo.Circle, c.skip, c.count)
	return c
}

// Set shows the pip or not, and the way to skip unless that is empty.
func (c *Controls) Set(pip bool, skip widgets.Hint) {
	widgets.SetShown(c.Pip, pip)
	if c.skip.Set(skip.Button, skip.Meaning) {
		c.Refresh()
	}
}

// SetCount shows the count before play resumes, or nothing for 0.
func (c *Controls) SetCount(count int) {
	if c.count.Set("", [...]string{"", "1", "2", "3"}[count]) {
		c.Refresh()
	}
}

// SetBands gives each letterbox band a share of the screen's height.
func (c *Controls) SetBands(share float32) {
	if share != c.share {
		c.share = share
		c.Refresh()
	}
}

// Arrange implements [widgets.Arranger].
func (c *Controls) Arrange(size fyne.Size) {
	band := c.share * size.Height
	c.bands[0].Hidden = band == 0
	c.bands[1].Hidden = band == 0
	widgets.Put(c.bands[0], 0, 0, size.Width, band)
	widgets.Put(c.bands[1], 0, size.Height-band, size.Width, band)

	widgets.Put(c.Pip, size.Width-widgets.Target, 0, widgets.Target, widgets.Target)
	// The count stands clear of the middle, where the player needs to look.
	if size.Width > size.Height {
		c.count.PlaceAbove(size.Width/2-size.Height*0.5, size.Height*0.55+40, size.Width)
	} else {
		c.count.PlaceAbove(size.Width/2, size.Height-widgets.Margin, size.Width)
	}
	width := min(c.skip.Width(), size.Width-2*widgets.Margin)
	widgets.PutBlock(c.skip, size.Width-width-widgets.Margin, widgets.Margin, width)
}
