package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"firstlight/tools/traced"
	"firstlight/tools/xvfb"
)

// meter watches one run of a program. After a failure it does nothing, and keeps the error.
type meter struct {
	program *xvfb.Program
	display *xvfb.Display
	// firstFrame is the time from launch to the first picture.
	firstFrame time.Duration
	err        error
}

// reading is a stretch of a run.
type reading struct {
	processor, wall time.Duration
	frames          int
	// width is that of the narrowest picture.
	width float64
}

func (r reading) perFrame() float64  { return r.processor.Seconds() * 1000 / float64(r.frames) }
func (r reading) perSecond() float64 { return float64(r.frames) / r.wall.Seconds() }
func (r reading) load() float64      { return r.processor.Seconds() / r.wall.Seconds() }

func (r *reading) add(more reading) {
	r.processor += more.processor
	r.wall += more.wall
	r.frames += more.frames
	r.width = min(cmp.Or(r.width, more.width), more.width)
}

func launch(display *xvfb.Display, binary string, args ...string) *meter {
	m, launched := &meter{display: display}, time.Now()
	m.program, m.err = display.Run(binary, args...)
	m.firstFrame = m.await("ready").Arrived.Sub(launched)
	return m
}

func (m *meter) await(descriptions ...string) (e traced.Event) {
	if m.err == nil {
		e, m.err = m.program.Await(traced.Patience, descriptions...)
	}
	return e
}

func (m *meter) xdotool(args ...string) {
	if m.err == nil {
		_, m.err = m.display.Xdotool(args...)
	}
}

// processorTime is that of all the program's threads, software GL's among them.
func (m *meter) processorTime() time.Duration {
	var used unix.Timespec
	if m.err == nil {
		// This is the number that clock_getcpuclockid gives.
		m.err = unix.ClockGettime(int32(^m.program.Pid<<3|2), &used)
	}
	return time.Duration(used.Nano())
}

// read measures whole seconds, from the start of the next.
func (m *meter) read(seconds int) (r reading) {
	for asked := time.Now(); m.err == nil && m.await("frames").Arrived.Before(asked); {
		continue
	}
	began, used := time.Now(), m.processorTime()
	for range seconds {
		counted := m.await("frames")
		r.add(reading{frames: counted.Count, width: counted.Width})
	}
	r.processor, r.wall = m.processorTime()-used, time.Since(began)
	return r
}

// readInTurns measures programs a second at a time, each while the others are stopped. A shared
// machine's speed drifts by a third within seconds, and this way it does so for all alike.
func readInTurns(turns int, meters ...*meter) []reading {
	readings := make([]reading, len(meters))
	for _, m := range meters {
		m.signal(unix.SIGSTOP)
		defer m.signal(unix.SIGCONT)
	}
	for range turns {
		for i, m := range meters {
			m.signal(unix.SIGCONT)
			// The report that fell due meanwhile is of a broken second.
			time.Sleep(100 * time.Millisecond)
			readings[i].add(m.read(1))
			m.signal(unix.SIGSTOP)
		}
	}
	return readings
}

func (m *meter) signal(signal os.Signal) {
	if m.err == nil {
		m.err = m.program.Signal(signal)
	}
}

// stop ends the program, and returns the most megabytes that it held.
func (m *meter) stop() (peak float64) {
	if m.program == nil {
		return 0
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", m.program.Pid))
	if _, rest, found := strings.Cut(string(status), "VmHWM:"); found {
		_, err = fmt.Sscan(rest, &peak)
	}
	m.err = cmp.Or(m.err, err)
	m.program.Stop()
	return peak * 1024 / 1e6
}
