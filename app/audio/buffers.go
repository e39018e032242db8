package audio

import "time"

// Buffers are how much sound waits on its way out.
type Buffers struct {
	// Device is the system's own buffer, or 0 to leave that to oto.
	Device time.Duration
	// Player is what oto keeps mixed. It pads a pull with silence if this is too short for it.
	Player time.Duration
}

// BuffersOn returns the shortest that leave no gaps on an operating system.
func BuffersOn(system string) Buffers {
	switch system {
	case "android":
		// One pull is three of the device's buffers.
		return Buffers{Player: 140 * time.Millisecond}
	case "darwin", "ios":
		// A pull is 35 ms, and two may come together.
		return Buffers{Player: 80 * time.Millisecond}
	case "windows":
		// A pull is up to the device's whole 50 ms.
		return Buffers{Player: 60 * time.Millisecond}
	}
	return Buffers{Device: 20 * time.Millisecond, Player: 40 * time.Millisecond}
}
