// Package web is what the shell asks of a browser's page, in plain Go.
package web

import (
	"io/fs"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/widgets"
)

// Page stands for the command line, the window and a screen reader's bridge.
type Page interface {
	// Query is what follows the question mark in the address. Refuse says why the program has not started.
	Query() string
	Refuse(cause string)

	// Size is in points.
	Size() fyne.Size
	// Touched reports whether it is mainly worked by fingers.
	Touched() bool
	// Listen sends all input to a queue, in place of Fyne. It calls setAway on a goroutine of its own.
	Listen(queue *input.Queue, canvas fyne.Canvas, setAway func(away bool))
	// Backdrop is where the world is shown.
	Backdrop() widgets.Backdrop
	// Reveal takes away the picture that stood in while the program was loading.
	Reveal()
	KeepAwake(awake bool)
	// Voices returns the recorded lines, or nil until they have been fetched.
	Voices() fs.FS

	// Mirror offers the screen to a screen reader, and Announce has that say some news.
	Mirror(Mirror)
	Announce(news string)
}
