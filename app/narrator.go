package app

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"firstlight/app/input"
	"firstlight/screens"
	"firstlight/widgets"
)

// These two keys work everywhere and cannot be remapped, so that they can be found without sight.
var speakKey, repeatKey = input.Key(fyne.KeyF2), input.Key(fyne.KeyF3)

// Speech is the desktop's own voice. None of its methods waits.
type Speech interface {
	Available() bool
	Busy() bool
	Say(text string)
	Hush()
}

// narrator speaks the screen. What follows a press cuts off older speech. News that comes by
// itself waits its turn, so that a computer's move is heard whole.
type narrator struct {
	shell *Shell
	// pending is what this tick has to say, and urgent whether a press has come since the last.
	pending []string
	urgent  bool
	// These are what was last said of the card, its focused line, and the alerts.
	head, line string
	alerts     string
	last       string
}

func (n *narrator) available() bool {
	return n.shell.config.Speech != nil && n.shell.config.Speech.Available()
}

func (n *narrator) on() bool { return n.shell.options.Speak && n.shell.config.Speech != nil }

func (n *narrator) busy() bool { return n.on() && n.shell.config.Speech.Busy() }

func (n *narrator) tell(text string) {
	if n.on() && text != "" {
		n.pending = append(n.pending, text)
	}
}

// obeys takes the narrator's own keys.
func (n *narrator) obeys(button input.Button) bool {
	switch n.urgent = true; button {
	case speakKey:
		options := n.shell.options
		options.Speak = !options.Speak
		n.shell.SetOptions(options)
	case repeatKey:
		n.repeat()
	default:
		return false
	}
	return true
}

// repeat reads the card again or, in play, says where the round stands.
func (n *narrator) repeat() {
	hud := n.shell.liveHUD()
	switch describer, describes := hud.(screens.Describer); {
	case n.shell.deck.card != nil:
	case describes:
		n.tell(describer.Describe())
	case hud != nil:
		n.tell(n.shell.session.view.Summary().Note)
	default:
		n.tell(n.last)
	}
	n.head, n.line, n.alerts = "", "", ""
}

// switched says that speech is on or off, and starts again from the whole screen.
func (n *narrator) switched() {
	if n.head, n.line, n.pending, n.urgent = "", "", nil, true; n.on() {
		n.tell(n.named(n.shell.words.Speech.On))
	} else {
		n.say(n.shell.words.Speech.Off)
	}
}

func (n *narrator) named(words screens.Phrase) string {
	return words.Fill(screens.Blanks{"speak": speakKey.Name, "repeat": repeatKey.Name})
}

func (n *narrator) update() {
	if !n.on() {
		return
	}
	n.readCard()
	var alerts string
	if hud := n.shell.liveHUD(); hud != nil {
		alerts = widgets.Words(hud.Alerts())
	}
	if alerts != n.alerts {
		n.alerts = alerts
		n.tell(alerts)
	}
	if len(n.pending) > 0 {
		n.last, n.pending = screens.Sentences(n.pending...), n.pending[:0]
		n.say(n.last)
	}
}

func (n *narrator) readCard() {
	card := n.shell.deck.card
	if card == nil {
		n.head, n.line = "", ""
		return
	}
	if head := card.Words(); head != n.head {
		n.head, n.line = head, ""
		n.tell(head)
	}
	place := screens.Blanks{"line": strconv.Itoa(slices.Index(card.Lines(), card.Ring()) + 1), "lines": strconv.Itoa(len(card.Lines()))}
	if line := screens.Sentences(card.Ring().AccessibilityLabel(), n.shell.words.Speech.Place.Fill(place)); line != n.line {
		n.line = line
		n.tell(line)
	}
}

func (n *narrator) say(text string) {
	speech := n.shell.config.Speech
	if speech == nil {
		return
	}
	if n.urgent {
		speech.Hush()
	}
	for symbol, words := range n.shell.words.Speech.Symbols {
		text = strings.ReplaceAll(text, symbol, " "+words+" ")
	}
	text, n.urgent = strings.Join(strings.Fields(text), " "), false
	speech.Say(text)
	n.shell.observe(Spoke{text})
}
