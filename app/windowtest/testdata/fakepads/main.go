// Fakepads is the whole program with gamepads that are worked from standard input, a line at
// a time: "plug 0", "unplug 0", or "tap 0 south". The line "census" adds the heap and the
// goroutines to the trace.
package main

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	fyneapp "fyne.io/fyne/v2/app"

	"firstlight/app"
	"firstlight/app/device"
	"firstlight/app/input"
	"firstlight/screens"
)

func census() {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	fmt.Printf(`{"event":"census","heap":%d,"goroutines":%d}`+"\n", memory.HeapAlloc, lastingGoroutines())
}

// lastingGoroutines is the least of several counts, since any one may catch a goroutine that is about to end.
func lastingGoroutines() int {
	least := runtime.NumGoroutine()
	for range 20 {
		time.Sleep(7 * time.Millisecond)
		least = min(least, runtime.NumGoroutine())
	}
	return least
}

func main() {
	orders := make(chan string, 64)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			if lines.Text() == "census" {
				census()
			} else {
				orders <- lines.Text()
			}
		}
	}()

	var plugged [input.PadSlots]bool
	var states [input.PadSlots]input.PadState
	pads := func(slot int) (input.PadState, bool) {
		// Slot 0 is read first in each frame, and a tap lasts one frame.
		if slot == 0 {
			clear(states[:])
			select {
			case order := <-orders:
				var verb string
				var target int
				var button screens.PadButton
				_, _ = fmt.Sscan(order, &verb, &target, &button)
				plugged[target] = verb != "unplug"
				if verb == "tap" {
					states[target].Buttons[slices.Index(screens.PadButtons[:], button)] = true
				}
			default:
			}
		}
		return states[slot], plugged[slot]
	}
	platform := app.Platform{Devices: app.Devices{Pads: pads}, NewApp: fyneapp.NewWithID, Guard: device.Guard}
	os.Exit(app.Run(os.Args[1:], os.Stdout, os.Stderr, platform))
}
