package screens

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"firstlight/widgets"
	"firstlight/widgets/art"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Classes of a still picture's shapes: those behind the stars, and those that move.
const sky, alive = "sky", "alive"

// RestSeconds is how long a still picture goes on moving smoothly for a player who does nothing.
const RestSeconds = 30

// still is the life in a flat picture: stars, birds and a few parts that move.
type still struct {
	// Words are where no star may be, in points on a screen of some size.
	words  []widgets.Box
	screen fyne.Size
	now    float32
	moves  [4]art.Move
}

// Advance moves it on, unless motion is reduced.
func (s *still) Advance(seconds float32, reducedMotion bool) {
	if !reducedMotion {
		s.now += seconds
	}
}

// KeepClear keeps the stars out of a card's words. The card may be nil.
func (s *still) KeepClear(card *widgets.Card, screen fyne.Size) {
	s.words, s.screen = s.words[:0], screen
	if card != nil {
		s.words = card.AppendWordBoxes(s.words)
	}
}

func (s *still) pose() art.Pose {
	s.moves = [...]art.Move{
		{Part: "sway", Turn: 0.12 * scene.Sin(s.now*1.7)},
		{Part: "spin", Turn: 0.3 * s.now},
		{Part: "sweep", Stretch: point{X: scene.Sin(s.now*0.35 + math.Pi/2)}},
		{Part: "drift", Shift: point{X: 0.05 * scene.Sin(s.now*0.25)}},
	}
	return s.moves[:]
}

func pixelsInAPoint(list *paint.List, screen fyne.Size) float32 {
	width, _ := list.Size()
	return float32(width) / max(screen.Width, 1)
}

// keep keeps a layer that fills the frame.
func keep(list *paint.List, key paint.Key, name string, draw func(*paint.List)) {
	width, height := list.Size()
	list.Keep(paint.Layer{Key: paint.KeyWith(key, name), Area: image.Rect(0, 0, width, height)}, draw)
}

var starlight = paint.Colour{R: 0.91, G: 0.9, B: 1, A: 1}

// drawStars fills the sky down to a row of pixels.
func (s *still) drawStars(list *paint.List, depth, strength float32) {
	pixels := pixelsInAPoint(list, s.screen)
	for i := range int(s.screen.Width * depth / pixels / 1100) {
		height := scene.Noise(i, 2)
		at := point{X: scene.Noise(i, 1) * s.screen.Width, Y: height * depth / pixels}
		if s.amongWords(at) {
			continue
		}
		twinkle := 0.8 + 0.2*scene.Sin(s.now*(0.6+2*scene.Noise(i, 4))+float32(i))
		light := starlight.Faded(strength * twinkle * scene.Lerp(0.35, 0.95, scene.Noise(i, 3)) * (1 - 0.85*height))
		at, radius := at.Times(pixels), scene.Lerp(0.9, 1.7, scene.Noise(i, 5))*pixels
		if i%29 == 0 {
			list.Glow(at, point{X: 10, Y: 10}.Times(pixels), light.Faded(0.3))
			drawDiamond(list, at, point{X: 4.5, Y: 0.8}.Times(pixels), light)
			drawDiamond(list, at, point{X: 0.8, Y: 4.5}.Times(pixels), light)
		} else {
			drawDiamond(list, at, point{X: radius, Y: radius}, light)
		}
	}
}

func (s *still) amongWords(at point) bool {
	const clearance = 20
	for _, words := range s.words {
		if words.Overlaps(widgets.Around(at.X, at.Y, clearance, clearance)) {
			return true
		}
	}
	return false
}

func drawDiamond(list *paint.List, at, reach point, colour paint.Colour) {
	across, down := point{X: reach.X}, point{Y: reach.Y}
	list.Polygon([]point{at.Sub(down), at.Add(across), at.Add(down), at.Sub(across)}, paint.Flat(colour))
}

func drawDisc(list *paint.List, centre point, radius float32, colour paint.Colour) {
	var corners [56]point
	for i := range corners {
		corners[i] = centre.Add(paint.Turn(2 * math.Pi * float32(i) / float32(len(corners))).Apply(point{X: radius}))
	}
	list.Polygon(corners[:], paint.Flat(colour))
}

// crescent is a unit across its horns.
var crescent = func() (path paint.Path) {
	const round = 4.0 / 3
	path.MoveTo(point{Y: -1})
	path.CurveTo(point{X: round, Y: -1}, point{X: round, Y: 1}, point{Y: 1})
	path.CurveTo(point{X: round / 2, Y: 0.8}, point{X: round / 2, Y: -0.8}, point{Y: -1})
	return path
}()

func drawMoon(list *paint.List, at point, radius float32) {
	list.Glow(at, point{X: 5, Y: 5}.Times(radius), paint.Colour{R: 0.55, G: 0.58, B: 0.9, A: 0.18})
	drawDisc(list, at, radius, starlight.Faded(0.08))
	list.Shape(&crescent, paint.Scale(radius, radius).Then(paint.Turn(0.6)).Then(paint.Shift(at)), paint.Brush{Colour: sunlight})
}

// drawBirds has a few wheel about a place.
func (s *still) drawBirds(list *paint.List, about point, scale float32) {
	dark := paint.Flat(paint.Colour{R: 0.16, G: 0.12, B: 0.31, A: 1})
	scale = max(scale, 0.6)
	for i := range 5 {
		turn := s.now*0.16 + float32(i)*0.9
		at := about.Add(point{X: 46 * scene.Sin(turn), Y: 9*scene.Sin(turn*1.7) + 36*scene.Noise(i, 7) - 18}.Times(scale))
		size, beat := scene.Lerp(4.5, 7.5, scene.Noise(i, 8))*scale, 0.3*scene.Sin(s.now*4+float32(i)*2)
		for _, side := range [...]float32{-1, 1} {
			elbow := at.Add(point{X: side * 0.5, Y: -0.35 - beat}.Times(size))
			list.Line(at, elbow, size*0.3, size*0.2, dark)
			list.Line(elbow, at.Add(point{X: side, Y: -0.25 - 2*beat}.Times(size)), size*0.2, 0, dark)
		}
	}
}

// Cover is the picture behind a game's title. Two of its joints are the corners of its subject.
type Cover struct {
	Picture *art.Picture
	still
}

// Subject returns where that is, and the transform that puts it there: as large as fits a window of a frame, and on its floor.
func (c *Cover) Subject(frame point, window scene.Window) (paint.Box, paint.Transform) {
	subject := paint.Box{Low: c.Picture.Joint("subject_from", nil), High: c.Picture.Joint("subject_to", nil)}
	if subject.Size().X <= 0 || subject.Size().Y <= 0 {
		subject = c.Picture.Page
	}
	size := subject.Size()
	room := point{X: (window.Right - window.Left) * frame.X, Y: (window.Bottom - window.Top) * frame.Y}
	scale := min(room.X/size.X, room.Y/size.Y)
	foot := point{X: (window.Left + window.Right) / 2 * frame.X, Y: window.Bottom * frame.Y}
	at := paint.Shift(point{X: -subject.Low.X - size.X/2, Y: -subject.High.Y}).Then(paint.Scale(scale, scale)).Then(paint.Shift(foot))
	return at.Box(subject), at
}

// Draw fills the frame.
func (c *Cover) Draw(list *paint.List, window scene.Window) {
	whole := list.View()
	subject, at := c.Subject(whole.Size(), window)
	key := paint.KeyWith(paint.KeyOf(at), c.Picture)
	keep(list, key, "sky", func(list *paint.List) {
		list.Rect(whole.Low, whole.High, paint.Flat(deepWater))
		c.Picture.Draw(list, at, art.Look{Only: sky})
	})
	c.drawStars(list, subject.Low.Y+subject.Size().Y*0.35, 1)
	keep(list, key, "land", func(list *paint.List) { c.Picture.Draw(list, at, art.Look{Without: [3]string{sky, alive}}) })
	c.Picture.Draw(list, at, art.Look{Only: alive, Pose: c.pose()})
	c.drawBirds(list, at.Apply(c.Picture.Joint("birds", nil)), at.Stretch())
}
