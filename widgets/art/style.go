package art

import (
	"maps"
	"math"
	"slices"
	"strings"

	"firstlight/widgets/paint"
)

// inherited are the properties that pass from a group to its shapes, as they are where nothing sets them.
var inherited = properties{
	"color": "black", "visibility": "visible", "paint-order": "normal", "mix-blend-mode": "normal",
	"fill": "black", "fill-opacity": "1", "fill-rule": "nonzero",
	"stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-dasharray": "none",
	"stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-miterlimit": "4",
}

// effect is a property, and what a drawing program calls it.
type effect struct{ property, name string }

// undrawn are the effects that the painter lacks.
var undrawn = []effect{
	{"filter", "a filter, such as a blur or a shadow,"}, {"clip-path", "clipping"}, {"mask", "a mask"},
	{"marker", "a marker"}, {"marker-start", "a marker"}, {"marker-mid", "a marker"}, {"marker-end", "a marker"},
}

func isProperty(name string) bool {
	isUndrawn := slices.ContainsFunc(undrawn, func(e effect) bool { return e.property == name })
	return isUndrawn || inherited[name] != "" ||
		slices.Contains([]string{"display", "opacity", "transform", "stop-color", "stop-opacity"}, name)
}

// style is all that an element has from itself and the groups that hold it.
type style struct {
	properties properties
	toPage     paint.Transform
	// opacity is that of the groups too. Each shape fades alone, so a faded group's shapes show through each other.
	opacity float32
	classes []string
	part    int
	depth   int
}

// within returns the style of an element that lies within this one.
func (s style) within(e *element, own properties) (style, error) {
	for _, effect := range undrawn {
		if value := own[effect.property]; value != "" && value != "none" {
			return s, e.fault("%s is not drawn: remove this %s's %s", effect.name, e.name, effect.property)
		}
	}
	s.properties = maps.Clone(s.properties)
	for name := range inherited {
		if value, set := own[name]; set && (name != "mix-blend-mode" || value != "normal") {
			s.properties[name] = value
		}
	}
	s.classes = slices.Concat(s.classes, e.classes())
	if len(s.classes) > mostDepth {
		return s, e.fault("this has over %d classes, counting those of its groups", mostDepth)
	}
	s.depth++
	v := values{of: e}
	s.opacity *= v.share(own["opacity"], 1)
	s.toPage = v.transform(own["transform"]).Then(s.toPage)
	return s, v.err
}

func (s *style) pen(v *values, page paint.Box) paint.Pen {
	pen := paint.Pen{
		Width:      v.length(s.properties["stroke-width"], page.Size().Length()/math.Sqrt2),
		MitreLimit: v.length(s.properties["stroke-miterlimit"], 1),
		Cap:        oneOf(v, s.properties, "stroke-linecap", caps),
		Join:       oneOf(v, s.properties, "stroke-linejoin", joins),
	}
	if dashes := s.properties["stroke-dasharray"]; strings.ContainsAny(dashes, "123456789") {
		v.fail("dashes are not drawn: convert this stroke to a path")
	}
	return pen
}

func (s *style) strokesFirst() bool {
	before, _, _ := strings.Cut(s.properties["paint-order"], "fill")
	return strings.Contains(before, "stroke")
}

var (
	caps      = map[string]paint.Cap{"butt": paint.ButtCap, "round": paint.RoundCap, "square": paint.SquareCap}
	joins     = map[string]paint.Join{"miter": paint.MitreJoin, "round": paint.RoundJoin, "bevel": paint.BevelJoin}
	isEvenOdd = map[string]bool{"nonzero": false, "evenodd": true}
	isAdded   = map[string]bool{"normal": false, "plus-lighter": true}
)

func oneOf[Meaning any](v *values, from properties, name string, meanings map[string]Meaning) Meaning {
	meaning, known := meanings[from[name]]
	if !known {
		v.fail("%s must be one of %s, not %s", name, strings.Join(slices.Sorted(maps.Keys(meanings)), ", "), quoted(from[name]))
	}
	return meaning
}
