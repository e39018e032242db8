package art

import (
	"image/color"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/fyne-io/oksvg"

	"firstlight/widgets/paint"
)

// values reads an element's numbers, colours and transforms. It keeps the first fault, and reads on.
type values struct {
	of  *element
	err error
}

func (v *values) fail(format string, args ...any) {
	if v.err == nil {
		v.err = v.of.fault(format, args...)
	}
}

const (
	numberPattern = `[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`
	separators    = ", \t\r\n"
	// Beyond this a float32 no longer holds whole numbers.
	mostNumber = 1e7
)

var (
	leadingNumber = regexp.MustCompile(`^` + numberPattern)
	pixelsIn      = map[string]float32{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
)

// number reads one from the start of a text, and returns what follows it and any separators.
func (v *values) number(text string) (number float32, rest string) {
	digits := leadingNumber.FindString(text[:min(len(text), 64)])
	value, err := strconv.ParseFloat(digits, 32)
	if err != nil || math.Abs(value) > mostNumber {
		v.fail("%s should start with a number, of at most %d", quoted(text), int(mostNumber))
		return 0, ""
	}
	return float32(value), strings.TrimLeft(text[len(digits):], separators)
}

func (v *values) numbers(text string) (numbers []float32) {
	for text = strings.TrimLeft(text, separators); text != ""; {
		var number float32
		number, text = v.number(text)
		numbers = append(numbers, number)
	}
	return numbers
}

// length reads a number with a unit, or a percentage of a whole. No text is 0.
func (v *values) length(text string, whole float32) float32 {
	if text == "" {
		return 0
	}
	number, unit := v.number(text)
	if unit == "%" {
		return number * whole / 100
	}
	if pixelsIn[unit] == 0 {
		v.fail("the unit of %s is not read: use px", quoted(text))
	}
	return number * pixelsIn[unit]
}

// share reads a number from 0 to 1, or a percentage.
func (v *values) share(text string, unset float32) float32 {
	if text == "" {
		return unset
	}
	return min(max(v.length(text, 1), 0), 1)
}

// colourForms are those that oksvg reads without fail.
var colourForms = regexp.MustCompile(`^(#\w+|[a-z]+|rgb\(.*\)|hsl\(\d+(, *[\d.]+%){2}\))$`)

func (v *values) colour(text string) (colour paint.Colour) {
	text = strings.ToLower(text)
	if text == "transparent" || colour.UnmarshalText([]byte(text)) == nil {
		return colour
	}
	if colourForms.MatchString(text) && !strings.HasPrefix(text, "url") {
		parsed, _ := oksvg.ParseSVGColor(text)
		if c, read := parsed.(color.NRGBA); read {
			return paint.Colour{R: float32(c.R), G: float32(c.G), B: float32(c.B), A: 1}.Scaled(1.0 / 255)
		}
	}
	v.fail("%s is not a colour such as \"#F2C14E\"", quoted(text))
	return colour
}

// transform reads a list such as "translate(4 2) rotate(30)".
func (v *values) transform(text string) paint.Transform {
	whole := paint.Identity
	for rest := strings.TrimPrefix(text, "none"); rest != "" && v.err == nil; {
		name, arguments, _ := strings.Cut(rest, "(")
		arguments, rest, _ = strings.Cut(arguments, ")")
		rest = strings.TrimLeft(rest, separators)
		step, known := transformOf(strings.TrimSpace(name), v.numbers(arguments))
		if !known {
			v.fail("%s is not a transform such as \"rotate(30)\"", quoted(text))
		}
		whole = step.Then(whole)
	}
	return whole
}

func transformOf(name string, n []float32) (t paint.Transform, known bool) {
	const degree = math.Pi / 180
	point := func(first int) paint.Point { return paint.Point{X: n[first], Y: n[first+1]} }
	t = paint.Identity
	switch count := len(n); {
	case name == "matrix" && count == 6:
		t = paint.Transform{X: point(0), Y: point(2), Origin: point(4)}
	case name == "translate" && count == 1:
		t.Origin.X = n[0]
	case name == "translate" && count == 2:
		t.Origin = point(0)
	case name == "scale" && (count == 1 || count == 2):
		t = paint.Scale(n[0], n[count-1])
	case name == "rotate" && count == 1:
		t = paint.Turn(n[0] * degree)
	case name == "rotate" && count == 3:
		t = paint.Turn(n[0] * degree).About(point(1))
	case name == "skewX" && count == 1:
		t.Y.X = float32(math.Tan(float64(n[0] * degree)))
	case name == "skewY" && count == 1:
		t.X.Y = float32(math.Tan(float64(n[0] * degree)))
	default:
		return t, false
	}
	return t, true
}
