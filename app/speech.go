package app

import (
	"firstlight/app/input"
	"firstlight/app/narrate"
	"firstlight/app/trace"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/widgets"
)

// greet starts speech if it was asked for. On a first launch it offers it aloud, since the
// player who needs it cannot read the shelf.
func (s *Shell) greet() {
	ctx := &s.context
	firstLaunch := s.profile.Unplayed() && ctx.Options == prefs.Defaults()
	switch {
	case s.config.Speak:
		ctx.Options.Speak = true
		s.announceSpeech()
	case ctx.Options.Speak:
		s.narrator.Turn(true)
	case firstLaunch && s.config.counts() && s.config.Game == "" && s.narrator.Available():
		s.narrator.Announce(screens.Sentences(ctx.Words.Name, withSpeechKeys(ctx.Words.Speech.Offer)))
	}
}

// announceSpeech follows the option, and says that it has.
func (s *Shell) announceSpeech() {
	words := &s.context.Words.Speech
	s.narrator.Turn(s.context.Options.Speak)
	if s.narrator.On() {
		s.narrator.Announce(withSpeechKeys(words.On))
	} else {
		s.narrator.Announce(words.Off)
	}
}

func withSpeechKeys(words screens.Phrase) string {
	return words.Fill(screens.Blanks{"speak": input.SpeakKey.Name, "repeat": input.RepeatKey.Name})
}

// repeatSpeech reads the card again or, in play, says where the round stands.
func (s *Shell) repeatSpeech() {
	switch {
	case s.cards.Card != nil:
	case s.open.playing():
		s.narrator.Tell(s.open.view.Describe())
	default:
		s.narrator.Tell(s.narrator.Last())
	}
	s.narrator.Reread()
}

func (s *Shell) presentSpeech() {
	if s.narrator.On() {
		s.narrator.Read(s.screenInWords())
	}
	if text := s.narrator.Speak(); text != "" {
		s.observe(trace.Spoke{Text: text})
	}
}

func (s *Shell) screenInWords() (screen narrate.Screen) {
	if card := s.cards.Card; card != nil {
		screen.Head = card.Words()
		screen.Line = s.cards.LineWords(s.context.Words.Speech.Place)
	}
	if s.open.playing() && s.open.hud.Alerts != nil {
		screen.Alerts = widgets.Words(s.open.hud.Alerts)
	}
	return screen
}
