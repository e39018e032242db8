package device

import (
	"io/fs"

	"fyne.io/fyne/v2"

	"firstlight/app/device/browser"
	"firstlight/app/exchange"
	"firstlight/app/input"
	"firstlight/app/narrate"
	"firstlight/app/profile/store"
	"firstlight/app/web"
	"firstlight/game"
	"firstlight/widgets"
	"firstlight/widgets/paint"
)

var page = browser.NewPage()

// These are the browser's. Voices is nil, since the page fetches them once the shelf is shown.
var (
	Page     web.Page          = page
	Layout   input.Layout      = page
	Pads     input.PadSource   = browser.ReadPad
	Disk     store.Disk        = browser.Storage{}
	Exchange exchange.Exchange = browser.Files{}
	Voices   fs.FS
)

// Speaker plays through Web Audio.
type Speaker = browser.Speaker

// Frame is the page.
func Frame(fyne.Window) (widgets.Frame, error) { return page, page.FitCanvas() }

// NewSpeech returns the browser's own voice.
func NewSpeech() narrate.Speech { return browser.NewSpeech() }

// Guard runs the program, with its slow work giving way to frames.
func Guard(run func()) error {
	game.Yield = browser.Yield
	paint.Yield = browser.Yield
	run()
	return nil
}
