package screens

import (
	"math"

	"fyne.io/fyne/v2"

	"firstlight/game/stage"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Picture is a posed moment of a game's world.
type Picture struct {
	Station stage.Station
	Draw    func(*scene.Scene)
	// Tags, if set, writes on the picture.
	Tags func(Sight) []widgets.Tag
}

// DrawNight fills the frame with the sky and level ground at a moment of dawn, for a world to stand on.
// The ground is at height 0, and the sun rises straight ahead of a station with no yaw.
func DrawNight(s *scene.Scene, ctx *Context, dawn float32) {
	const visibility, groundDepth = 100, 60
	air := ctx.Look.Night.At(dawn)
	s.SetAir(air, visibility)
	s.Sky(math.Pi, 0.1, 0)
	s.Ground(air.Cool, groundDepth)
}

// plainPoster is that of a game that has none.
func plainPoster(ctx *Context) Picture {
	return Picture{
		Station: stage.Station{Subject: scene.Rise(2), Half: scene.Vec{1, 1, 0}, Pitch: -8, FOV: 40},
		Draw:    func(s *scene.Scene) { DrawNight(s, ctx, Dusk) },
	}
}

// Framer is a [stage.Station] or a [stage.Rig].
type Framer interface {
	Solve(aspect float32) stage.Shot
}

func cameraOf(shot stage.Shot, window scene.Window) scene.Camera {
	return scene.Camera{Eye: shot.Eye(), Target: shot.Subject, FOV: shot.FOV, Window: window}
}

// BeginFrame starts a frame that is composed for a window.
func BeginFrame(s *scene.Scene, list *paint.List, framer Framer, window scene.Window) {
	s.Begin(list, cameraOf(framer.Solve(window.Aspect(list.Size())), window))
}

// Sight tells where things in a world are on the screen.
type Sight struct {
	camera scene.Camera
	size   fyne.Size
}

// Sight returns that of the running game.
func (c *Context) Sight() Sight { return Sight{camera: cameraOf(c.Shot, c.Window), size: c.Screen} }

// Place returns where a point is, to the nearest half point, and how many points a metre spans there.
func (s Sight) Place(at scene.Vec) (fyne.Position, float32) {
	pixel, scale := s.camera.Project(at, int(s.size.Width), int(s.size.Height))
	halves := func(v float32) float32 { return float32(math.Round(float64(2*v))) / 2 }
	return fyne.NewPos(halves(pixel.X), halves(pixel.Y)), scale
}

// pictureWidget is a picture on a card.
type pictureWidget struct {
	widgets.Assembly
	picture Picture
	world   *widgets.Viewport
	tags    *widgets.Tags
}

func (c Cards) picture(picture Picture) *pictureWidget {
	world := scene.Scene{HighContrast: c.Options.HighContrast}
	draw := func(list *paint.List) {
		BeginFrame(&world, list, picture.Station, scene.WholeFrame)
		prop := Prop{Name: "picture", Draw: picture.Draw}
		prop.Show(&world, c.Strict)
	}
	p := &pictureWidget{picture: picture, tags: widgets.NewTags(c.Style), world: widgets.NewViewport(draw)}
	p.Assemble(p, p.world, p.tags)
	return p
}

func (p *pictureWidget) Arrange(size fyne.Size) {
	p.world.Resize(size)
	p.tags.Resize(size)
	if p.picture.Tags != nil && size.Height > 0 {
		camera := cameraOf(p.picture.Station.Solve(size.Width/size.Height), scene.WholeFrame)
		p.tags.Set(p.picture.Tags(Sight{camera: camera, size: size}))
	}
}
