package app_test

import (
	"fmt"
	"io/fs"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"firstlight/app"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

type box struct{ left, top, right, bottom float32 }

func boxOf(object fyne.CanvasObject, at fyne.Position) box {
	return box{at.X, at.Y, at.X + object.Size().Width, at.Y + object.Size().Height}
}

// Half a point is rounding.
func (b box) holds(c box) bool {
	return c.left > b.left-0.5 && c.top > b.top-0.5 && c.right < b.right+0.5 && c.bottom < b.bottom+0.5
}

func (b box) meets(c box) bool {
	return min(b.right, c.right)-max(b.left, c.left) > 0.5 && min(b.bottom, c.bottom)-max(b.top, c.top) > 0.5
}

func checkTarget(t *testing.T, target fyne.CanvasObject, where string) {
	t.Helper()
	accessible, labelled := target.(fyne.Accessible)
	if _, focusable := target.(fyne.Focusable); !focusable || !labelled || accessible.AccessibilityLabel() == "" {
		t.Fatalf("%s: a %T is not focusable and labelled", where, target)
	}
	if size := target.Size(); min(size.Width, size.Height) < widgets.Target {
		t.Errorf("%s: %q is only %v", where, accessible.AccessibilityLabel(), size)
	}
}

var parsedFonts = map[string]*sfnt.Font{}

func parsedFont(t *testing.T, name string, font []byte) *sfnt.Font {
	t.Helper()
	if parsedFonts[name] == nil {
		var err error
		if parsedFonts[name], err = sfnt.Parse(font); err != nil {
			t.Fatal(err)
		}
	}
	return parsedFonts[name]
}

// rowHeight is the height that a row has been given or, if that is more, how far down its letters reach.
func rowHeight(t *testing.T, text *canvas.Text) float32 {
	if text.Size().Height >= text.MinSize().Height {
		return text.MinSize().Height
	}
	face, size := parsedFont(t, text.FontSource.Name(), text.FontSource.Content()), fixed.Int26_6(text.TextSize*64)
	_, baseline := fyne.CurrentApp().Driver().RenderedTextSize(text.Text, text.TextSize, text.TextStyle, text.FontSource)
	height := text.Size().Height
	var buffer sfnt.Buffer
	for _, letter := range text.Text {
		glyph, _ := face.GlyphIndex(&buffer, letter)
		ink, _, err := face.GlyphBounds(&buffer, glyph, size, font.HintingNone)
		must(t, err)
		height = max(height, baseline+float32(ink.Max.Y)/64)
	}
	return height
}

func checkGlyphs(t *testing.T, name string, font []byte, text string) {
	t.Helper()
	for _, r := range text {
		if glyph, _ := parsedFont(t, name, font).GlyphIndex(nil, r); glyph == 0 && !unicode.IsControl(r) {
			t.Errorf("%s has no %q", name, r)
		}
	}
}

// checkText holds every row of text under root within bounds and within each widget that
// owns it, clear of all other text, large enough, and in its font.
func checkText(t *testing.T, root fyne.CanvasObject, bounds box, where string) {
	t.Helper()
	rows := map[*canvas.Text]box{}
	walk(root, fyne.Position{}, func(owner fyne.CanvasObject, at fyne.Position) {
		if text, is := owner.(*canvas.Text); is && text.Text != "" {
			rows[text] = box{at.X, at.Y, at.X + text.MinSize().Width, at.Y + rowHeight(t, text)}
		}
	})
	walk(root, fyne.Position{}, func(owner fyne.CanvasObject, at fyne.Position) {
		if _, is := owner.(fyne.Widget); !is {
			return
		}
		walk(owner, fyne.Position{}, func(part fyne.CanvasObject, _ fyne.Position) {
			if text, is := part.(*canvas.Text); is && text.Text != "" && !boxOf(owner, at).holds(rows[text]) {
				t.Errorf("%s: %q at %v spills from its %T at %v", where, text.Text, rows[text], owner, boxOf(owner, at))
			}
		})
	})
	for text, row := range rows {
		if !bounds.holds(row) || text.TextSize < 16 {
			t.Errorf("%s: %q at %v is clipped, or too small at %v", where, text.Text, row, text.TextSize)
		}
		for other, otherRow := range rows {
			if other != text && row.meets(otherRow) {
				t.Errorf("%s: %q overlaps %q", where, text.Text, other.Text)
			}
		}
		checkGlyphs(t, text.FontSource.Name(), text.FontSource.Content(), text.Text)
	}
}

func TestEveryShippedCharacterIsInTheFont(t *testing.T) {
	files := 0
	err := fs.WalkDir(assets.Content, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.Content.ReadFile(path)
		checkGlyphs(t, "Inter", assets.Inter, string(data))
		files++
		return err
	})
	if err != nil || files == 0 {
		t.Errorf("%d files: %v", files, err)
	}
}

// tardy plays well, but stops for long enough to see the night's last seconds.
type tardy struct {
	game.Player
	played game.Steps
}

func (p *tardy) Play(in *game.Input) {
	if p.played++; p.played < 10*game.StepsPerSecond || p.played > 38*game.StepsPerSecond {
		p.Player.Play(in)
	}
}

func TestNothingOverlapsInPlay(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Pilot = func(round game.Round) game.Player { return &tardy{Player: headless.Pilot(game.Expert, 1)(round)} }
		for _, config.Size = range headless.Shapes {
			for i := range 4 {
				config.Phone = i%2 == 1
				d := start(t, config)
				change(d, func(o *prefs.Options) { o.TextSize, o.Captions = 100+i/2*100, true })
				for d.Begin("begin"); !d.Ended() && !t.Failed(); d.Wait(time.Second / 3) {
					if d.Card() != nil {
						continue
					}
					where := fmt.Sprintf("%s, text %d%%, phone %v, %v", headless.Name(config.Size), d.Options().TextSize, config.Phone, d.Phase())
					checkText(t, d.Layers().Root, box{0, 0, config.Size.Width, config.Size.Height}, where)
					walk(d.Layers().Root, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
						if _, focusable := object.(fyne.Focusable); focusable && object != fyne.CanvasObject(d.Layers().Surface) {
							checkTarget(t, object, where)
						}
					})
				}
			}
		}
	})
}
