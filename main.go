// First Light is five small games in one window.
package main

import (
	"os"

	fyneapp "fyne.io/fyne/v2/app"

	"firstlight/app"
	"firstlight/app/device"
)

func main() {
	devices := app.Devices{
		Pads:     device.Pads,
		Layout:   device.Layout,
		Speaker:  new(device.Speaker),
		Frame:    device.Frame,
		Speech:   device.NewSpeech(),
		Page:     device.Page,
		Disk:     device.Disk,
		Exchange: device.Exchange,
		Voices:   device.Voices,
	}
	platform := app.Platform{Devices: devices, NewApp: fyneapp.NewWithID, Guard: device.Guard, Alert: device.Alert}
	os.Exit(app.Run(os.Args[1:], os.Stdout, os.Stderr, platform))
}
