package lucina

import (
	"slices"
	"strconv"
	"strings"
)

// The limits of a level.
const (
	MostSide     = 5
	MostPlates   = 5
	MostControls = 10
	// FullBeam is what the lamp gives.
	FullBeam = 8
)

// Cell is a place on the table, counted from the far left.
type Cell struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Way is one of the four directions that light travels in.
type Way uint8

// The ways, clockwise.
const (
	North Way = iota
	East
	South
	West
	ways
)

// Toward returns the next cell in a direction.
func (c Cell) Toward(way Way) Cell {
	return Cell{c.X + [ways]int{East: 1, West: -1}[way], c.Y + [ways]int{North: -1, South: 1}[way]}
}

// Lean is one of the two positions of a mirror or a splitter.
type Lean uint8

// The leans are / and \.
const (
	Rising Lean = iota
	Falling
)

func (l Lean) reflect(way Way) Way { return way ^ Way(1+2*l) }

// Kind is what a piece is.
type Kind uint8

// The kinds.
const (
	nothing Kind = iota
	Lamp
	Mirror
	Splitter
	Plate
	Post
)

// Piece is something on the table.
type Piece struct {
	Kind Kind
	At   Cell
	// Lean is how a mirror or a splitter stands when the level begins.
	Lean Lean
	// Control numbers what turns it, from 1. A geared pair share one, and a rusted piece has none.
	Control int
	// Dose is what a plate needs in all.
	Dose int8
}

// Turns reports whether the player can turn the piece.
func (p Piece) Turns() bool { return p.Control > 0 }

// Rusted reports whether it is a mirror or a splitter that will not turn.
func (p Piece) Rusted() bool { return (p.Kind == Mirror || p.Kind == Splitter) && !p.Turns() }

// Setting has a bit for each control that is turned from how the level began.
type Setting uint16

func (p Piece) bit() Setting { return 1 << p.Control >> 1 }

// LeanIn returns how the piece stands in a setting.
func (p Piece) LeanIn(setting Setting) Lean {
	if setting&p.bit() != 0 {
		return p.Lean ^ 1
	}
	return p.Lean
}

// Doses is an amount of light for each plate, in the order of the level's pieces.
type Doses [MostPlates]int8

// Total adds them up.
func (d Doses) Total() (total int) {
	for _, dose := range d {
		total += int(dose)
	}
	return total
}

// after returns what is still needed, and whether no plate got too much.
func (d Doses) after(given Doses) (left Doses, bearable bool) {
	for plate := range d {
		if d[plate] -= given[plate]; d[plate] < 0 {
			return d, false
		}
	}
	return d, true
}

// plateSet has a bit for each plate.
type plateSet uint8

func (d Doses) unfixed() (plates plateSet) {
	for plate, need := range d {
		if need > 0 {
			plates |= 1 << plate
		}
	}
	return plates
}

// Level is one tier's puzzle.
type Level struct {
	Width, Height int
	// Pieces are in reading order.
	Pieces []Piece
	// Shines is the way that the lamp faces.
	Shines Way
	// Exposures is what the shortest solution takes, and so what is allowed.
	Exposures int
}

// Holds reports whether a cell is on the table.
func (l *Level) Holds(c Cell) bool { return c.X >= 0 && c.Y >= 0 && c.X < l.Width && c.Y < l.Height }

// Doses returns what the plates need at the start.
func (l *Level) Doses() (doses Doses) {
	for i, piece := range l.Pieces {
		if piece.Kind == Plate {
			doses[l.PlateOf(i)] = piece.Dose
		}
	}
	return doses
}

// PlateOf returns a plate's place in [Doses].
func (l *Level) PlateOf(piece int) (plate int) {
	for _, earlier := range l.Pieces[:piece] {
		if earlier.Kind == Plate {
			plate++
		}
	}
	return plate
}

// Partner returns the piece that is geared to another, or -1.
func (l *Level) Partner(piece int) int {
	for i, other := range l.Pieces {
		if i != piece && other.Turns() && other.Control == l.Pieces[piece].Control {
			return i
		}
	}
	return -1
}

func (l *Level) controls() (count int) {
	for _, piece := range l.Pieces {
		count = max(count, piece.Control)
	}
	return count
}

// turning returns the first piece that any of the controls turns, or -1.
func (l *Level) turning(controls Setting) int {
	return slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.bit()&controls != 0 })
}

// Drawn reads a level from rows of cells:
//
//	.        nothing            ^ > v <  the lamp
//	m/ m\    a mirror           s/ s\    a splitter
//	6        a plate's dose     #        a post
//
// A mirror or a splitter that ends in ! is rusted, and two that end in the same letter are geared.
func Drawn(exposures int, drawing string) Level {
	level, gears := Level{Exposures: exposures}, map[string]int{"!": 0}
	for row := range strings.Lines(strings.TrimSpace(drawing)) {
		cells := strings.Fields(row)
		for x, cell := range cells {
			piece := Piece{At: Cell{x, level.Height}}
			switch way := strings.Index("^>v<", cell); {
			case cell == ".":
				continue
			case cell == "#":
				piece.Kind = Post
			case way >= 0:
				piece.Kind, level.Shines = Lamp, Way(way)
			case cell[0] == 'm' || cell[0] == 's':
				piece.Kind, piece.Lean = Mirror+Kind(strings.IndexByte("ms", cell[0])), Lean(strings.IndexByte(`/\`, cell[1]))
				if _, known := gears[cell[2:]]; !known || len(cell) == 2 {
					gears[cell[2:]] = level.controls() + 1
				}
				piece.Control = gears[cell[2:]]
			default:
				dose, _ := strconv.Atoi(cell)
				piece.Kind, piece.Dose = Plate, int8(dose)
			}
			level.Pieces = append(level.Pieces, piece)
		}
		level.Width, level.Height = len(cells), level.Height+1
	}
	return level
}
