package cards

import (
	"slices"
	"time"
)

// A message is also shown over play for this long.
const messageTime = 7 * time.Second

// Notices are what the shell has to tell the player. They stand at the head of every card.
type Notices struct {
	// Fault stays until the content is mended.
	Fault string
	// messages stay until a card that showed them has given way to play.
	messages []string
	read     int
	age      time.Duration
}

// Add gives a message.
func (n *Notices) Add(message string) {
	n.messages = append(n.messages, message)
	n.age = 0
}

// forCard returns everything, and notes that it has been shown.
func (n *Notices) forCard() []string {
	n.read = len(n.messages)
	return append(slices.Clone(n.messages), n.Fault)
}

// PassOverPlay lets time pass with no card up, and returns the one notice to show meanwhile.
func (n *Notices) PassOverPlay(elapsed time.Duration) string {
	n.messages = n.messages[n.read:]
	n.read = 0
	n.age += elapsed
	if len(n.messages) > 0 && n.age < messageTime {
		return n.messages[len(n.messages)-1]
	}
	return n.Fault
}
