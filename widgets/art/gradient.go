package art

import (
	"cmp"
	"maps"
	"slices"

	"firstlight/widgets/paint"
)

// gradient reads the one that a shape refers to. Its box is the shape's, in the shape's own units.
func (r *reader) gradient(shape *element, reference string, box paint.Box) (paint.Gradient, error) {
	e, err := r.follow(shape, reference)
	if err != nil {
		return paint.Gradient{}, err
	}
	if isGlow := e.name == "radialGradient" && shape.is("glow"); e.name != "linearGradient" && !isGlow {
		return paint.Gradient{}, shape.fault("a %s is not drawn: use one colour, or a linear gradient", e.name)
	}
	has, stops, err := r.withTemplates(e)
	if err != nil {
		return paint.Gradient{}, err
	}

	v := values{of: e}
	whole := r.picture.Page.Size()
	toShape := v.transform(has["gradientTransform"])
	if has["gradientUnits"] != "userSpaceOnUse" {
		whole = paint.Point{X: 1, Y: 1}
		toShape = toShape.Then(paint.Scale(box.Size().X, box.Size().Y)).Then(paint.Shift(box.Low))
	}
	if cmp.Or(has["spreadMethod"], "pad") != "pad" {
		v.fail("a gradient that repeats is not drawn")
	}
	if len(stops) > mostStops {
		v.fail("this gradient has over %d colours", mostStops)
	}
	gradient := paint.Gradient{
		From: paint.Point{X: v.length(has["x1"], whole.X), Y: v.length(has["y1"], whole.Y)},
		To:   paint.Point{X: v.length(cmp.Or(has["x2"], "100%"), whole.X), Y: v.length(has["y2"], whole.Y)},
	}
	for _, v.of = range stops {
		own := r.rules.of(v.of)
		colour := v.colour(cmp.Or(own["stop-color"], "black")).Faded(v.share(own["stop-opacity"], 1))
		gradient.Stops = append(gradient.Stops, paint.Stop{At: v.share(own["offset"], 0), Colour: colour})
	}
	return gradient.Transformed(toShape), v.err
}

// withTemplates gathers what a gradient has, and what it takes from those that it refers to.
func (r *reader) withTemplates(e *element) (has map[string]string, stops []*element, err error) {
	has = map[string]string{}
	for range mostDepth {
		own := maps.Clone(e.attributes)
		maps.Copy(own, has)
		has = own
		if len(stops) == 0 {
			stops = slices.DeleteFunc(slices.Clone(e.children), func(child *element) bool { return child.name != "stop" })
		}
		if e.attributes["href"] == "" {
			return has, stops, nil
		}
		if e, err = r.follow(e, e.attributes["href"]); err != nil {
			return nil, nil, err
		}
	}
	return nil, nil, e.fault("this gradient refers to itself")
}
