package screens

import (
	"firstlight/widgets"
	"firstlight/widgets/scene"
)

// Look is the content of look.toml.
type Look struct {
	Palette      widgets.Palette `toml:"palette"`
	HighContrast widgets.Palette `toml:"high_contrast"`
	Night        scene.Night     `toml:"night"`
}
