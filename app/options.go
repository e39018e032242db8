package app

import (
	"fyne.io/fyne/v2"

	"firstlight/assets"
	"firstlight/screens/prefs"
	"firstlight/widgets"
)

var fonts = widgets.Fonts{
	Plain:  fyne.NewStaticResource("Inter-Medium.otf", assets.Inter),
	Title:  fyne.NewStaticResource("Vollkorn-Medium.ttf", assets.Vollkorn),
	Italic: fyne.NewStaticResource("Vollkorn-MediumItalic.ttf", assets.VollkornItalic),
}

// Options returns the player's settings.
func (s *Shell) Options() prefs.Options { return s.context.Options }

// SetOptions applies new settings at once, and saves them.
func (s *Shell) SetOptions(options prefs.Options) {
	before := s.context.Options
	s.context.Options = options
	s.profile.ChangeOptions(before, options)
	if options.Speak != before.Speak {
		s.announceSpeech()
	}
	if options.OneSwitch && s.cards.Page.AsksSwitch {
		s.notify(s.context.Words.Switch.IsOn)
	}
	s.followFullScreen()
	if s.wantedStyle() != *s.context.Style {
		s.restyle()
	}
	s.cards.Redraw()
}

// playOptions are those that the round is played with.
func (s *Shell) playOptions() prefs.Options {
	options := s.context.Options
	options.PressTwice = options.PressTwice || s.input.Hands.CannotHold()
	// A rehearsal's beat may be the dawn's.
	options.StillNight = options.StillNight && s.config.Rehearse == ""
	return options
}

func (s *Shell) wantedStyle() widgets.Style {
	options, look := &s.context.Options, s.context.Look
	style := widgets.Style{
		Palette: look.Palette, Fonts: fonts, Icons: s.context.Icons, TextScale: float32(options.TextSize) / 100,
		ReducedMotion: options.ReducedMotion, Captions: options.Captions,
	}
	if options.HighContrast {
		style.Palette = look.HighContrast
	}
	return style
}

// restyle makes every widget again, since each keeps the style that it was made with.
func (s *Shell) restyle() {
	s.context.Style = new(s.wantedStyle())
	s.refreshContext()
	s.display.restyle(&s.context)
	if s.open != nil {
		s.open.scene.Forget()
		s.makeHUD()
	}
	s.cards.Redraw()
}
