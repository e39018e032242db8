package app

import (
	"firstlight/app/cards"
	"firstlight/app/input"
	"firstlight/app/profile"
	"firstlight/app/trace"
	"firstlight/assets"
	"firstlight/screens"
)

// updateCard puts up the card that the moment calls for, with its legend.
func (s *Shell) updateCard() {
	if s.open == nil {
		s.cards.Follow(cards.Occasion{Shelf: true}, s.shelf.last)
	} else {
		s.cards.Follow(s.open.occasion(), s.open.ring)
	}
	if s.cards.Outdated() {
		s.buildCard()
	}
	s.updateLegend()
	s.cards.NoteRing()
	for event, found := s.cards.Events.Pop(); found; event, found = s.cards.Events.Pop() {
		s.observe(event)
	}
}

func (s *Shell) buildCard() {
	s.refreshContext()
	c := screens.Cards{Context: &s.context, System: s.system(), Out: &s.commands}
	s.cards.Build(c, func() (screens.Page, bool) { return s.basePage(c) }, &s.notices)
	s.legend = screens.Watch[input.Legend]{}
}

func (s *Shell) basePage(c screens.Cards) (screens.Page, bool) {
	switch g := s.open; {
	case g == nil:
		games := s.shelved()
		for i := range games {
			games[i].Progress = s.progress(games[i].ID)
		}
		return c.Shelf(&s.shelf.coast, games, s.shelf.notice), true
	case g.Staged():
		return screens.Page{}, false
	default:
		return c.ForPhase(g.situation(s.progress(g.id)))
	}
}

func (s *Shell) updateLegend() {
	card := s.cards.Card
	if card == nil {
		return
	}
	// The legend can itself make the card overflow, and then must say how to scroll.
	for range 2 {
		now := input.LegendOf(&s.cards.Page, card, s.input.Hands.Family(), s.input.Scanning(s.inputState()))
		if s.legend.Changed(now) {
			card.SetLegend(s.names.Hints(now))
		}
	}
}

func (s *Shell) system() screens.System {
	folder := s.library.Folder
	// A phone keeps an app's folders out of the player's reach.
	if s.config.Phone {
		folder = ""
	}
	return screens.System{
		HasWindow:     !s.config.Phone && s.config.Page == nil,
		BackLeaves:    s.config.Phone,
		Transfer:      s.transfer(),
		Audible:       s.sound.Audible(),
		Speaks:        s.narrator.Available(),
		Offer:         s.offer(),
		ContentFolder: folder,
		Licences:      assets.Notices,
		Bindings:      s.names.Groups(s.scheme, s.shelved()),
		CancelKey:     s.names.Label(input.CancelKey),
		Today:         s.config.Now(),
	}
}

// offer tells how to turn on speech and one-switch play, while either is worth offering.
func (s *Shell) offer() string {
	var speech, oneSwitch string
	if s.narrator.Available() && !s.context.Options.Speak {
		speech = withSpeechKeys(s.context.Words.Speech.Offer)
	}
	if !s.profile.HasRecords() && !s.context.Options.OneSwitch {
		oneSwitch = s.context.Words.Switch.Offer
	}
	return screens.Join(" ", speech, oneSwitch)
}

func (s *Shell) shelved() (games []screens.Shelved) {
	for _, g := range s.shelf.games {
		games = append(games, screens.Shelved{ID: g.ID, Game: g.game, Landmark: g.Landmark})
	}
	return games
}

func (s *Shell) progress(id string) screens.Progress {
	return screens.Progress{
		Record:  s.profile.Record(id),
		Today:   s.today(),
		Waiting: waitingOf(s.profile.Waiting(id)),
		Unsaved: s.profile.Unsaved(id),
		Edited:  s.library.RulesEdited(id),
	}
}

func waitingOf(rounds []profile.Suspended) (waiting []screens.Waiting) {
	for _, r := range rounds {
		waiting = append(waiting, screens.Waiting{
			ID: r.ID, Revision: r.Number, Choice: r.Choice, Note: r.Note, Played: r.Played, Edited: r.Edited,
		})
	}
	return waiting
}

// notify gives the player a message, on the card or over play.
func (s *Shell) notify(message string) {
	s.notices.Add(message)
	s.observe(trace.Noticed{Text: message})
	if s.cards.Card == nil && s.display.painted {
		s.narrator.Tell(message)
	}
	s.cards.Redraw()
}
