package widgets

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"golang.org/x/text/unicode/bidi"
)

const (
	leftToRightMark = '\u200E'
	// noCharacter is in no font.
	noCharacter = '\U0010FFFF'
	// Every letter of the bundled languages comes before this one.
	firstForeign = '\u0250'
)

// legible mends two faults of Fyne's text, both of which a player's name can bring out. The punctuation round
// a word that runs from right to left is drawn back to front with it. And the sign that stands for
// a letter which no font has is given less room than it takes.
func legible(text string, font fyne.Resource) string {
	if !strings.ContainsFunc(text, func(letter rune) bool { return letter >= firstForeign }) {
		return text
	}
	return isolateRightToLeft(strings.Map(func(letter rune) rune {
		if letter >= firstForeign && unicode.IsGraphic(letter) && isMissing(letter, font) {
			return unicode.ReplacementChar
		}
		return letter
	}, text))
}

// isolateRightToLeft puts a mark on each side of every such run of words.
func isolateRightToLeft(text string) string {
	var letters []rune
	// end is just after the last letter that runs from right to left, until that run has been closed.
	end := -1
	closeRun := func() {
		if end >= 0 {
			letters = slices.Insert(letters, end, leftToRightMark)
		}
		end = -1
	}
	for _, letter := range text {
		switch properties, _ := bidi.LookupRune(letter); properties.Class() {
		case bidi.R, bidi.AL, bidi.AN:
			if end < 0 {
				letters = append(letters, leftToRightMark)
			}
			end = len(letters) + 1
		case bidi.NSM:
			if end == len(letters) {
				end++
			}
		case bidi.WS:
		default:
			closeRun()
		}
		letters = append(letters, letter)
	}
	closeRun()
	return string(letters)
}

// isMissing asks Fyne, which alone knows the system's fonts. It measures all missing letters alike, and keeps its answers.
func isMissing(letter rune, font fyne.Resource) bool {
	width := func(letter rune) float32 {
		size, _ := fyne.CurrentApp().Driver().RenderedTextSize(string(letter), 100, fyne.TextStyle{}, font)
		return size.Width
	}
	return width(letter) == width(noCharacter)
}
