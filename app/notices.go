package app

import (
	"slices"
	"strconv"
	"time"

	"firstlight/app/content"
	"firstlight/screens"
)

// A message is also shown over play for this long.
const messageTime = 7 * time.Second

// notices are what the shell has to tell the player. They stand at the head of every card.
type notices struct {
	shell *Shell
	// messages stay until a card that showed them has given way to play.
	messages []string
	read     int
	age      time.Duration
	// fault stays until the content is mended.
	fault string
}

func (n *notices) tell(message string) {
	n.messages, n.age = append(n.messages, message), 0
	n.shell.observe(Noticed{message})
	if n.shell.deck.card == nil && n.shell.ready {
		n.shell.narrator.tell(message)
	}
	n.shell.deck.redraw()
}

func (n *notices) setFaults(faults []content.Fault) {
	var fault string
	if len(faults) > 0 {
		fault = faults[0].String()
	}
	if len(faults) > 1 {
		fault = n.shell.words.Content.More.Fill(screens.Blanks{"fault": fault, "count": strconv.Itoa(len(faults) - 1)})
	}
	if fault != n.fault {
		n.fault = fault
		n.shell.observe(Noticed{fault})
	}
}

// forCard returns everything, and notes that it has been shown.
func (n *notices) forCard() []string {
	n.read = len(n.messages)
	if n.fault == "" {
		return n.messages
	}
	return append(slices.Clone(n.messages), n.fault)
}

// overPlay returns the one notice to show while there is no card.
func (n *notices) overPlay(elapsed time.Duration) string {
	n.messages, n.read = n.messages[n.read:], 0
	if n.age += elapsed; len(n.messages) > 0 && n.age < messageTime {
		return n.messages[len(n.messages)-1]
	}
	return n.fault
}
