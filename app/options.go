package app

import (
	"fyne.io/fyne/v2"

	"firstlight/assets"
	"firstlight/screens"
	"firstlight/widgets"
)

var fonts = widgets.Fonts{
	Plain:  fyne.NewStaticResource("Inter-Medium.otf", assets.Inter),
	Title:  fyne.NewStaticResource("Vollkorn-Medium.ttf", assets.Vollkorn),
	Italic: fyne.NewStaticResource("Vollkorn-MediumItalic.ttf", assets.VollkornItalic),
}

// Options returns the player's settings.
func (s *Shell) Options() screens.Options { return s.options }

// SetOptions applies new settings at once.
func (s *Shell) SetOptions(options screens.Options) {
	s.options = options
	if options.FullScreen != s.window.FullScreen() {
		s.window.SetFullScreen(options.FullScreen)
	}
	if s.wantedStyle() != *s.style {
		s.restyle()
	}
	s.saveSettings()
	s.deck.redraw()
}

func (s *Shell) saveSettings() {
	s.saves.saveSettings(settings{s.options, s.controls.scheme.Changes()})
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
