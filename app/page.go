package app

import (
	"slices"
	"time"

	"firstlight/app/input"
	"firstlight/app/web"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
)

// With nothing pressed, the mirror is made this often.
const mirrorEvery = 200 * time.Millisecond

const skipItem = "skip"

// pageState is what the shell keeps only for a page.
type pageState struct {
	card        *widgets.Card
	sinceMirror time.Duration
}

// pollVoices gives the open game its voices, if they come after it has opened.
func (s *Shell) pollVoices() {
	if s.config.Page == nil || s.config.Voices != nil {
		return
	}
	s.config.Voices = s.config.Page.Voices()
	if s.config.Voices != nil && s.open != nil {
		s.readScript()
	}
}

func (s *Shell) presentPage(elapsed time.Duration) {
	page, state := s.config.Page, &s.pageState
	if page == nil {
		return
	}
	state.sinceMirror += elapsed
	if state.sinceMirror >= mirrorEvery || s.cards.Card != state.card {
		state.card, state.sinceMirror = s.cards.Card, 0
		screen := s.mirror()
		for i := range screen.Items {
			screen.Items[i].Words = s.narrator.SpellOut(screen.Items[i].Words)
		}
		page.Mirror(screen)
		s.narrator.Read(s.screenInWords())
	}
	if news := s.narrator.TakeNews(); news != "" {
		page.Announce(news)
	}
}

func (s *Shell) mirror() (screen web.Mirror) {
	if card := s.cards.Card; card != nil {
		return web.MirrorOf(s.cards.Page.ID, s.cards.Page.Title, card, !s.context.Options.OneSwitch)
	}
	g := s.open
	if g == nil {
		return screen
	}
	screen.Add(web.Item{ID: "title", Role: web.Heading, Words: g.game.Name})
	if g.playing() {
		s.mirrorPlay(&screen)
	} else {
		screen.Add(web.Item{ID: skipItem, Role: web.Button, Words: s.context.Words.Legend.Skip})
		screen.Focus = skipItem
	}
	line := g.Line()
	screen.Add(web.Item{ID: "subtitle", Words: screens.Sentences(line.Speaker, line.Text)})
	return screen
}

// mirrorPlay has a button for each of the game's controls, whether or not its HUD shows one.
func (s *Shell) mirrorPlay(screen *web.Mirror) {
	g := s.open
	screen.Add(web.Item{ID: "text", Words: g.view.Describe()})
	stops := []screens.RingStop{{Action: input.Pause, Control: s.display.controls.Pip}}
	if g.hud.Ring != nil {
		stops = g.hud.Ring.Stops
	}
	for _, control := range s.playControls() {
		item := web.Item{ID: string(control.Action), Role: web.Button, Words: control.Name}
		isShown := func(stop screens.RingStop) bool {
			return stop.Action == control.Action && stop.Control != nil && stop.Control.Visible()
		}
		if at := slices.IndexFunc(stops, isShown); at >= 0 {
			item = item.Over(stops[at].Control)
		}
		screen.Add(item)
	}
	screen.Focus = string(s.playControls()[0].Action)
	if s.ringed() != nil {
		screen.Focus = string(g.hud.Ring.Stop().Action)
	}
}

func (s *Shell) playControls() []screens.Control {
	pause := screens.Control{Action: input.Pause, Name: s.context.Words.Legend.Pause}
	return append(slices.Clone(s.open.game.Controls), pause)
}

// useItem does what a screen reader has done to the mirror, if that item is still on screen.
func (s *Shell) useItem(use input.ItemUse) {
	if s.cards.Card != nil {
		s.useLine(use)
		return
	}
	g, action := s.open, game.Action(use.Item)
	switch {
	case g == nil || use.Verb != input.PressItem:
	case g.InBeat() && use.Item == skipItem:
		g.Skip()
	case g.Playing() && slices.ContainsFunc(s.playControls(), func(c screens.Control) bool { return c.Action == action }):
		s.input.Tap(action)
	}
}

func (s *Shell) useLine(use input.ItemUse) {
	card := s.cards.Card
	for _, line := range card.Lines() {
		if web.LineID(s.cards.Page.ID, line) != use.Item {
			continue
		}
		card.RingTo(line.ID)
		switch use.Verb {
		case input.PressItem:
			s.cards.Press(input.Confirm)
		case input.TypeInItem:
			line.SetTyped(use.Typed)
		case input.FocusItem:
		}
	}
}
