package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Theme gives what Fyne draws for itself the style's colours and font.
func (s *Style) Theme() fyne.Theme { return styleTheme{Theme: theme.DefaultTheme(), style: s} }

type styleTheme struct {
	fyne.Theme
	style *Style
}

func (t styleTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground, theme.ColorNameInputBackground:
		background := t.style.Panel
		background.A = 1
		return background
	case theme.ColorNameForeground:
		return t.style.Text
	case theme.ColorNamePrimary:
		return t.style.Gold
	case theme.ColorNameSelection:
		return t.style.Gold.Faded(0.4)
	}
	return t.Theme.Color(name, theme.VariantDark)
}

func (t styleTheme) Font(fyne.TextStyle) fyne.Resource { return t.style.Fonts.Plain }

func (t styleTheme) Size(name fyne.ThemeSizeName) float32 {
	if name == theme.SizeNameText {
		return t.style.scaled(lineTextSize)
	}
	return t.Theme.Size(name)
}

// SeeThrough is a theme with no background, for a window that has a [Backdrop].
type SeeThrough struct{ fyne.Theme }

// Color implements [fyne.Theme].
func (t SeeThrough) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameBackground {
		return color.Transparent
	}
	return t.Theme.Color(name, variant)
}
