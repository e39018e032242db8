package game

// Level is how full something is, such as a censer or a belly.
type Level int

// Full is a hundred points, in parts small enough for a step's worth to be whole.
const Full Level = 100 * 12_000

// LevelOf converts points out of a hundred.
func LevelOf(points float64) Level { return Level(points * float64(Full/100)) }

// Share returns the level from 0 to 1.
func (l Level) Share() float64 { return float64(l) / float64(Full) }
