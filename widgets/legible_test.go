package widgets

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"

	"firstlight/assets"
)

var inter = fyne.NewStaticResource("Inter-Medium.otf", assets.Inter)

type anyFace struct{}

func (anyFace) ResolveFace(rune) *font.Face { return nil }

// backwards returns what Fyne's shaper would draw from right to left.
func backwards(text string) (runs []string) {
	letters := []rune(text)
	whole := shaping.Input{Text: letters, RunEnd: len(letters), Direction: di.DirectionLTR}
	for _, run := range new(shaping.Segmenter).Split(whole, anyFace{}) {
		if run.Direction == di.DirectionRTL {
			runs = append(runs, string(letters[run.RunStart:run.RunEnd]))
		}
	}
	return runs
}

func TestOnlyANameRunsFromRightToLeft(t *testing.T) {
	for _, name := range []string{"محمد", "עדי בת־אל", "عبد الله", "مُحَمَّدٌ"} {
		for _, sentence := range []string{"%", "1. %, worth €10,000", "%'s turn", "%: +3 ♥", "Aino pays % €500.", "(%)"} {
			text := isolateRightToLeft(strings.ReplaceAll(sentence, "%", name))
			if runs := backwards(text); len(runs) != 1 || runs[0] != name {
				t.Errorf("in %q, %q run backwards", text, runs)
			}
		}
	}
}

func TestALetterThatNoFontHasGetsASignWithRoomOfItsOwn(t *testing.T) {
	test.NewTempApp(t)
	face := Type{Font: inter, Size: 20}
	// These are Tangut, for which no system comes with a font.
	for name, signs := range map[string]string{"\U00017000": "\uFFFD", "a\U00017001\U00017002b": "a\uFFFD\uFFFDb"} {
		if got := legible(name, inter); got != signs || face.measure(name) != face.measure(signs) {
			t.Errorf("%q is drawn as %q", name, got)
		}
	}
	for _, text := range []string{"Väinö Åberg", "Пётр Ильич", "Ζωή Ψάρρα", "★ ☆ ♥ € − ← ↑ ‘’ “” … ⚠ •", "Nguyễn"} {
		if got := legible(text, inter); got != text {
			t.Errorf("%q is drawn as %q", text, got)
		}
	}
}
