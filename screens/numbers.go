package screens

import (
	"math"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"firstlight/game"
)

// locale is that of the words, and decides how numbers are written and counted.
var (
	locale  = language.BritishEnglish
	printer = message.NewPrinter(locale)
)

// write gives a number a true minus sign, which is as wide as a plus and is not read as a dash.
func write(n number.Formatter) string { return strings.Replace(printer.Sprint(n), "-", "−", 1) }

// Number writes a whole number, as 12,000.
func Number(n int) string { return write(number.Decimal(n)) }

// Tenths writes a number to one decimal place.
func Tenths(n float64) string { return write(number.Decimal(n, number.Scale(1))) }

// Percent writes a percentage, as 90%.
func Percent(n int) string { return write(number.Percent(float64(n) / 100)) }

// WholeSeconds rounds up, so that a countdown shows 0 only when it is over.
func WholeSeconds(steps game.Steps) int { return int(math.Ceil(steps.Seconds())) }

// Minutes writes a time as 1:05.
func Minutes(steps game.Steps) string {
	seconds := WholeSeconds(steps)
	return Number(seconds/60) + ":" + write(number.Decimal(seconds%60, number.MinIntegerDigits(2)))
}

// Units are the phrases that put a number with its unit.
type Units struct {
	InMetres  Phrase `toml:"metres"`
	InSeconds Phrase `toml:"seconds"`
	OutOf     Phrase `toml:"out_of"`
}

// Metres writes a length, as 12 m.
func (u *Units) Metres(n int) string { return u.InMetres.Count("value", n).String() }

// Seconds writes a short time, as 3.2 s.
func (u *Units) Seconds(n float64) string { return u.InSeconds.Fill(Blanks{"value": Tenths(n)}) }

// Share writes a part of a whole, as 3/7.
func (u *Units) Share(part, whole int) string {
	return u.OutOf.Count("value", part).Count("whole", whole).String()
}
