package app

import (
	"fyne.io/fyne/v2"

	"firstlight/assets"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/widgets"
)

var fonts = widgets.Fonts{
	Plain:  fyne.NewStaticResource("Inter-Medium.otf", assets.Inter),
	Title:  fyne.NewStaticResource("Vollkorn-Medium.ttf", assets.Vollkorn),
	Italic: fyne.NewStaticResource("Vollkorn-MediumItalic.ttf", assets.VollkornItalic),
}

// Options returns the player's settings.
func (s *Shell) Options() prefs.Options { return s.options }

// SetOptions applies new settings at once.
func (s *Shell) SetOptions(options prefs.Options) {
	spoke := s.options.Speak
	s.profile.ChangeOptions(s.options, options)
	if s.options = options; options.Speak != spoke {
		s.narrator.switched()
	}
	if options.FullScreen != s.window.FullScreen() {
		s.window.SetFullScreen(options.FullScreen)
	}
	if s.wantedStyle() != *s.style {
		s.restyle()
	}
	s.deck.redraw()
}

// greet starts speech if it was asked for. On a first launch it offers it aloud, since the
// player who needs it cannot read the shelf.
func (s *Shell) greet() {
	switch {
	case s.config.Speak:
		s.options.Speak = true
		s.narrator.switched()
	case s.firstLaunch() && s.config.counts() && s.config.Game == "" && s.narrator.available():
		s.narrator.say(screens.Sentences(s.words.Name, s.narrator.named(s.words.Speech.Offer)))
	}
}

// firstLaunch is true until something has been played or an option changed.
func (s *Shell) firstLaunch() bool {
	return s.profile.Unplayed() && s.options == prefs.Defaults()
}

// Offer implements [screens.Desk].
func (h host) Offer() string {
	var speech, oneSwitch string
	if h.narrator.available() && !h.options.Speak {
		speech = h.narrator.named(h.words.Speech.Offer)
	}
	if !h.profile.HasRecords() && !h.options.OneSwitch {
		oneSwitch = h.words.Switch.Offer
	}
	return screens.Join(" ", speech, oneSwitch)
}

func (s *Shell) saveBindings() {
	s.profile.SetBindings(saveBindings(s.controls.scheme.Changes()))
}

func (s *Shell) wantedStyle() widgets.Style {
	style := widgets.Style{
		Palette: s.look.Palette, Fonts: fonts, TextScale: float32(s.options.TextSize) / 100,
		ReducedMotion: s.options.ReducedMotion, Captions: s.options.Captions,
	}
	if s.options.HighContrast {
		style.Palette = s.look.HighContrast
	}
	return style
}

// restyle makes every widget again, since each keeps the style that it was made with.
func (s *Shell) restyle() {
	s.style = new(s.wantedStyle())
	s.playStyle = screens.PlayStyle(s.style, s.room)
	s.pip = screens.NewControls(s.playStyle, &s.words, s.controls.keys)
	s.subtitle = screens.NewSubtitle(s.playStyle)
	s.layers.Controls.Set(s.pip)
	s.layers.Subtitle.Set(s.subtitle)
	if s.session != nil {
		s.session.makeHUD()
	}
	s.deck.redraw()
	s.viewport.Repaint()
}
