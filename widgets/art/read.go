package art

import (
	"cmp"
	"slices"

	"firstlight/widgets/paint"
)

// The limits keep a picture quick to read and to paint.
const (
	mostElements = 5000
	mostPoints   = 50_000
	mostParts    = 200
	mostStops    = 16
	mostDepth    = 50
	// The boxes of all the shapes may cover the page this many times.
	mostCoats = 100

	tooDeep       = "groups and copies lie over %d deep here, or one holds a copy of itself"
	tooManyPoints = "the picture is too large: it has over %d points"
)

// unseen are the elements that draw nothing where they stand. One that a shape uses is judged then.
var unseen = []string{
	"title", "desc", "defs", "style", "view", "symbol", "linearGradient", "radialGradient",
	"pattern", "filter", "clipPath", "mask", "marker",
}

// reader turns a document into a picture.
type reader struct {
	*document
	rules   rules
	picture *Picture
	// These count towards the limits.
	elements, points int
	coats            float32
}

// Read reads the text of an SVG file. Its error is a [*Fault].
func Read(text []byte) (*Picture, error) {
	document, err := parse(text)
	if err != nil {
		return nil, err
	}
	r := reader{document: document, picture: &Picture{key: paint.KeyOf(string(text)), parts: []part{{empty: true}}}}
	if r.rules, err = document.readRules(); err != nil {
		return nil, err
	}
	if err := r.readPage(); err != nil {
		return nil, err
	}
	if err := r.read(r.root, style{properties: inherited, toPage: paint.Identity, opacity: 1}); err != nil {
		return nil, err
	}
	if len(r.picture.shapes) == 0 {
		return nil, r.root.fault("the picture is empty: it has no shape with a fill or a stroke")
	}
	r.picture.Foot = r.picture.parts[0].joint
	return r.picture, nil
}

func (r *reader) readPage() error {
	v, has := values{of: r.root}, r.root.attributes
	box := v.numbers(has["viewBox"])
	if box == nil {
		box = []float32{0, 0, v.length(has["width"], 0), v.length(has["height"], 0)}
	}
	const leastSide = 1e-3
	if len(box) != 4 || min(box[2], box[3]) < leastSide {
		return r.root.fault(`the picture has no size: give it a viewBox, as in viewBox="0 0 100 100"`)
	}
	low := paint.Point{X: box[0], Y: box[1]}
	r.picture.Page = paint.Box{Low: low, High: low.Add(paint.Point{X: box[2], Y: box[3]})}
	r.picture.parts[0].joint = low.Add(paint.Point{X: box[2] / 2, Y: box[3]})
	return v.err
}

func (r *reader) read(e *element, outer style) error {
	if slices.Contains(unseen, e.name) {
		return nil
	}
	if r.elements++; r.elements > mostElements {
		return e.fault("the picture is too large: it has over %d shapes and groups", mostElements)
	}
	own := r.rules.of(e)
	isJoint := e.is("joint")
	if own["display"] == "none" && !isJoint {
		return nil
	}
	s, err := outer.within(e, own)
	switch {
	case err != nil:
		return err
	case s.depth > mostDepth:
		return e.fault(tooDeep, mostDepth)
	case e.name == "g", e.name == "a", e == r.root:
		return r.readGroup(e, s)
	case e.name == "use":
		return r.readCopy(e, s)
	case e.name == "text":
		return e.fault("text is not drawn: convert it to a path")
	case e.name == "image":
		return e.fault("a photograph or other bitmap is not drawn: trace it into paths")
	}
	return r.readShape(e, s, isJoint)
}

func (r *reader) readGroup(e *element, s style) error {
	// Drawing programs give every group an id, so it is the joint that makes a part.
	hasJoint := slices.ContainsFunc(e.children, func(child *element) bool { return child.is("joint") })
	if name := e.attributes["id"]; name != "" && hasJoint && e != r.root {
		if len(r.picture.parts) == mostParts {
			return e.fault("the picture is too large: it has over %d groups with joints", mostParts-1)
		}
		r.picture.parts = append(r.picture.parts, part{name: name, parent: s.part, empty: true})
		s.part = len(r.picture.parts) - 1
	}
	for _, child := range e.children {
		if err := r.read(child, s); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readCopy(e *element, s style) error {
	original, err := r.follow(e, e.attributes["href"])
	if err != nil {
		return err
	}
	if slices.Contains(unseen, original.name) {
		return e.fault("a copy of a %s is not drawn: unlink it, or make it a group", original.name)
	}
	v, page := values{of: e}, r.picture.Page.Size()
	shift := paint.Point{X: v.length(e.attributes["x"], page.X), Y: v.length(e.attributes["y"], page.Y)}
	s.toPage = paint.Shift(shift).Then(s.toPage)
	return cmp.Or(v.err, r.read(original, s))
}
