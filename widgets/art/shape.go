package art

import (
	"cmp"
	"slices"
	"strings"

	"firstlight/widgets/paint"
)

func (r *reader) readShape(e *element, s style, isJoint bool) error {
	v := values{of: e}
	data, isShape := v.pathData(r.picture.Page)
	if !isShape {
		return e.fault("<%s> is not drawn", e.name)
	}
	path := v.path(data)
	if r.points += path.Points(); r.points > mostPoints {
		v.fail(tooManyPoints, mostPoints)
	}
	if v.err != nil {
		return v.err
	}
	box := path.Box()
	if isJoint {
		centre := box.Low.Add(box.High).Times(0.5)
		if e.name == "circle" {
			centre = paint.Point{X: v.length(e.attributes["cx"], 0), Y: v.length(e.attributes["cy"], 0)}
		}
		r.picture.parts[s.part].joint = s.toPage.Apply(centre)
		return nil
	}
	if path.Points() == 0 || s.properties["visibility"] != "visible" {
		return nil
	}

	coats := []string{"fill", "stroke"}
	if s.strokesFirst() {
		slices.Reverse(coats)
	}
	for _, coat := range coats {
		if s.properties[coat] != "none" {
			r.addCoat(&v, &s, coat, path, box)
		}
	}
	return v.err
}

// addCoat adds a path's fill or its stroke.
func (r *reader) addCoat(v *values, s *style, coat string, path *paint.Path, box paint.Box) {
	added := shape{
		path: path, toPage: s.toPage, part: s.part,
		bright: slices.Contains(s.classes, "bright"), rim: slices.Contains(s.classes, "rim"),
		brush: r.brush(v, s, coat, box), classes: s.classes,
		dyed: strings.EqualFold(s.properties[coat], "currentColor"), glow: slices.Contains(s.classes, "glow"),
	}
	if stops := added.brush.Gradient.Stops; added.glow && len(stops) > 0 {
		added.brush = paint.Brush{Colour: stops[0].Colour}
	}
	added.bright = added.bright || added.glow
	if coat == "stroke" {
		added.pen = s.pen(v, r.picture.Page)
		if added.pen.Width <= 0 {
			return
		}
	}
	added.box = s.toPage.Box(box.Grown(added.pen.Reach()))
	size, page := added.box.Size(), r.picture.Page.Size()
	r.coats += size.X / page.X * size.Y / page.Y
	// Written so that NaN fails.
	if !(r.coats <= mostCoats) {
		v.fail("the picture is too large: its shapes would cover its page over %d times", mostCoats)
	}

	holder := &r.picture.parts[s.part]
	if holder.empty {
		holder.box, holder.empty = added.box, false
	}
	holder.box = holder.box.Union(added.box)
	r.picture.shapes = append(r.picture.shapes, added)
}

func (r *reader) brush(v *values, s *style, coat string, box paint.Box) paint.Brush {
	brush := paint.Brush{
		EvenOdd:  oneOf(v, s.properties, "fill-rule", isEvenOdd),
		Additive: oneOf(v, s.properties, "mix-blend-mode", isAdded),
	}
	opacity := s.opacity * v.share(s.properties[coat+"-opacity"], 1)
	value := s.properties[coat]
	if strings.EqualFold(value, "currentColor") {
		value = s.properties["color"]
	}
	reference, refers := strings.CutPrefix(value, "url(")
	if !refers {
		brush.Colour = v.colour(value).Faded(opacity)
		return brush
	}
	reference, _, _ = strings.Cut(reference, ")")
	var err error
	brush.Gradient, err = r.gradient(v.of, strings.Trim(reference, `"' `), box)
	v.err = cmp.Or(v.err, err)
	for i := range brush.Gradient.Stops {
		brush.Gradient.Stops[i].Colour.A *= opacity
	}
	return brush
}
