package screens

import (
	"slices"

	"fyne.io/fyne/v2"

	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	// EaseSeconds is how long a card takes to come and to go.
	EaseSeconds = 0.2
	// A shade fades out over this share of the screen's shorter side.
	featherShare = 0.2
	// These are the shares of the world that a shade hides. The full one is enough over pure white.
	faintShade, fullShade, starkShade = 0.4, 0.84, 0.92
)

// Shading darkens the world under a card's words. It is painted with the world, which costs far less than another layer would.
type Shading struct {
	now, before []widgets.Shade
	// arrived goes from 0 to 1 as one card's shades give way to the next's.
	arrived float32
	path    paint.Path
}

// Follow takes the shades of the card that is up, and reports whether the world needs painting again for them.
func (s *Shading) Follow(shades []widgets.Shade, seconds float32) (changed bool) {
	if !slices.Equal(shades, s.now) {
		s.before, s.now, s.arrived = s.now, slices.Clone(shades), 0
	}
	changed = s.arrived < 1
	s.arrived = min(s.arrived+seconds/EaseSeconds, 1)
	return changed
}

// Draw lays them on a frame that shows a screen of some size.
func (s *Shading) Draw(list *paint.List, screen fyne.Size, style *widgets.Style, highContrast bool) {
	// Words that are dark, or that must stand out, are not trusted to a dark sky.
	distrusted := highContrast || style.Quiet.Contrast(deepWater) < highContrastRatio
	draw := func(shades []widgets.Shade, share float32) {
		for _, shade := range shades {
			// A black shade would turn a warm world to mud.
			colour := style.Panel.Mix(style.Line, 0.45)
			switch {
			case distrusted:
				colour.A = starkShade
			case shade.Unneeded:
				continue
			case shade.Faint:
				colour = style.Panel
				colour.A = faintShade
			default:
				colour.A = fullShade
			}
			s.drawShade(list, screen, shade, colour.Faded(share))
		}
	}
	// The new ones lead, so that the world does not brighten between two cards.
	if s.arrived < 1 {
		draw(s.before, 1-s.arrived*s.arrived)
	}
	draw(s.now, scene.EaseOut(s.arrived, 0, 1))
}

func (s *Shading) drawShade(list *paint.List, screen fyne.Size, shade widgets.Shade, colour paint.Colour) {
	pixels := pixelsInAPoint(list, screen)
	feather := featherShare * min(screen.Width, screen.Height)
	if shade.From == widgets.Left {
		feather *= 1.5
	}
	// It is drawn as from the top, and then turned to its side.
	across, down := point{X: 1}, point{Y: 1}
	var at paint.Transform
	switch shade.From {
	case widgets.Top:
		at = paint.Transform{X: across, Y: down}
	case widgets.Bottom:
		at = paint.Transform{X: across, Y: down.Times(-1), Origin: point{Y: screen.Height}}
	case widgets.Left:
		at = paint.Transform{X: down, Y: across}
	case widgets.Right:
		at = paint.Transform{X: down, Y: across.Times(-1), Origin: point{X: screen.Width}}
	}
	length, end := screen.Width+screen.Height, shade.Depth+feather
	s.path.Reset()
	for _, corner := range [...]point{{X: -1, Y: -1}, {X: length, Y: -1}, {X: length, Y: end}, {X: -1, Y: end}} {
		s.path.LineTo(corner)
	}
	var stops [6]paint.Stop
	for i := range stops {
		share := float32(i) / float32(len(stops)-1)
		stops[i] = paint.Stop{At: share, Colour: colour.Faded(scene.Smooth(share, 1, 0))}
	}
	gradient := paint.Gradient{From: point{Y: shade.Depth}, To: point{Y: end}, Stops: stops[:]}
	list.Shape(&s.path, at.Then(paint.Scale(pixels, pixels)), paint.Brush{Gradient: gradient})
}
