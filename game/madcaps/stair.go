package madcaps

import "firstlight/game"

// The stair's measures.
const (
	Lanes   = 3
	Flights = 7
	// Landing is the length of the level stretch after each flight.
	Landing = 8 * game.Metre
)

// Kind is what stands in a lane. Its value is its letter in an authored piece.
type Kind byte

// The kinds.
const (
	Jars    Kind = 'j'
	Gap     Kind = '_'
	Rolling Kind = 'o'
	Pillar  Kind = 'P'
	Pilgrim Kind = 'M'
	Ibex    Kind = 'X'
	Spout   Kind = 'W'
	Gust    Kind = 'G'
	Incense Kind = '*'
	Brazier Kind = '^'
)

var kindNames = map[Kind]string{
	Jars: "jars", Gap: "gap", Rolling: "rolling", Pillar: "pillar", Pilgrim: "pilgrim",
	Ibex: "ibex", Spout: "spout", Gust: "gust", Incense: "incense", Brazier: "brazier",
}

// String names the kind.
func (k Kind) String() string { return kindNames[k] }

// Low things are jumped.
func (k Kind) Low() bool { return k == Jars || k == Gap || k == Rolling }

// Feeds reports whether it is to be run into.
func (k Kind) Feeds() bool { return k == Incense || k == Brazier }

// Tall things are gone round.
func (k Kind) Tall() bool { return k != 0 && !k.Low() && !k.Feeds() }

// Thing is something on the stair.
type Thing struct {
	Kind Kind
	// At is where she first touches it. One that moves is there just as she is, whatever her speed.
	At   game.Length
	Lane int
	// Gone is set once it has been taken or smashed.
	Gone bool
}

// Stair is the way up.
type Stair struct {
	Length game.Length
	// Things are in order of distance. Those at the same distance are a row.
	Things []Thing
}

// Section is the length of a flight with its landing.
func (s *Stair) Section() game.Length { return s.Length / Flights }

// FlightAt returns the flight, from 0, that a place is on or on the landing of.
func (s *Stair) FlightAt(at game.Length) int { return min(max(int(at/s.Section()), 0), Flights-1) }

// row is what is in each lane at one distance.
type row [Lanes]Kind

// rowAt returns the row that starts with a thing, and the first thing after it.
func (s *Stair) rowAt(first int) (r row, next int) {
	for next = first; next < len(s.Things) && s.Things[next].At == s.Things[first].At; next++ {
		if thing := s.Things[next]; !thing.Gone {
			r[thing.Lane] = thing.Kind
		}
	}
	return r, next
}
