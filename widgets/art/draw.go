package art

import (
	"image"
	"math"

	"firstlight/widgets/paint"
)

const (
	// A picture no larger than this either way is kept, for as long as it is drawn the same. Sizes are in pixels.
	smallPicture = 256
	// A small picture is placed to the nearest of this many places in a pixel, each way.
	placesInAPixel = 4
	// A shape fades out as its longer side shrinks from the first of these to the second.
	clearDetail, leastDetail = 1.5, 0.75
)

// Draw adds the picture to a list, with its page transformed.
func (p *Picture) Draw(list *paint.List, at paint.Transform, look Look) {
	var parts placedParts
	whole, within := splitPlace(at.Origin)
	at.Origin = within
	p.place(&parts, at, look.Pose)
	box := p.boxOf(&parts).Grown(look.Rim.Nudge.Length() + 1)
	if !paint.Shift(whole).Box(box).Overlaps(list.View()) {
		return
	}

	look = look.rounded()
	size := box.Size()
	const farthest = 1 << 24
	if max(size.X, size.Y) > smallPicture || whole.Length() > farthest {
		p.drawShapes(list, &parts, whole, &look)
		return
	}
	layer := paint.Layer{Key: look.key(paint.KeyWith(p.key, at)), Area: box.Pixels(), At: image.Pt(int(whole.X), int(whole.Y))}
	// From a corner of its own, it lies in as few tiles as it can.
	corner := layer.Area.Min
	layer.Area, layer.At = layer.Area.Sub(corner), layer.At.Add(corner)
	list.Keep(layer, func(list *paint.List) { p.drawShapes(list, &parts, paint.PointOf(corner).Times(-1), &look) })
}

// splitPlace parts a place into whole pixels and the rest.
func splitPlace(place paint.Point) (whole, within paint.Point) {
	split := func(v float32) (whole, within float32) {
		rounded := math.Round(float64(v)*placesInAPixel) / placesInAPixel
		return float32(math.Floor(rounded)), float32(rounded - math.Floor(rounded))
	}
	whole.X, within.X = split(place.X)
	whole.Y, within.Y = split(place.Y)
	return whole, within
}

func (p *Picture) boxOf(parts *placedParts) (box paint.Box) {
	var found bool
	for i := range p.parts {
		if p.parts[i].empty || parts[i].hidden {
			continue
		}
		own := parts[i].at.Box(p.parts[i].box)
		if !found {
			box, found = own, true
		}
		box = box.Union(own)
	}
	return box
}

func (p *Picture) drawShapes(list *paint.List, parts *placedParts, shift paint.Point, look *Look) {
	if look.Rim.Colour.A > 0 {
		brush := paint.Brush{Colour: look.Tint.colour(look.Rim.Colour, true)}
		for i := range p.shapes {
			if s := &p.shapes[i]; s.rim && look.shows(s) {
				brush.EvenOdd = s.brush.EvenOdd
				s.draw(list, parts[s.part], shift.Add(look.Rim.Nudge), brush)
			}
		}
	}
	var stops [mostStops]paint.Stop
	for i := range p.shapes {
		s := &p.shapes[i]
		if !look.shows(s) {
			continue
		}
		brush := s.brush
		brush.Colour = look.Tint.colour(look.dyed(s), s.bright)
		brush.Gradient.Stops = stops[:len(s.brush.Gradient.Stops)]
		for n, stop := range s.brush.Gradient.Stops {
			stops[n] = paint.Stop{At: stop.At, Colour: look.Tint.colour(stop.Colour, s.bright)}
		}
		s.draw(list, parts[s.part], shift, brush)
	}
}

// draw leaves out a shape that is hidden, out of view or too small to see. It changes the brush's stops.
func (s *shape) draw(list *paint.List, part placedPart, shift paint.Point, brush paint.Brush) {
	part.at.Origin = part.at.Origin.Add(shift)
	box := part.at.Box(s.box)
	size := box.Size()
	clarity := (max(size.X, size.Y) - leastDetail) / (clearDetail - leastDetail)
	if part.hidden || clarity <= 0 || !box.Overlaps(list.View()) {
		return
	}
	if clarity < 1 {
		brush.Colour.A *= clarity
		for i := range brush.Gradient.Stops {
			brush.Gradient.Stops[i].Colour.A *= clarity
		}
	}
	switch at := s.toPage.Then(part.at); {
	case s.glow:
		list.Glow(box.Low.Add(size.Times(0.5)), size.Times(0.5), brush.Colour)
	case s.pen.Width > 0:
		list.Stroke(s.path, at, s.pen, brush)
	default:
		list.Shape(s.path, at, brush)
	}
}
