package input

import (
	"slices"

	"firstlight/screens"
)

// PadSlots is how many pads can be connected.
const PadSlots = 16

// A stick must pass pushed to press, and fall under released to let go, so that it cannot chatter.
const pushed, released = 0.55, 0.35

// PadState is a pad at one moment.
type PadState struct {
	// Buttons are in the order of [screens.PadButtons].
	Buttons [15]bool
	// The stick runs from -1 to 1, rightwards and downwards, and the triggers from 0 to 1.
	StickX, StickY, LeftTrigger, RightTrigger float32
}

// PadSource reads the pad in a slot, if there is one.
type PadSource func(slot int) (state PadState, connected bool)

// PadListener hears what pads do.
type PadListener interface {
	Buttons
	PadPlugged()
	// PadUnplugged reports whether the pad was the last one used.
	PadUnplugged(inUse bool)
}

// Pads turns the states of pads into presses and releases.
type Pads struct {
	source    PadSource
	listener  PadListener
	connected [PadSlots]bool
	held      [PadSlots][len(screens.PadButtons)]bool
	inUse     int
}

// NewPads returns pads to be polled every frame. With a nil source there are none.
func NewPads(source PadSource, listener PadListener) *Pads {
	return &Pads{source: source, listener: listener, inUse: -1}
}

// Connected reports whether there is any pad.
func (p *Pads) Connected() bool { return slices.Contains(p.connected[:], true) }

// Poll reports what has changed.
func (p *Pads) Poll() {
	if p.source == nil {
		return
	}
	for slot := range PadSlots {
		state, connected := p.source(slot)
		was, before := p.connected[slot], p.held[slot]
		p.connected[slot], p.held[slot] = connected, state.held(before)
		switch {
		case connected && !was:
			// What is held as a pad arrives is not a press.
			p.listener.PadPlugged()
			continue
		case was && !connected:
			p.listener.PadUnplugged(slot == p.inUse)
			if slot == p.inUse {
				p.inUse = -1
			}
		}
		for i, down := range p.held[slot] {
			if down && !before[i] {
				p.inUse = slot
				p.listener.Down(Pad(screens.PadButtons[i]))
			} else if before[i] && !p.anyHolds(i) {
				p.listener.Up(Pad(screens.PadButtons[i]))
			}
		}
	}
}

// anyHolds keeps one pad from releasing a button that another is holding.
func (p *Pads) anyHolds(button int) bool {
	return slices.ContainsFunc(p.held[:], func(held [len(screens.PadButtons)]bool) bool { return held[button] })
}

func (s PadState) held(before [len(screens.PadButtons)]bool) (now [len(screens.PadButtons)]bool) {
	at := copy(now[:], s.Buttons[:])
	// The stick points one way at a time, and keeps to that way until it is let go.
	stick := [...]float32{-s.StickY, s.StickX, s.StickY, -s.StickX}
	way := slices.Index(before[at:at+len(stick)], true)
	if way < 0 || stick[way] < released {
		if way = slices.Index(stick[:], slices.Max(stick[:])); way >= 0 && stick[way] < pushed {
			way = -1
		}
	}
	if way >= 0 {
		now[at+way] = true
	}
	for i, pull := range [...]float32{s.LeftTrigger, s.RightTrigger} {
		trigger := at + len(stick) + i
		now[trigger] = pull >= pushed || before[trigger] && pull >= released
	}
	return now
}
