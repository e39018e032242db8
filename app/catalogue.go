package app

import (
	"fmt"
	"slices"
	"strings"

	"firstlight/screens"
	"firstlight/screens/betocsin"
	"firstlight/screens/crowfeet"
	"firstlight/screens/helsinki"
	"firstlight/screens/lucina"
	"firstlight/screens/madcaps"
)

// Entry is a game as the catalogue lists it.
type Entry struct {
	// ID names the game on the command line, in the trace and in the content folder.
	ID   string
	Load func(screens.Content) (screens.Game, error)
}

// Catalogue is the games, in the order of the shelf.
type Catalogue []Entry

// Games is the only place that names them all.
func Games() Catalogue {
	return Catalogue{
		{"betocsin", betocsin.Load},
		{"lucina", lucina.Load},
		{"madcaps", madcaps.Load},
		{"crowfeet", crowfeet.Load},
		{"helsinki", helsinki.Load},
	}
}

// Find returns the game with an ID.
func (c Catalogue) Find(id string) (Entry, error) {
	if i := slices.IndexFunc(c, func(e Entry) bool { return e.ID == id }); i >= 0 {
		return c[i], nil
	}
	return Entry{}, fmt.Errorf("unknown game %q: want %s", id, c)
}

// String lists the IDs.
func (c Catalogue) String() string {
	var ids []string
	for _, entry := range c {
		ids = append(ids, entry.ID)
	}
	return strings.Join(ids, ", ")
}
