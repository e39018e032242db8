package screens

import (
	"errors"
	"math"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/screens/sound"
	"firstlight/widgets"
	"firstlight/widgets/art"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// DaybreakDawn is the time of night at the shelf, for its music.
const DaybreakDawn = 0.78

// DaybreakMusic is the shelf's.
var DaybreakMusic = sound.Music{Chords: [][]float64{{38, 54, 57, 64}, {43, 55, 59, 66}}, Pulse: 0.48, Wind: 1}

// Coast is the world behind the shelf. Each game is a landmark that lights up once it is won,
// and the sun comes nearer with every mark.
type Coast struct {
	wide, tall, boat *art.Picture
	landmarks        []landmark
	// world is the part of the screen that the shelf's card has left for the chart, on a screen of the size charted.
	world   box
	charted fyne.Size
	still
}

type landmark struct {
	picture *art.Picture
	marks   int
	line    *widgets.Line
	// halo grows from 0 to 1 while its line has the focus.
	halo float32
}

// Read reads its pictures.
func (c *Coast) Read(content Content) error {
	var wideErr, tallErr, boatErr error
	c.wide, wideErr = content.Picture("shell/pictures/coast_wide.svg")
	c.tall, tallErr = content.Picture("shell/pictures/coast_tall.svg")
	c.boat, boatErr = content.Picture("shell/pictures/boat.svg")
	return errors.Join(wideErr, tallErr, boatErr)
}

// Advance moves what is alive. With reduced motion only the halo does, and at once.
func (c *Coast) Advance(seconds float32, reducedMotion bool) {
	c.still.Advance(seconds, reducedMotion)
	for i := range c.landmarks {
		l, wanted := &c.landmarks[i], float32(0)
		if l.line.State().Focused {
			wanted = 1
		}
		if l.halo = scene.Lerp(l.halo, wanted, scene.Approach(9, seconds)); reducedMotion {
			l.halo = wanted
		}
	}
}

// coastView is a chart as it lies on a frame.
type coastView struct {
	*chart
	picture *art.Picture
	at      paint.Transform
	scale   float32
}

func (v *coastView) standing(on point, scale float32, picture *art.Picture) paint.Transform {
	return picture.Standing(v.at.Apply(on), picture.Page.Size().Y*scale*v.scale)
}

// Draw fills the frame, which shows a screen of some size.
func (c *Coast) Draw(list *paint.List, screen fyne.Size) {
	v, world := coastView{chart: &wideChart, picture: c.wide}, c.world
	if isTall(screen) {
		v.chart, v.picture = &tallChart, c.tall
	}
	if screen != c.charted {
		world = box{Width: screen.Width, Height: min(screen.Height, screen.Width*v.size.Y/v.size.X*1.5)}
	}
	pixels := pixelsInAPoint(list, screen)
	v.at, v.scale = v.onto(world).Then(paint.Scale(pixels, pixels)), v.scaleOn(world)*pixels
	c.landmarks = c.landmarks[:min(len(c.landmarks), len(v.berths))]

	key := paint.KeyWith(paint.KeyOf(v.at), v.picture)
	var earned int
	for _, l := range c.landmarks {
		key = paint.KeyWith(paint.KeyWith(key, l.picture), l.marks)
		earned += l.marks
	}
	sunrise := float32(earned) / float32(len(v.berths)*len(game.Marks{}))
	keep(list, key, "far", func(list *paint.List) { v.drawFar(list, sunrise) })
	c.drawStars(list, v.at.Apply(point{Y: v.picture.Joint("sun", nil).Y}).Y*0.62, 1-sunrise/2)
	for i, l := range c.landmarks {
		if l.picture != nil && l.halo > 0.01 {
			b := &v.berths[i]
			c.drawHalo(list, v.standing(b.foot, b.scale, l.picture).Apply(l.picture.Joint("heart", nil)), b.scale*v.scale, l.halo)
		}
	}
	keep(list, key, "landmarks", func(list *paint.List) { c.drawLandmarks(list, &v, art.Look{Without: [3]string{1: alive}}) })
	c.drawLandmarks(list, &v, art.Look{Only: alive, Pose: c.pose()})
	c.drawBirds(list, v.at.Apply(v.picture.Joint("birds", nil)), v.scale)
	if v.boat != (point{}) {
		rocking := v.standing(v.boat.Add(point{X: 10 * scene.Sin(c.now*0.11)}), 0.95, c.boat)
		c.boat.Draw(list, paint.Turn(0.03*scene.Sin(c.now*0.9)).About(c.boat.Foot).Then(rocking), art.Look{})
	}
}

var (
	deepWater = paint.Colour{R: 0.04, G: 0.05, B: 0.16, A: 1}
	sunlight  = paint.Colour{R: 1, G: 0.96, B: 0.82, A: 1}
	dawnlight = paint.Colour{R: 0.9, G: 0.5, B: 0.22, A: 1}
)

// drawFar draws the sky and the sea, with the sun a share of the way to its rising.
func (v *coastView) drawFar(list *paint.List, sunrise float32) {
	whole := list.View()
	list.Rect(whole.Low, whole.High, paint.Flat(deepWater))
	v.picture.Draw(list, v.at, art.Look{Only: sky})
	sun, radius := v.at.Apply(v.picture.Joint("sun", nil)), v.size.X*0.034*v.scale
	list.Glow(sun, point{X: 14, Y: 7}.Times(radius), dawnlight.Faded(0.35*sunrise*sunrise))
	drawDisc(list, sun.Add(point{Y: radius * scene.Lerp(2.2, -0.7, sunrise)}), radius, sunlight)
	drawMoon(list, v.at.Apply(v.picture.Joint("moon", nil)), max(v.size.X*0.01, 6)*v.scale)
	list.Rect(point{Y: v.at.Apply(v.size).Y - 1}, whole.High, paint.Flat(deepWater))
	v.picture.Draw(list, v.at, art.Look{Without: [3]string{sky}})
}

func (c *Coast) drawLandmarks(list *paint.List, v *coastView, look art.Look) {
	for _, i := range v.farthestFirst {
		if i >= len(c.landmarks) || c.landmarks[i].picture == nil {
			continue
		}
		l, b := &c.landmarks[i], &v.berths[i]
		if look.Without[0] = "dark"; l.marks == 0 {
			look.Without[0] = "lit"
		}
		at := v.standing(b.foot, b.scale, l.picture)
		l.picture.Draw(list, at, look)
		// Each further mark makes it shine more.
		if look.Only == "" && l.marks > 1 {
			reach := 90 * b.scale * v.scale
			list.Glow(at.Apply(l.picture.Joint("heart", nil)), point{X: reach, Y: reach}, dawnlight.Faded(0.12*float32(l.marks-1)))
		}
	}
}

// drawHalo draws rings of light that spread from a landmark, as a peal would.
func (c *Coast) drawHalo(list *paint.List, centre point, scale, strength float32) {
	const rings, reach = 3, 124
	rose := paint.Colour{R: 0.95, G: 0.58, B: 0.64, A: 1}
	for ring := range rings {
		out := scene.Cycle((float32(ring)+0.7)/rings + c.now*0.07)
		fading := float32(math.Sqrt(float64(1 - out)))
		drawDisc(list, centre, reach*scale*scene.Lerp(0.25, 1, out)*strength, rose.Faded(0.13*strength*fading*scene.Ramp(out, 0, 0.1)))
	}
	list.Glow(centre, point{X: 90, Y: 90}.Times(scale), dawnlight.Faded(0.3*strength))
}
