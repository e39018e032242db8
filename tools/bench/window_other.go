//go:build !linux

package main

import (
	"errors"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/game"
)

func timeWindows([]app.Entry, []fyne.Size, game.Seed, []string) error {
	return errors.New("timing a real window needs Linux")
}
