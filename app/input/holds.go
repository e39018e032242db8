package input

import (
	"slices"
	"time"

	"firstlight/game"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 130 * time.Millisecond
)

// holds are the buttons that are down, oldest first, and the action that each pressed.
type holds []hold

type hold struct {
	button  Button
	action  game.Action
	repeats bool
	wait    time.Duration
}

func (h *holds) add(button Button, action game.Action, repeats bool) {
	*h = append(*h, hold{button: button, action: action, repeats: repeats, wait: repeatDelay})
}

func (h *holds) actionOf(button Button) (action game.Action, held bool) {
	for _, one := range *h {
		if one.button == button {
			return one.action, true
		}
	}
	return "", false
}

// remove lets a button go. It reports whether that ends an action, which no other button holds.
func (h *holds) remove(button Button) (action game.Action, ended bool) {
	action, held := h.actionOf(button)
	*h = slices.DeleteFunc(*h, func(one hold) bool { return one.button == button })
	return action, held && !slices.ContainsFunc(*h, func(one hold) bool { return one.action == action })
}

func (h *holds) repeating() bool {
	return slices.ContainsFunc(*h, func(one hold) bool { return one.repeats })
}

// age returns the newest hold's action whenever that is due to repeat.
func (h *holds) age(elapsed time.Duration) (action game.Action, due bool) {
	if len(*h) == 0 {
		return "", false
	}
	newest := &(*h)[len(*h)-1]
	newest.wait -= elapsed
	if !newest.repeats || newest.wait > 0 {
		return "", false
	}
	newest.wait = repeatInterval
	return newest.action, true
}
