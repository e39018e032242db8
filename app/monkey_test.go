package app_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"firstlight/app/headless"
	"firstlight/app/input"
	"firstlight/game"
)

// monkey does one random thing, often with no tick after it, as real devices can.
func monkey(d *headless.Driver, random *game.Random, bank pads) {
	keys := []fyne.KeyName{
		fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace, fyne.KeyEscape, fyne.KeyR, fyne.KeyP,
		fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyLeft, fyne.KeyRight, fyne.KeyTab, fyne.KeyJ,
	}
	surface, size := d.Layers().Surface, d.Layers().Root.Size()
	at := fyne.PointEvent{Position: fyne.NewPos(random.Float32()*size.Width, random.Float32()*size.Height)}
	switch roll := random.IntN(100); {
	case roll < 46:
		event := &fyne.KeyEvent{Name: keys[random.IntN(len(keys))]}
		if surface.KeyDown(event); random.IntN(9) > 0 {
			surface.KeyUp(event)
		}
	case roll < 52:
		event := &fynedesktop.MouseEvent{PointEvent: at, Button: fynedesktop.MouseButton(1 + random.IntN(2))}
		surface.MouseDown(event)
		surface.MouseUp(event)
	case roll < 55:
		surface.TouchDown(&mobile.TouchEvent{PointEvent: at})
	case roll < 59:
		surface.TouchUp(&mobile.TouchEvent{PointEvent: at})
	case roll < 62:
		bank[0] = &input.PadState{StickY: float32(random.IntN(3) - 1)}
		bank[0].Buttons[random.IntN(len(bank[0].Buttons))] = true
	case roll < 64:
		delete(bank, 0)
	case roll < 65:
		d.Window().Resize(headless.Shapes[random.IntN(len(headless.Shapes))])
	case roll < 66:
		d.LoseFocus()
	case roll < 70:
		d.Wait(time.Duration(random.IntN(3000)) * time.Millisecond)
	default:
		d.Tick(headless.Frame)
	}
}

func TestRandomInputNeverPanicsOrWritesABadSave(t *testing.T) {
	hushLog(t)
	for seed := range game.Seed(counted(4, 40)) {
		config, bank, random := headless.Config("", seed, desktop), pads{}, seed.Stream("monkey")
		config.Data, config.Pads = t.TempDir(), bank.read
		for range 6 {
			d := start(t, config)
			if told := notices(d); len(told) > 0 {
				t.Fatalf("seed %d: a launch was told %q", seed, told)
			}
			for range 400 {
				monkey(d, random, bank)
			}
			d.Close()
		}
	}
}
