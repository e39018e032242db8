// First Light is five small games in one window.
package main

import (
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"firstlight/app"
)

func main() {
	os.Exit(app.Run(os.Args[1:], os.Stdout, os.Stderr, func() fyne.App { return fyneapp.NewWithID(app.ID) }))
}
