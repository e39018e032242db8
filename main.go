// First Light is five small games in one window.
package main

import (
	"os"

	fyneapp "fyne.io/fyne/v2/app"

	"firstlight/app"
	"firstlight/app/device"
	"firstlight/app/speech"
)

func main() {
	devices := app.Devices{
		Pads:    device.Pads,
		Layout:  device.Layout,
		Speaker: new(device.Speaker),
		Frame:   device.Frame,
		Speech:  speech.New(speech.Engines()),
	}
	platform := app.Platform{Devices: devices, NewApp: fyneapp.NewWithID, Guard: device.Guard, Alert: device.Alert}
	os.Exit(app.Run(os.Args[1:], os.Stdout, os.Stderr, platform))
}
