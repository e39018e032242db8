package game

import "math"

// Length is in micrometres. Whole numbers make a round the same on every processor.
type Length int64

// Metre is a million of them.
const Metre Length = 1_000_000

// LengthOf returns the nearest length.
func LengthOf(metres float64) Length { return Length(math.Round(metres * 1e6)) }

// Metres converts the length.
func (l Length) Metres() float64 { return float64(l) / 1e6 }

// Abs returns the length without its sign.
func (l Length) Abs() Length { return max(l, -l) }
