package app

import (
	"time"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// lateGuard is how long an ending ignores input, so that a late press cannot dismiss it.
const lateGuard = 500 * time.Millisecond

// deck keeps the right card on screen.
type deck struct {
	shell *Shell
	page  screens.Page
	card  *widgets.Card
	// occasion is what the card was made for, and shownFor how long it has been up.
	occasion occasion
	shownFor time.Duration
}

// occasion is everything that decides which card is up and how it is built.
type occasion struct {
	round   game.Round
	phase   game.Phase
	cramped bool
}

func (d *deck) update(elapsed time.Duration) {
	d.shownFor += elapsed
	session := d.shell.session
	var now occasion
	if !session.runner.Running() || session.cardCalled {
		now = occasion{session.table.Round(), session.table.Flow().Phase, widgets.Cramped(d.shell.layers.Root.Size())}
	}
	if now == d.occasion {
		return
	}
	same := now.round == d.occasion.round && now.phase == d.occasion.phase
	d.occasion = now

	page, wanted := screens.Page{}, false
	if now.round != nil {
		page, wanted = screens.Cards{Desk: host{d.shell}}.ForPhase(now.phase, session.about, session.view, session.notice)
	}
	switch {
	case wanted && same:
		d.build(page, d.card.Ring().ID)
	case wanted:
		d.shownFor = 0
		d.shell.observe(CardShown{page.ID})
		d.build(page, "")
	case d.card != nil:
		d.page, d.card = page, nil
		d.shell.layers.Card.Set(nil)
		d.shell.observe(CardShown{})
	}
}

func (d *deck) build(page screens.Page, ring string) {
	shell := d.shell
	d.page = page
	d.card = widgets.NewCard(shell.style, shell.controls.keys, page.Head(shell.style, d.occasion.cramped), page.Lines, shell.controls.legend(&page))
	shell.layers.Card.Set(d.card.Object())
	d.card.RingTo(ring)
	d.card.OnRing = d.reportRing
	d.reportRing(d.card.Ring())
}

func (d *deck) reportRing(line *widgets.Line) {
	at, size := line.Position(), line.Size()
	d.shell.observe(FocusMoved{line.ID, at.X, at.Y, size.Width, size.Height})
}

// listening reports whether there is a card that takes input.
func (d *deck) listening() bool {
	return d.card != nil && (!d.page.Guarded || d.shownFor >= lateGuard)
}

func (d *deck) press(action game.Action) {
	if !d.listening() {
		return
	}
	page := d.shell.layers.Root.Size().Height * 0.6
	var answer func()
	switch action {
	case input.Up:
		d.card.StepRow(-1)
	case input.Down:
		d.card.StepRow(1)
	case input.Previous:
		d.card.Step(-1)
	case input.Next:
		d.card.Step(1)
	case input.ScrollUp:
		d.card.Scrolled(-page)
	case input.ScrollDown:
		d.card.Scrolled(page)
	case input.Confirm:
		answer = d.card.Ring().Choose
	case input.Back:
		answer = d.page.Back
	case input.Restart:
		answer = d.page.Restart
	case input.Pause:
		answer = d.page.Unpause
	}
	if answer != nil {
		answer()
	}
}
