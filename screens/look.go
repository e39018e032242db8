package screens

import (
	"fmt"
	"slices"

	"firstlight/game"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// The menus must stay readable, or they could not be used to find the file again.
const leastContrast, highContrastRatio, leastOpacity = 4.5, 7, 0.8

// Look is the content of look.toml.
type Look struct {
	Palette      widgets.Palette
	HighContrast widgets.Palette `toml:"high_contrast"`
	Night        scene.Night
}

// Check implements [game.Checker].
func (l *Look) Check() (faults game.Faults) {
	checkPalette(&faults, "palette.", &l.Palette, leastContrast)
	checkPalette(&faults, "high_contrast.", &l.HighContrast, highContrastRatio)
	for i, air := range l.Night {
		key := fmt.Sprintf("night.%d.", i+1)
		game.Within(&faults, key+"dawn", air.Dawn, 0, 1.2)
		faults.Require(i == 0 || air.Dawn > l.Night[i-1].Dawn, key+"dawn", "must be later than the one before")
		game.Within(&faults, key+"daylight", air.Daylight, 0, 1)
		game.Within(&faults, key+"stars", air.Stars, 0, 1)
		faults.Require(Opaque(air.Sky[:]...), key+"sky", "must be colours of six digits")
		RequireOpaque(&faults, key+"fog", air.Fog)
	}
	return faults
}

func checkPalette(faults *game.Faults, prefix string, p *widgets.Palette, contrast float64) {
	type named struct {
		key    string
		colour paint.Colour
	}
	inks := []named{{"text", p.Text}, {"quiet", p.Quiet}, {"warm", p.Warm}, {"gold", p.Gold}}
	grounds := []named{
		{"panel", p.Panel}, {"line", p.Line},
		{"hovered", p.Hovered}, {"focused", p.Focused}, {"pressed", p.Pressed},
	}
	for _, part := range slices.Concat(inks, grounds) {
		faults.Require(part.colour.A >= leastOpacity, prefix+part.key,
			"is too see-through: its last two digits must be CC or more")
	}
	for _, ink := range inks {
		tooClose := func(ground named) bool { return ink.colour.Contrast(ground.colour) < contrast }
		if i := slices.IndexFunc(grounds, tooClose); i >= 0 {
			faults.Require(false, prefix+ink.key, fmt.Sprintf("cannot be read against %s: their contrast is %.1f, and must be %v",
				grounds[i].key, ink.colour.Contrast(grounds[i].colour), contrast))
		}
	}
}

// Opaque reports whether nothing would show through any of the colours.
func Opaque(colours ...paint.Colour) bool {
	for _, colour := range colours {
		if colour.A < 1 {
			return false
		}
	}
	return true
}

// RequireOpaque faults a colour that would let what is behind it through.
func RequireOpaque(faults *game.Faults, key string, colour paint.Colour) {
	faults.Require(Opaque(colour), key, "must be a colour of six digits")
}
