package art

import (
	"math"
	"slices"

	"firstlight/widgets/paint"
)

// Look is how a picture is posed and coloured. The zero look is the picture as it was drawn.
type Look struct {
	Pose Pose
	Dyes []Dye
	Tint Tint
	Rim  Rim
	// Only, if set, is the one class that is drawn. Shapes of a class in Without are not.
	Only    string
	Without [3]string
}

func (l *Look) shows(s *shape) bool {
	has := func(class string) bool { return slices.Contains(s.classes, class) }
	return (l.Only == "" || has(l.Only)) && !slices.ContainsFunc(l.Without[:], has)
}

// Dye replaces currentColor in the shapes of a class.
type Dye struct {
	Class  string
	Colour paint.Colour
}

// Tint is the light and the air that a picture is seen in.
type Tint struct {
	// Light multiplies each colour, as far as its own opacity says.
	Light paint.Colour
	// Fog lies over each colour, as thickly as its own opacity says. It dims bright shapes less.
	Fog paint.Colour
	// Fade is from 0 for none to 1 for gone.
	Fade float32
}

// Rim is light on one side of a figure: its silhouette, painted first and nudged by some pixels.
type Rim struct {
	Colour paint.Colour
	Nudge  paint.Point
}

func (t *Tint) colour(own paint.Colour, bright bool) paint.Colour {
	haze := t.Fog.A
	if bright {
		haze *= haze
	} else {
		own = own.Mix(own.Times(t.Light), t.Light.A)
	}
	fog := t.Fog
	fog.A = own.A
	return own.Mix(fog, haze).Faded(1 - t.Fade)
}

// dyed returns a shape's one colour.
func (l *Look) dyed(s *shape) paint.Colour {
	for _, dye := range l.Dyes {
		if s.dyed && slices.Contains(s.classes, dye.Class) {
			return dye.Colour.Faded(s.brush.Colour.A)
		}
	}
	return s.brush.Colour
}

// rounded takes the tint and the rim to steps that cannot be seen, so that a kept picture outlasts a slow dawn's next frame.
func (l Look) rounded() Look {
	const steps = 128
	round := func(v float32) float32 { return float32(math.Round(float64(v*steps))) / steps }
	for _, c := range [...]*paint.Colour{&l.Tint.Light, &l.Tint.Fog, &l.Rim.Colour} {
		*c = paint.Colour{R: round(c.R), G: round(c.G), B: round(c.B), A: round(c.A)}
	}
	return l
}

func (l *Look) key(start paint.Key) paint.Key {
	key := paint.KeyWith(paint.KeyWith(start, l.Tint), l.Rim)
	key = paint.KeyWith(paint.KeyWith(key, l.Only), l.Without)
	for _, move := range l.Pose {
		key = paint.KeyWith(key, move)
	}
	for _, dye := range l.Dyes {
		key = paint.KeyWith(key, dye)
	}
	return key
}
