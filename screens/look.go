package screens

import (
	"fmt"

	"firstlight/game"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Text under this contrast cannot be read, and the menus could then not be used to undo it.
const leastContrast = 2

// Look is the content of look.toml.
type Look struct {
	Palette      widgets.Palette
	HighContrast widgets.Palette `toml:"high_contrast"`
	Night        scene.Night
}

// Check implements [game.Checker].
func (l *Look) Check() (faults game.Faults) {
	for i, p := range []widgets.Palette{l.Palette, l.HighContrast} {
		readable := p.Text.A > 0.5 && p.Text.Contrast(p.Line) >= leastContrast && p.Text.Contrast(p.Panel) >= leastContrast
		faults.Require(readable, []string{"palette", "high_contrast"}[i]+".text", "cannot be read against line or panel")
	}
	for i, air := range l.Night {
		key := fmt.Sprintf("night.%d.", i+1)
		game.Within(&faults, key+"dawn", air.Dawn, 0, 1.2)
		faults.Require(i == 0 || air.Dawn > l.Night[i-1].Dawn, key+"dawn", "must be later than the one before")
		game.Within(&faults, key+"daylight", air.Daylight, 0, 1)
		game.Within(&faults, key+"stars", air.Stars, 0, 1)
		faults.Require(Opaque(air.Sky[:]...), key+"sky", "must be colours of six digits")
		faults.Require(Opaque(air.Fog), key+"fog", "must be a colour of six digits")
	}
	return faults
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
