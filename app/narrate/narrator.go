// Package narrate decides what is spoken to a player who cannot see the screen, and when.
package narrate

import (
	"regexp"
	"strconv"
	"strings"

	"firstlight/screens"
)

// Speech is the system's own voice. None of its methods waits.
type Speech interface {
	Available() bool
	Busy() bool
	Say(text string)
	Hush()
}

// Screen is what is in view, in words. Each part is spoken when it changes.
type Screen struct {
	// Head is all that is above a card's lines, and Line the one with the ring.
	Head, Line string
	Alerts     string
}

// Narrator speaks the screen. What follows a press cuts off older speech. News that comes by
// itself waits its turn, so that a computer's move is heard whole.
type Narrator struct {
	// KeepsNews is set where a screen reader may be listening. While the narrator is off, what it
	// would have said then waits for TakeNews, less the line with the ring, which that reads itself.
	KeepsNews bool
	news      []string

	speech Speech
	words  *screens.Words
	on     bool
	// pending is what this frame has to say, and urgent whether a press has come since the last.
	pending []string
	urgent  bool
	read    Screen
	last    string
}

// New returns a narrator that is off. The speech may be nil.
func New(speech Speech, words *screens.Words) *Narrator {
	return &Narrator{speech: speech, words: words}
}

// Available reports whether the system can speak.
func (n *Narrator) Available() bool { return n.speech != nil && n.speech.Available() }

// On reports whether the screen is being spoken.
func (n *Narrator) On() bool { return n.on }

// Listened reports whether what it is told goes anywhere.
func (n *Narrator) Listened() bool { return n.on || n.KeepsNews }

// Busy reports whether something is still being said.
func (n *Narrator) Busy() bool { return n.on && n.speech.Busy() }

// Turn starts or stops speaking the screen, and starts again from the whole of it.
func (n *Narrator) Turn(on bool) {
	*n = Narrator{KeepsNews: n.KeepsNews, speech: n.speech, words: n.words, on: on && n.speech != nil, urgent: true}
}

// NotePress notes a press, whose answer should not wait.
func (n *Narrator) NotePress() { n.urgent = true }

// Tell adds to what will be said, if the narrator is on.
func (n *Narrator) Tell(text string) {
	if n.on {
		n.Announce(text)
	} else if n.KeepsNews && text != "" {
		n.news = append(n.news, text)
	}
}

// TakeNews returns all that has been kept since the last call.
func (n *Narrator) TakeNews() string {
	if len(n.news) == 0 {
		return ""
	}
	news := screens.Sentences(n.news...)
	n.news = n.news[:0]
	return n.SpellOut(news)
}

// Announce is Tell even when the narrator is off.
func (n *Narrator) Announce(text string) {
	if text != "" && n.speech != nil {
		n.pending = append(n.pending, text)
	}
}

// Reread has the whole screen spoken again.
func (n *Narrator) Reread() { n.read = Screen{} }

// Last returns what was last said.
func (n *Narrator) Last() string { return n.last }

// Read tells what has changed on the screen.
func (n *Narrator) Read(now Screen) {
	if now.Head != n.read.Head {
		n.Tell(now.Head)
	}
	if n.on && (now.Head != n.read.Head || now.Line != n.read.Line) {
		n.Tell(now.Line)
	}
	if now.Alerts != n.read.Alerts {
		n.Tell(now.Alerts)
	}
	n.read = now
}

// Speak says all that has been told since the last call, and returns it as it was given to the voice.
func (n *Narrator) Speak() string {
	if len(n.pending) == 0 {
		return ""
	}
	n.last = screens.Sentences(n.pending...)
	n.pending = n.pending[:0]
	if n.urgent {
		n.speech.Hush()
	}
	n.urgent = false
	text := n.SpellOut(n.last)
	n.speech.Say(text)
	return text
}

// Hush stops the voice.
func (n *Narrator) Hush() {
	if n.speech != nil {
		n.speech.Hush()
	}
}

// numberAtEnd finds a whole number, with any separators, that a sign follows.
var numberAtEnd = regexp.MustCompile(`(\d[\d,.]*)[\s\x{A0}]*$`)

// SpellOut replaces each sign with its word, in the form that suits any number before it.
func (n *Narrator) SpellOut(text string) string {
	for sign, word := range n.words.Speech.Symbols {
		parts := strings.Split(text, sign)
		for i, before := range parts[:len(parts)-1] {
			var count int
			if found := numberAtEnd.FindStringSubmatch(before); found != nil {
				count, _ = strconv.Atoi(found[1])
			}
			parts[i] += " " + word.Count("count", count).String()
		}
		text = strings.Join(parts, " ")
	}
	return strings.Join(strings.Fields(text), " ")
}
