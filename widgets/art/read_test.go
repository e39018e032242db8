package art_test

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"regexp"
	"strings"
	"testing"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"pgregory.net/rapid"

	"firstlight/widgets/art"
	"firstlight/widgets/paint"
)

var everyKindOfShape = map[string]string{
	"rectangle": `<rect x="10.5" y="20" width="60" height="30.25" fill="#E23C48"/>`,
	"rounded":   `<rect x="10" y="20" width="70" height="50" rx="12" ry="12" fill="gold"/>`,
	"circle":    `<circle cx="50" cy="45" r="33" fill="rgb(10,200,90)"/>`,
	"ellipse":   `<ellipse cx="50" cy="50" rx="40" ry="15" fill="#fa0" transform="rotate(30 50 50)"/>`,
	"concave":   `<polygon points="50,5 61,40 95,40 67,60 78,95 50,73 22,95 33,60 5,40 39,40" fill="white"/>`,
	"curves":    `<path d="M10 80C20 10 60 10 70 50S90 90 50 90Q30 95 25 85T10 80z" fill="#6af"/>`,
	"arcs":      `<path d="M20 50A30 20 20 1 1 70 70a10 10 0 0 0 -20 5z" fill="#6af"/>`,
	"hole":      `<path d="M10 10H90V90H10zM30 30V70H70V30z" fill="white"/>`,
	"stroke":    `<polyline points="10,80 40,20 60,70 90,30" fill="none" stroke="white" stroke-width="8" stroke-linecap="round" stroke-linejoin="round"/>`,
	"faded":     `<g fill="red" opacity="0.5"><rect x="10" y="10" width="50" height="50"/></g><circle cx="60" cy="60" r="25" fill="blue" fill-opacity="0.6"/>`,
	"nested":    `<g transform="translate(50 10)"><g transform="scale(2 1) skewX(20)"><rect x="-15" width="15" height="60" fill="white"/></g></g>`,
	"gradient": `<defs><linearGradient id="g" x1="0" y1="0" x2="1" y2="0"><stop offset="0" stop-color="red"/><stop offset="0.4" stop-color="white"/>
		<stop offset="1" stop-color="blue"/></linearGradient></defs><rect x="10" y="10" width="80" height="60" fill="url(#g)"/>`,
}

func TestEveryKindOfShapeIsDrawnAsRasterxDrawsIt(t *testing.T) {
	for name, elements := range everyKindOfShape {
		icon, err := oksvg.ReadIconStream(strings.NewReader(svg(elements)))
		if err != nil {
			t.Fatal(err)
		}
		want := image.NewRGBA(image.Rect(0, 0, side, side))
		draw.Draw(want, want.Rect, image.Black, image.Point{}, draw.Src)
		icon.Draw(rasterx.NewDasher(side, side, rasterx.NewScannerGV(side, side, want, want.Rect)), 1)

		// The two cut curves into different lines, so an edge may lie a fifth of a pixel apart.
		got := painted(read(t, svg(elements)), art.Look{})
		if pixels := differing(got, want, 255/4); pixels > 5 {
			t.Errorf("%s: %d pixels differ", name, pixels)
		}
	}
}

func TestAPictureReadsTheSameAsAnyProgramWritesIt(t *testing.T) {
	want := painted(read(t, svg(`<path d="M 20 20 L 80 20 L 80 50 A 30 30 0 0 1 20 50 Z" fill="#FF0000"/>`)), art.Look{})
	const short = `d="m20 20h60v30a30 30 0 01-60 0z"`
	for name, text := range map[string]string{
		"minified":                               svg(`<path d="M20,20 80,20l0 .3e2a30,30,0,01-60,0z" fill="red"/>`),
		"a style":                                svg(`<path ` + short + ` fill="blue" style="fill: #f00; stroke:none;font-family:'a;b'"/>`),
		"inherited":                              svg(`<a fill="red"><g><path ` + short + ` fill="inherit"/></g></a>`),
		"a copy":                                 svg(`<defs><path id="p" d="m0 0h60v30a30 30 0 01-60 0z"/></defs><use xlink:href="#p" x="20" y="20" fill="red"/>`),
		"hidden":                                 svg(`<path ` + short + ` fill="red"/><g style="display:none"><text>notes</text></g><rect width="9" height="9" fill="red" visibility="hidden"/>`),
		"tiny":                                   svg(`<path transform="scale(1000)" d="m.02.02h.06v.03a.03.03 0 01-.06 0z" fill="red"/>`),
		"no namespace, and a size for a viewBox": `<svg width="100px" height="100"><path ` + short + ` fill="red"/></svg>`,
		"Illustrator": `<?xml version="1.0" encoding="iso-8859-1"?>
			<!-- Generator: Adobe Illustrator -->
			<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
			<svg version="1.1" id="Layer_1" xmlns="http://www.w3.org/2000/svg" x="0px" y="0px" viewBox="0 0 100 100"
				style="enable-background:new 0 0 100 100;" xml:space="preserve">
			<style type="text/css"><![CDATA[ /* fills */ .st0,.st1{fill:#FF0000;} ]]></style><path class="st1" ` + short + `/></svg>`,
		"Inkscape": strings.ReplaceAll(`<?xml version="1.0" encoding="UTF-8" standalone="no"?>
			<svg width="26.458mm" height="26.458mm" viewBox="0 0 100 100" xmlns="http://www.w3.org/2000/svg"
				xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
				xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
			<sodipodi:namedview id="base"><inkscape:grid type="xygrid"/></sodipodi:namedview><metadata><title>A cup</title></metadata>
			<defs><linearGradient id="a"><stop offset="0" style="stop-color:#ff0000;stop-opacity:1;"/></linearGradient>
				<linearGradient xlink:href="#a" id="b" x1="0" x2="9" gradientUnits="userSpaceOnUse"/><filter id="unused"/></defs>
			<g inkscape:groupmode="layer" id="layer1" transform="translate(0,-197)" style="mix-blend-mode:normal">
			<path style="fill:url(#b);stroke-dasharray:none;paint-order:markers fill stroke" transform="matrix(1,0,0,1,0,197)" `+short+`/></g></svg>`,
			"\n", "\r\n"),
	} {
		if pixels := differing(painted(read(t, text), art.Look{}), want, 8); pixels > 0 {
			t.Errorf("%s: %d pixels differ", name, pixels)
		}
	}
}

func TestAFaultHasItsLineAndCause(t *testing.T) {
	const square = `<rect width="9" height="9" %s/>`
	shaped := func(attributes string) string { return svg("\n" + fmt.Sprintf(square, attributes)) }
	// Each level holds ten copies of the one before.
	laughs := `<g id="l0"><rect width="1" height="1"/></g>`
	for level := 1; level < 10; level++ {
		laughs += fmt.Sprintf(`<g id="l%d">%s</g>`, level, strings.Repeat(fmt.Sprintf(`<use href="#l%d"/>`, level-1), 10))
	}
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{"", 1, "not an SVG picture"},
		{"\x89PNG", 1, "not SVG"},
		{"<html><body/></html>", 1, "not an SVG picture"},
		{svg("<g>\n<rect/>"), 4, "damaged"},
		{`<svg><rect width="9" height="9"/></svg>`, 1, "viewBox"},
		{svg(""), 1, "empty"},
		{svg("\n<text>Hi</text>"), 3, "convert it to a path"},
		{svg(`<image href="a.png"/>`), 2, "bitmap"},
		{svg(`<script>alert(1)</script>`), 2, "<script> is not drawn"},
		{svg(`<use href="other.svg#a"/>`), 2, "names nothing in this file"},
		{svg(`<g id="a"><use href="#a"/></g>`), 2, "copy of itself"},
		{svg(`<style>g > path { fill: red }</style>`), 2, "one class, id or element"},
		{svg(`<path d="M0 0L5 five"/>`), 2, "should start with a number"},
		{svg(`<radialGradient id="r"/>` + "\n" + fmt.Sprintf(square, `fill="url(#r)"`)), 3, "radialGradient is not drawn"},
		{svg(`<linearGradient id="a" href="#a"/>` + fmt.Sprintf(square, `fill="url(#a)"`)), 2, "refers to itself"},
		{shaped(`fill="reddish"`), 3, `"reddish" is not a colour`},
		{shaped(`fill="rgb(,,)"`), 3, "not a colour"},
		{shaped(`style="filter:url(#blur)"`), 3, "a filter"},
		{shaped(`clip-path="url(#c)"`), 3, "clipping"},
		{shaped(`stroke="red" stroke-dasharray="2 1"`), 3, "dashes"},
		{shaped(`style="mix-blend-mode:multiply"`), 3, "mix-blend-mode must be"},
		{shaped(`transform="spin(3)"`), 3, "not a transform"},
		{shaped(`x="1e30"`), 3, "at most"},
		{shaped(`x="2em"`), 3, "use px"},
		{svg(laughs), 2, "too large"},
		{svg(`<path d="M0 0` + strings.Repeat("l1 1", 60_000) + `"/>`), 2, "too large"},
		{svg(strings.Repeat(`<rect width="100" height="100"/>`, 101)), 2, "too large"},
		{svg(strings.Repeat("<g>", 10_000)), 2, "deep"},
	} {
		_, err := art.Read([]byte(c.text))
		if fault, is := errors.AsType[*art.Fault](err); !is || fault.Line != c.line || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("%.200q gave %v, want line %d: %s", c.text, err, c.line, c.cause)
		}
	}
}

func TestADamagedPictureIsDrawnOrRefusedWithALine(t *testing.T) {
	var whole []string
	for _, name := range []string{"rounded", "ellipse", "curves", "arcs", "stroke", "faded", "nested", "gradient"} {
		whole = append(whole, svg(everyKindOfShape[name]))
	}
	value := regexp.MustCompile(`-?[\d.]+|#\w+|rgb\([^)]*\)|red|blue|gold`)
	odd := rapid.SampledFrom([]string{
		"", "0", "-0", "-1", "1e-40", "1e-7", "9999999", "-9999999", "NaN", "Inf", "50%", ".", "#", "#12", "#12345g", "rgb()", "rgb(,,)",
		"rgb(1,2)", "rgb(%,%,%)", "hsl(999,0%,0%)", "url(", "url(#g)", "currentColor", "none", "z", "A", "é", `"`, "<", "&",
	})
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(whole).Draw(t, "picture")
		for range rapid.IntRange(1, 4).Draw(t, "changes") {
			at := rapid.SampledFrom(value.FindAllStringIndex(text, -1)[4:]).Draw(t, "at")
			text = text[:at[0]] + odd.Draw(t, "value") + text[at[1]:]
		}
		picture, err := art.Read([]byte(text))
		if fault, is := errors.AsType[*art.Fault](err); err != nil {
			if !is || fault.Line < 1 || fault.Line > strings.Count(text, "\n")+1 {
				t.Fatalf("%v in\n%s", err, text)
			}
			return
		}
		scale := rapid.SampledFrom([]float32{0, 1e-3, 1, 40}).Draw(t, "scale")
		got := frame(new(paint.List), new(paint.Painter), picture, paint.Scale(scale, scale), art.Look{})
		if !got.Opaque() {
			t.Fatalf("it made a hole in the frame:\n%s", text)
		}
	})
}
