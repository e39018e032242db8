package app

import (
	"cmp"
	"slices"
	"time"

	"firstlight/app/input"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// lateGuard is how long an ending ignores input, so that a late press cannot dismiss it.
const lateGuard = 500 * time.Millisecond

// An end card that has a story to read takes no confirming press for this long, since the game
// before it was played by pressing that button.
const storyGuard = 2500 * time.Millisecond

// deck keeps the right card on screen: the phase's own, or the overlays laid on it.
type deck struct {
	shell    *Shell
	overlays []overlay
	page     screens.Page
	card     *widgets.Card

	// The card is made again when its occasion changes, or when it is marked stale.
	occasion occasion
	stale    bool
	// turned is set when the card is to be another one, with the ring on the line named by ring.
	turned bool
	ring   string

	shownFor time.Duration
	legend   legend
	focus    FocusMoved
}

type overlay struct {
	page func() screens.Page
	// opener is the line to give the ring back to.
	opener string
}

// occasion decides the bottom card.
type occasion struct {
	shelf bool
	round game.Round
	phase game.Phase
	// own names a card of the game's own.
	own string
}

func (d *deck) open(page func() screens.Page) {
	d.overlays = append(d.overlays, overlay{page, d.card.Ring().ID})
	d.turned, d.ring = true, ""
}

func (d *deck) close() {
	last := len(d.overlays) - 1
	d.overlays, d.turned, d.ring = d.overlays[:last], true, d.overlays[last].opener
}

func (d *deck) redraw() { d.stale = true }

func (d *deck) now() occasion {
	switch session := d.shell.session; {
	case session == nil:
		return occasion{shelf: true}
	case session.table == nil, session.staged():
		return occasion{}
	default:
		now := occasion{round: session.table.Round(), phase: session.table.Flow().Phase}
		if view, has := session.view.(screens.Carded); has {
			now.own = view.CardID()
		}
		return now
	}
}

// settled reports whether the card on screen is still the one that should be.
func (d *deck) settled() bool { return !d.turned && d.occasion == d.now() }

func (d *deck) update(elapsed time.Duration) {
	d.shownFor += elapsed
	if now := d.now(); now != d.occasion {
		d.occasion, d.overlays, d.turned, d.ring = now, nil, true, ""
		if now.shelf {
			d.ring = d.shell.shelf.last
		}
	}
	if d.turned || d.stale {
		d.build()
	}
	if d.card == nil {
		return
	}
	// The legend can itself make the card overflow, and then must say how to scroll.
	for range 2 {
		if now := d.shell.controls.legendFor(&d.page, d.card); now != d.legend {
			d.legend = now
			d.card.SetLegend(d.shell.controls.hints(now))
		}
	}
	line := d.card.Ring()
	if focus := (FocusMoved{line.ID, line.Position().X, line.Position().Y, line.Size().Width, line.Size().Height}); focus != d.focus {
		if d.focus.Line != "" && d.focus.Line != focus.Line {
			d.shell.ears.play(d.shell.ears.foley.Tick())
			if d.page.OnRing != nil {
				d.page.OnRing(slices.Index(d.card.Lines(), line))
			}
		}
		d.focus = focus
		d.shell.observe(focus)
	}
}

func (d *deck) wanted() (screens.Page, bool) {
	switch {
	case len(d.overlays) > 0:
		return d.overlays[len(d.overlays)-1].page(), true
	case d.occasion.shelf:
		return d.shell.shelf.page(), true
	case d.occasion.round != nil:
		return d.shell.session.page()
	}
	return screens.Page{}, false
}

func (d *deck) build() {
	shell, old, turned := d.shell, d.card, d.turned
	page, wanted := d.wanted()
	if turned && (wanted || old != nil) {
		shell.controls.doubles.ScreenChanged()
	}
	defer d.offerKeyboard(d.page.Typed != nil)
	d.page, d.card, d.turned, d.stale, d.legend = page, nil, false, false, legend{}
	if !wanted {
		if old != nil {
			shell.layers.Card.Set(nil)
			shell.observe(CardShown{})
		}
		return
	}
	for _, notice := range shell.notices.forCard() {
		page.Body = append(page.Body, screens.Cards{Desk: host{shell}}.Notice(notice)...)
	}
	d.card = widgets.NewCard(shell.style, shell.controls.keys, page.Head(shell.style, shell.room), page.Lines)
	d.card.ReadFirst, d.card.Gallery = page.ReadFirst, page.Gallery
	d.card.OnTaken = func() { shell.ears.play(shell.ears.foley.Chime(true)) }
	shell.layers.Card.Set(d.card.Object())
	if !turned && old != nil {
		d.card.Succeed(old)
		return
	}
	if ring := cmp.Or(d.ring, page.Ring); ring != d.card.Ring().ID {
		d.card.RingTo(ring)
	}
	d.shownFor, d.focus = 0, FocusMoved{}
	shell.observe(CardShown{page.ID})
}

// listening reports whether there is a card that takes input. One whose line has just been
// taken is brought up to date first, so that two quick presses act on two cards.
func (d *deck) listening() bool {
	if d.card != nil && (d.stale || !d.settled()) {
		d.update(0)
	}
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
	case input.Left:
		d.card.StepAside(-1)
	case input.Right:
		d.card.StepAside(1)
	case input.Previous:
		d.card.Step(-1)
	case input.Next:
		d.card.Step(1)
	case input.ScrollUp:
		d.card.Scrolled(-page)
	case input.ScrollDown:
		d.card.Scrolled(page)
	case input.Confirm:
		if !d.page.Guarded || !d.page.ReadFirst || d.shownFor >= storyGuard {
			answer = d.card.Ring().Choose
		}
	case input.Back:
		answer = d.page.Back
	case input.Restart:
		answer = d.page.Restart
	case input.Pause:
		answer = d.page.Unpause
	}
	if answer != nil {
		d.shell.ears.play(d.shell.ears.foley.Chime(action == input.Confirm || action == input.Restart))
		answer()
	}
}
