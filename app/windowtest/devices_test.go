//go:build linux

package windowtest

import (
	"fmt"
	"testing"
	"time"
)

// take clicks or touches a line, after long enough for that not to be a double click.
func (p *program) take(line event) {
	time.Sleep(700 * time.Millisecond)
	p.click(line.X+line.W/2, line.Y+line.H/2)
}

// playByPointer goes from the shelf to an end card and into the next round, with a pause on the way.
func playByPointer(p *program, width, height float64) {
	p.take(p.last("focus betocsin"))
	p.take(p.await("focus begin"))
	p.await("beat opening")
	m := &mason{program: p, tuning: shippedTuning(p.T), press: func() { p.click(width/2, height-40) }}
	m.press()
	p.await("phase stacking")
	p.click(width-90, 90)
	resume := p.await("focus resume")
	p.settle()

	// Start again is the next line, beside Resume or under it.
	if resume.X+2*resume.W < width {
		resume.X += resume.W
	} else {
		resume.Y += resume.H
	}
	p.take(resume)
	// The first presses land on the subtitle.
	m.end(1, p.await("phase stacking").Arrived)
	p.take(p.await("focus again"))
	p.await("phase stacking")
}

func TestARoundByMouse(t *testing.T) {
	p := launch(t, desktop, "--seed", "5", "--size", "700x320")
	playByPointer(p, 700, 320)
	// A click leaves no widget focused for a moment. Keys must still arrive.
	p.key("Escape")
	p.await("card pause")
	p.xdotool("click", "3")
	p.await("phase stacking")
}

func TestARoundByTouch(t *testing.T) {
	playByPointer(launch(t, phone, "--seed", "5"), 360, 700)
}

func TestARoundByPadsThatComeAndGo(t *testing.T) {
	p := launch(t, fakePads, "--seed", "5", "--size", "700x400")
	order := func(format string, slot int) { _, _ = fmt.Fprintf(p.Stdin, format+"\n", slot) }
	slot := 0
	m := &mason{program: p, tuning: shippedTuning(t), press: func() { order("tap %d south", slot) }}
	order("plug %d", slot)
	for _, next := range []string{"card title", "beat opening"} {
		m.press()
		p.await(next)
		time.Sleep(50 * time.Millisecond)
	}
	m.press()
	seated := m.build(1, 2, p.await("phase stacking").Arrived)

	order("unplug %d", slot)
	paused := p.await("phase paused").Arrived
	slot = 4
	order("plug %d", slot)
	order("tap %d start", slot)
	m.end(3, p.await("phase stacking").Arrived.Add(seated.Sub(paused)))
}

func TestLosingTheWindowPausesAndNoKeySticks(t *testing.T) {
	m, _ := beginByKeyboard(t)
	m.xdotool("keydown", "Shift_L", "keydown", "Down")
	root := m.xdotool("search", "--maxdepth", "0", "--name", "")
	m.xdotool("windowfocus", root)
	m.await("focus resume")
	m.xdotool("keyup", "Down", "keyup", "Shift_L", "windowfocus", "--sync", m.window)

	moves := m.Count("focus")
	if m.settle(); m.Count("focus") != moves {
		t.Error("the ring moved by itself")
	}
	m.key("Tab")
	if line := m.await("focus").Line; line != "restart" {
		t.Errorf("Tab went to %s, as if Shift were still down", line)
	}
}
