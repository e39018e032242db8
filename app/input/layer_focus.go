package input

import (
	"fyne.io/fyne/v2"

	"firstlight/game"
)

// focusLayer gives a HUD what a card has: Tab moves its ring, Space and Enter take what that is on, and Back goes back.
type focusLayer struct{ maps Maps }

func (l *focusLayer) take(e Event, now *State, out *intents) bool {
	if now.Top != Play || e.Kind != Down {
		return false
	}
	inPlay := l.maps.Play.actionOf(e.Button)
	onCards := l.maps.Card.actionOf(e.Button)
	tabs := (onCards == Next || onCards == Previous) && (inPlay == "" || inPlay == now.NextPiece)
	switch {
	case tabs && !now.HasRing:
		out.Push(PauseGame{})
	case tabs && onCards == Next:
		out.Push(MoveRing{By: 1})
	case tabs:
		out.Push(MoveRing{By: -1})
	case now.OnControl && (e.Button == Key(fyne.KeySpace) || e.Button == Key(fyne.KeyReturn)):
		takeStop(now.Stop.Action, out)
	case now.GoesBack && onCards == Back && (inPlay == "" || inPlay == Pause):
		out.Push(BoardBack{})
	default:
		return false
	}
	return true
}

// takeStop presses the control that a HUD's ring is on.
func takeStop(action game.Action, out *intents) {
	if action == Pause {
		out.Push(PauseGame{})
		return
	}
	out.Push(gameAction(game.Pressed, action))
	out.Push(gameAction(game.Released, action))
}
