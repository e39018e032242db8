// Package trace is the shell's own events, and the writing of all events as JSON Lines.
package trace

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"time"

	"firstlight/game"
)

// The shell's own events.
type (
	// Ready reports that the first frame is painted.
	Ready struct{}
	// PhaseEntered reports a phase, and the game that it belongs to.
	PhaseEntered struct {
		Game  string `json:"game"`
		Phase string `json:"phase"`
	}
	// CardShown reports the card on top, or an empty name when the last comes down.
	CardShown struct {
		Card string `json:"card"`
	}
	// FocusMoved reports the line with the ring, and where it is in points.
	FocusMoved struct {
		Line string  `json:"line"`
		X    float32 `json:"x"`
		Y    float32 `json:"y"`
		W    float32 `json:"w"`
		H    float32 `json:"h"`
	}
	// BeatChanged reports the beat that has the camera, or an empty name when it is given back.
	BeatChanged struct {
		Name string `json:"name"`
	}
	// Said reports a line of a script.
	Said struct {
		Key    string `json:"key"`
		Voiced bool   `json:"voiced"`
	}
	// Spoke reports what was given to the desktop's voice.
	Spoke struct {
		Text string `json:"text"`
	}
	// ScriptRead reports how many of a game's lines have a recording.
	ScriptRead struct {
		Lines  int `json:"lines"`
		Voiced int `json:"voiced"`
	}
	// SoundLost reports that the sound device is absent or has failed.
	SoundLost struct{}
	// Saved reports a file that is safely on disk.
	Saved struct {
		File string `json:"file"`
	}
	// Reloaded reports that the content folder has been read again.
	Reloaded struct{}
	// Noticed reports a message for the player. An empty one means that a fault is mended.
	Noticed struct {
		Text string `json:"text"`
	}
	// FramesCounted reports the pictures of the world painted in the last second.
	FramesCounted struct {
		Count  int `json:"count"`
		Width  int `json:"width"`
		Height int `json:"height"`
		// Longest is the most milliseconds between two ticks.
		Longest int `json:"longest"`
	}
)

func (Ready) EventName() string         { return "ready" }
func (PhaseEntered) EventName() string  { return "phase" }
func (CardShown) EventName() string     { return "card" }
func (FocusMoved) EventName() string    { return "focus" }
func (BeatChanged) EventName() string   { return "beat" }
func (Said) EventName() string          { return "say" }
func (Spoke) EventName() string         { return "speak" }
func (ScriptRead) EventName() string    { return "script" }
func (SoundLost) EventName() string     { return "silent" }
func (Saved) EventName() string         { return "saved" }
func (Reloaded) EventName() string      { return "reload" }
func (Noticed) EventName() string       { return "notice" }
func (FramesCounted) EventName() string { return "frames" }

// Writer writes events as JSON Lines, each in one write.
type Writer struct {
	out      io.Writer
	launched time.Time
}

// NewWriter returns a trace whose times count from launched.
func NewWriter(out io.Writer, launched time.Time) *Writer {
	return &Writer{out: out, launched: launched}
}

// Write adds an event. A failure ends the trace, and the game goes on.
func (t *Writer) Write(event game.Event) {
	fields, err := json.Marshal(event)
	if err == nil {
		rest := "}"
		if len(fields) > len("{}") {
			rest = "," + string(fields[1:])
		}
		_, err = fmt.Fprintf(t.out, "{\"t\":%.3f,\"event\":%q%s\n", time.Since(t.launched).Seconds(), event.EventName(), rest)
	}
	if err != nil {
		slog.Error("the trace stops here", "cause", err)
		t.out = io.Discard
	}
}
