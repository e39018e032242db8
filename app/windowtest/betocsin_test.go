//go:build linux

package windowtest

import (
	"errors"
	"os/exec"
	"strings"
	"testing"
	"time"

	"firstlight/game/betocsin"
	"firstlight/game/gametest"
)

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

func shippedTuning(t *testing.T) betocsin.Tuning {
	return gametest.Shipped[betocsin.Tuning](t, "betocsin/tuning.toml")
}

// mason times each course from the trace alone, and learns how late its presses arrive.
type mason struct {
	*program
	tuning betocsin.Tuning
	press  func()
	lag    time.Duration
}

// lay presses as a course crosses the seat, given when the crane began to fetch it.
func (m *mason) lay(course int, fetched time.Time) {
	t := &m.tuning
	speed := t.FirstSpeed + (t.LastSpeed-t.FirstSpeed)*float64(course-1)/float64(t.Courses-1)
	due := fetched.Add(seconds(t.FetchTime + t.Reach/speed))
	time.Sleep(time.Until(due) - m.lag)
	m.press()
	dropped := m.await("drop")
	m.lag = min(max(m.lag+(dropped.Arrived.Sub(due)-8*time.Millisecond)/3, 0), 100*time.Millisecond)
}

// build lays a run of courses, and returns when the last one seated.
func (m *mason) build(from, to int, fetched time.Time) time.Time {
	for course := from; course <= to; course++ {
		m.lay(course, fetched)
		landing := m.await("seat", "lost")
		if landing.Is("lost") {
			m.Fatalf("lost at course %d", course)
		}
		fetched = landing.Arrived
	}
	return fetched
}

// miss drops a course as it enters, and so loses.
func (m *mason) miss(fetched time.Time) {
	time.Sleep(time.Until(fetched.Add(seconds(m.tuning.FetchTime + 0.15))))
	m.press()
	m.await("lost fell")
	m.await("card lost")
}

// end plays a round out from a course. It wins in make verify, and otherwise saves time by losing.
func (m *mason) end(course int, fetched time.Time) {
	if verifying {
		m.finish(course, fetched)
	} else {
		m.miss(m.build(course, course+1, fetched))
	}
}

// finish lays every course from the given one, and rings at the top of the swing.
func (m *mason) finish(course int, fetched time.Time) {
	m.build(course, m.tuning.Courses, fetched)
	m.await("beat hoist")
	m.press()
	swinging := m.await("phase ring").Arrived
	time.Sleep(time.Until(swinging.Add(seconds(m.tuning.SwingPeriod/4))) - m.lag)
	m.press()
	if quality := m.await("ring").Quality; quality < 0.5 {
		m.Errorf("the ring's quality is %v", quality)
	}
	m.await("card won")
}

func beginByKeyboard(t *testing.T) (*mason, time.Time) {
	p := launch(t, desktop, "betocsin", "--seed", "5", "--size", "700x400")
	p.key("Return")
	p.await("beat opening")
	p.key("space")
	return &mason{program: p, tuning: shippedTuning(t), press: func() { p.key("space") }}, p.await("phase stacking").Arrived
}

func TestBetocsinIsWonByKeyboard(t *testing.T) {
	if verifying {
		m, began := beginByKeyboard(t)
		m.finish(1, began)
		return
	}
	p := launch(t, desktop, "betocsin", "--size", "700x400", "--data", savedAt(t, 20))
	p.key("Return")
	m := &mason{program: p, tuning: shippedTuning(t), press: func() { p.key("space") }}
	m.finish(21, p.await("phase stacking").Arrived)
}

func TestHoldingPausingLosingAndPlayingAgain(t *testing.T) {
	m, began := beginByKeyboard(t)

	// X repeats a held key after two thirds of a second, by when the next course is sliding.
	m.press = func() { m.xdotool("keydown", "space") }
	m.lay(1, began)
	m.settle()
	if playing := m.settle(); m.Count("drop") != 1 || playing.Count == 0 || playing.Width != 700 || playing.Height != 400 {
		t.Fatalf("holding Space dropped %d courses, with frames %+v", m.Count("drop"), playing)
	}
	m.xdotool("keyup", "space")

	m.key("Escape")
	m.await("card pause")
	m.settle()
	for _, step := range [][2]string{{"Tab", "restart"}, {"shift+Tab", "resume"}, {"Up", "leave"}, {"Down", "resume"}} {
		m.key(step[0])
		m.await("focus " + step[1])
	}
	if paused := m.await("frames"); paused.Count != 0 {
		t.Errorf("a paused game painted %d frames", paused.Count)
	}
	m.key("space")
	m.await("phase stacking")
	if m.settle(); m.Count("drop") != 1 {
		t.Error("the press that resumed dropped a course")
	}

	m.key("p")
	m.await("card pause")
	m.key("Tab")
	m.key("Return")
	m.press = func() { m.key("space") }
	m.miss(m.await("phase stacking").Arrived)
	time.Sleep(700 * time.Millisecond)
	m.key("r")
	m.await("phase stacking")
}

func TestBetocsinIsLostToTheSunrise(t *testing.T) {
	onlyInVerify(t)
	m, _ := beginByKeyboard(t)
	m.awaitFor(seconds(m.tuning.Night)+patience, "lost sunrise")
	m.await("card lost")
	if m.Count("watch") != 4 {
		t.Errorf("%d watches", m.Count("watch"))
	}
}

func TestNoDisplayIsExplained(t *testing.T) {
	cmd := exec.Command(desktop.path(t))
	cmd.Env = []string{"HOME=" + t.TempDir()}
	out, err := cmd.CombinedOutput()
	if exit, is := errors.AsType[*exec.ExitError](err); !is || exit.ExitCode() != 1 || !strings.Contains(string(out), "no display") {
		t.Errorf("%v:\n%s", err, out)
	}
}
