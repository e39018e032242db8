package crowfeet

import "firstlight/game"

const (
	// HalfWidth is from the middle of the climb to each buttress.
	HalfWidth = 4 * game.Metre
	// Bands is how many equal parts the cliff has, each with its own hazard.
	Bands   = 4
	lowTide = -2 * game.Metre
)

// Surface is what a ledge is.
type Surface uint8

// The surfaces. Those after Rock belong to the first three bands, in order.
const (
	Rock Surface = iota
	Weed
	Shale
	Nest
)

// Ledge is somewhere to stand.
type Ledge struct {
	// X is its middle, Y its top, and Half is from its middle to each end.
	X, Y, Half game.Length
	Surface    Surface
	Food       bool
	// Worn is the time since she set shale crumbling, until it has grown back.
	Worn game.Steps
}

// Cliff is the ledges, from the beach up to the roost.
type Cliff []Ledge

// Top is the height of the roost.
func (c Cliff) Top() game.Length { return c[len(c)-1].Y }

// BandAt returns the band, from 0, that a height is in.
func BandAt(y, top game.Length) int { return min(max(int(y*Bands/top), 0), Bands-1) }

// Side is left or right, as the sign of X.
type Side game.Length

// The sides.
const (
	Leftward  Side = -1
	Rightward Side = 1
)

func (s Side) times(length game.Length) game.Length { return game.Length(s) * length }

func sideOf(x game.Length) Side {
	if x < 0 {
		return Leftward
	}
	return Rightward
}

// NestSide is the end of a ledge that its gull sits at: the one nearer a buttress.
func (l *Ledge) NestSide() Side { return sideOf(l.X) }
