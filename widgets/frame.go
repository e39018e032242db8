package widgets

import "image"

// Frame is what Fyne does not offer of a desktop's window.
type Frame interface {
	// WorkArea is the most pixels that the window's content can have, clear of the desktop's bars. It is zero if unknown.
	WorkArea() image.Point
	ShowPointer(shown bool)
}
