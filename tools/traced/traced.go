// Package traced reads the trace of a running program.
package traced

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Patience is how long anything prompt may take.
const Patience = 20 * time.Second

// Event is any line of the trace.
type Event struct {
	Event, Phase, Card, Line, Name, Cause, Text, File, Game string
	Names                                                   []string
	Course, Count, Player, Heap, Goroutines, Longest        int
	Width, Height                                           float64
	X, Y, W, H, Miss, Quality, Power                        float64
	// Raw is the whole line, and Arrived is when it was read.
	Raw     string
	Arrived time.Time
}

// String describes an event as "phase stacking" or "drop".
func (e Event) String() string {
	return strings.TrimSpace(e.Event + " " + e.Phase + e.Card + e.Line + e.Name + e.Cause)
}

// Is matches a description, with or without its detail.
func (e Event) Is(description string) bool {
	return e.Event == description || e.String() == strings.TrimSpace(description)
}

// Parse reads a line that has just arrived.
func Parse(line string) Event {
	e := Event{Raw: line, Arrived: time.Now()}
	if json.Unmarshal([]byte(line), &e) != nil {
		e.Event = "unreadable: " + line
	}
	return e
}

// Reader is a trace as it comes.
type Reader struct {
	// Events is closed when the program ends. Past is those that Await has read.
	Events <-chan Event
	Past   []Event
}

// Await reads the trace up to the first event that fits a description.
func (r *Reader) Await(limit time.Duration, descriptions ...string) (Event, error) {
	for deadline := time.After(limit); ; {
		select {
		case e, running := <-r.Events:
			if !running {
				return e, fmt.Errorf("the program ended before %q", descriptions)
			}
			if r.Past = append(r.Past, e); slices.ContainsFunc(descriptions, e.Is) {
				return e, nil
			}
		case <-deadline:
			return Event{}, fmt.Errorf("no %q; the trace ends %q", descriptions, r.Past[max(len(r.Past)-30, 0):])
		}
	}
}

// Last returns the newest event so far that fits a description.
func (r *Reader) Last(description string) (Event, error) {
	for _, e := range slices.Backward(r.Past) {
		if e.Is(description) {
			return e, nil
		}
	}
	return r.Await(Patience, description)
}

// Count is how many events so far fit a description.
func (r *Reader) Count(description string) (n int) {
	for _, e := range r.Past {
		if e.Is(description) {
			n++
		}
	}
	return n
}
