package game

// Fullness is how full something is, such as a censer or a belly.
type Fullness int

// Full is a hundred points, in parts small enough for a step's worth to be whole.
const Full Fullness = 100 * 12_000

// FullnessOf converts points out of a hundred.
func FullnessOf(points float64) Fullness { return Fullness(points * float64(Full/100)) }

// Share returns it from 0 to 1.
func (f Fullness) Share() float64 { return float64(f) / float64(Full) }
