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
	// Raw is set instead of the rest for a pad that the system has no mapping for.
	Raw *RawPad
}

// PadSource reads the pad in a slot, if there is one.
type PadSource func(slot int) (state PadState, connected bool)

// padButtons is which of a pad's buttons, ways of its stick and triggers are held.
type padButtons = [len(screens.PadButtons)]bool

// Pads turns the states of pads into events.
type Pads struct {
	source PadSource
	// A pad is present from being plugged in, and connected once its buttons are known.
	present, connected [PadSlots]bool
	held               [PadSlots]padButtons
	inUse              int
	layouts            map[string]PadLayout
	rawHeld            [PadSlots][]RawInput
}

const noPad = -1

// NewPads returns pads to be polled every frame. With a nil source there are none.
func NewPads(source PadSource) *Pads { return &Pads{source: source, inUse: noPad} }

// Connected reports whether there is any pad.
func (p *Pads) Connected() bool { return slices.Contains(p.connected[:], true) }

// SetLayouts gives the pads that have no mapping theirs, by model.
func (p *Pads) SetLayouts(layouts map[string]PadLayout) { p.layouts = layouts }

// Poll adds what has changed to a queue.
func (p *Pads) Poll(queue *Queue) {
	if p.source == nil {
		return
	}
	for slot := range PadSlots {
		state, present := p.source(slot)
		if state.Raw == nil {
			p.follow(slot, present, state.held(p.held[slot]), queue)
		} else {
			p.followRaw(slot, state.Raw, queue)
		}
		p.present[slot] = present
	}
}

// followRaw does not count a pad as connected until it has a layout.
func (p *Pads) followRaw(slot int, pad *RawPad, queue *Queue) {
	before := p.rawHeld[slot]
	p.rawHeld[slot] = pad.pressed(before)
	layout, known := p.layouts[pad.Model]
	p.follow(slot, known, layout.held(p.rawHeld[slot]), queue)
	if known || !p.present[slot] {
		return
	}
	for _, input := range p.rawHeld[slot] {
		if !slices.Contains(before, input) {
			queue.Push(Event{Kind: RawPressed, Raw: &RawPress{Model: pad.Model, Name: pad.Name, RawInput: input}})
		}
	}
}

func (p *Pads) follow(slot int, connected bool, held padButtons, queue *Queue) {
	plugged := connected && !p.connected[slot]
	before := p.held[slot]
	p.connected[slot] = connected
	p.held[slot] = held
	if plugged {
		// What is held as a pad arrives is not a press.
		queue.Push(Event{Kind: PadPlugged})
		return
	}
	if !connected && slot == p.inUse {
		p.inUse = noPad
		queue.Push(Event{Kind: PadLost})
	}
	for i, down := range held {
		if down && !before[i] {
			p.inUse = slot
			queue.Push(Event{Kind: Down, Button: Pad(screens.PadButtons[i])})
		} else if before[i] && !p.anyHolds(i) {
			queue.Push(Event{Kind: Up, Button: Pad(screens.PadButtons[i])})
		}
	}
}

// anyHolds keeps one pad from releasing a button that another is holding.
func (p *Pads) anyHolds(button int) bool {
	return slices.ContainsFunc(p.held[:], func(held padButtons) bool { return held[button] })
}

func (s PadState) held(before padButtons) (now padButtons) {
	stickAt := copy(now[:], s.Buttons[:])
	stick := [...]float32{-s.StickY, s.StickX, s.StickY, -s.StickX}
	if way := stickWay(stick, slices.Index(before[stickAt:stickAt+len(stick)], true)); way >= 0 {
		now[stickAt+way] = true
	}
	for i, pull := range [...]float32{s.LeftTrigger, s.RightTrigger} {
		trigger := stickAt + len(stick) + i
		now[trigger] = isPushed(pull, before[trigger])
	}
	return now
}

func isPushed(push float32, wasPushed bool) bool {
	return push >= pushed || wasPushed && push >= released
}

// stickWay returns the one way that a stick points, or -1. It keeps to its last until that is let go.
func stickWay(pushes [4]float32, last int) int {
	if last >= 0 && pushes[last] >= released {
		return last
	}
	if most := slices.Max(pushes[:]); most >= pushed {
		return slices.Index(pushes[:], most)
	}
	return -1
}
