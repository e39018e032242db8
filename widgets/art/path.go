package art

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"github.com/fyne-io/oksvg"
	"golang.org/x/image/math/fixed"

	"firstlight/widgets/paint"
)

// command is one piece of a path's data.
type command struct {
	letter  byte
	numbers []float32
}

// commandForms has a letter for each number of each command: a length, an angle or a flag.
var commandForms = map[rune]string{
	'm': "ll", 'l': "ll", 'h': "l", 'v': "l", 'c': "llllll", 's': "llll", 'q': "llll", 't': "ll", 'a': "llaffll", 'z': "",
}

func (c command) form() (form string, known bool) {
	form, known = commandForms[unicode.ToLower(rune(c.letter))]
	return form, known
}

// path has oksvg read path data. That rounds to a 64th of a unit, and misreads what drawing programs
// write for short, so it gets one command at a time, spelt out and enlarged.
func (v *values) path(data string) *paint.Path {
	commands, longest := v.commands(data)
	const enlargedTo = 1 << 14
	builder := pathBuilder{path: new(paint.Path), scale: enlargedTo / max(longest, 1e-6)}
	var cursor oksvg.PathCursor
	if v.err != nil {
		return builder.path
	}
	if err := cursor.CompilePath(spell(commands, builder.scale)); err != nil {
		v.fail("this path cannot be read: %v", err)
	}
	cursor.AddTo(builder)
	return builder.path
}

// commands splits path data, and finds the longest length in it.
func (v *values) commands(data string) (commands []command, longest float32) {
	var c command
	for data = strings.TrimLeft(data, separators); data != "" && v.err == nil; {
		if unicode.IsLetter(rune(data[0])) {
			c.letter, data = data[0], strings.TrimLeft(data[1:], separators)
		} else {
			c.letter = repeatOf(c.letter)
		}
		form, known := c.form()
		if starts := c.letter == 'M' || c.letter == 'm'; !known || len(commands) == 0 && !starts {
			v.fail("this path goes wrong before %s", quoted(data))
		}
		c.numbers = make([]float32, len(form))
		for i, kind := range form {
			if kind == 'f' && data != "" {
				c.numbers[i], _ = v.number(data[:1])
				data = strings.TrimLeft(data[1:], separators)
				continue
			}
			c.numbers[i], data = v.number(data)
			if kind == 'l' {
				longest = max(longest, c.numbers[i], -c.numbers[i])
			}
		}
		commands = append(commands, c)
		if len(commands) > mostPoints {
			v.fail(tooManyPoints, mostPoints)
		}
	}
	return commands, longest
}

// repeatOf returns the command that further numbers belong to.
func repeatOf(letter byte) byte {
	switch letter {
	case 'M', 'm':
		return letter - 'M' + 'L'
	case 'Z', 'z':
		return 0
	}
	return letter
}

func spell(commands []command, scale float32) string {
	var text strings.Builder
	for _, c := range commands {
		if isArc := len(c.numbers) == 7; isArc && math.Abs(float64(c.numbers[0]*c.numbers[1]*scale*scale)) < 1 {
			// An arc with no radius is a line.
			c = command{letter: c.letter - 'A' + 'L', numbers: c.numbers[5:]}
		}
		form, _ := c.form()
		text.WriteByte(c.letter)
		for i, number := range c.numbers {
			if form[i] == 'l' {
				number *= scale
			}
			if isRadius := len(form) == 7 && i < 2; isRadius {
				number = max(number, -number)
			}
			fmt.Fprintf(&text, " %.4f", number)
		}
	}
	return text.String()
}

// pathBuilder takes a path from oksvg, and brings it back to its own size.
type pathBuilder struct {
	path  *paint.Path
	scale float32
}

func (b pathBuilder) point(p fixed.Point26_6) paint.Point {
	const fraction = 64
	return paint.Point{X: float32(p.X), Y: float32(p.Y)}.Times(1 / (fraction * b.scale))
}

func (b pathBuilder) Start(at fixed.Point26_6) { b.path.MoveTo(b.point(at)) }

func (b pathBuilder) Line(to fixed.Point26_6) { b.path.LineTo(b.point(to)) }

func (b pathBuilder) QuadBezier(control, to fixed.Point26_6) {
	b.path.BendTo(b.point(control), b.point(to))
}

func (b pathBuilder) CubeBezier(first, second, to fixed.Point26_6) {
	b.path.CurveTo(b.point(first), b.point(second), b.point(to))
}

func (b pathBuilder) Stop(closed bool) {
	if closed {
		b.path.Close()
	}
}
