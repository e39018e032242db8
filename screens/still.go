package screens

import (
	"math"

	"fyne.io/fyne/v2"

	"firstlight/game/stage"
	"firstlight/screens/sound"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Still is a posed moment of a game's world.
type Still struct {
	Station stage.Station
	Draw    func(*scene.Scene)
	// Tags, if set, writes on the picture.
	Tags func(Sight) []widgets.Tag
}

// Mute is the host of a posed round, which keeps quiet.
type Mute struct{ Host }

// Say implements [Host].
func (Mute) Say(string) {}

// Hush implements [Host].
func (Mute) Hush() {}

// Speaking implements [Host].
func (Mute) Speaking() bool { return false }

// Tell implements [Host].
func (Mute) Tell(string) {}

// Stage implements [Host].
func (Mute) Stage(string) {}

// Sound implements [Host].
func (Mute) Sound(sound.Effect) {}

// Framer is a [stage.Station] or a [stage.Rig].
type Framer interface {
	Solve(aspect float32) stage.Shot
}

func cameraOf(shot stage.Shot, window scene.Window) scene.Camera {
	return scene.Camera{Eye: shot.Eye(), Target: shot.Subject, FOV: shot.FOV, Window: window}
}

// Shoot begins a frame, composed for a window.
func Shoot(s *scene.Scene, list *paint.List, framer Framer, window scene.Window) {
	s.Begin(list, cameraOf(framer.Solve(window.Aspect(list.Size())), window))
}

// Sight tells where things in a world are on the screen.
type Sight struct {
	camera scene.Camera
	size   fyne.Size
}

// SightOf returns the sight of the running game.
func SightOf(host Host) Sight { return Sight{cameraOf(host.Shot()), host.Screen()} }

// Place returns where a point is, to the nearest half point, and how many points a metre spans there.
func (s Sight) Place(at scene.Vec) (fyne.Position, float32) {
	pixel, scale := s.camera.Project(at, int(s.size.Width), int(s.size.Height))
	halves := func(v float32) float32 { return float32(math.Round(float64(2*v))) / 2 }
	return fyne.NewPos(halves(pixel.X), halves(pixel.Y)), scale
}

// picture is a still on a card.
type picture struct {
	widgets.Assembly
	still Still
	world *widgets.Viewport
	tags  *widgets.Tags
}

func (c Cards) picture(still Still) *picture {
	world := scene.Scene{HighContrast: c.Options().HighContrast}
	p := &picture{still: still, tags: widgets.NewTags(c.Style()), world: widgets.NewViewport(func(list *paint.List) {
		Shoot(&world, list, still.Station, scene.WholeFrame)
		prop := Prop{Name: "picture", Draw: still.Draw}
		prop.Show(&world, c.Strict())
	})}
	p.Assemble(p, p.world, p.tags)
	return p
}

// OnBoard implements [Piece].
func (*picture) OnBoard() {}

func (p *picture) Arrange(size fyne.Size) {
	p.world.Resize(size)
	if p.tags.Resize(size); p.still.Tags != nil && size.Height > 0 {
		p.tags.Set(p.still.Tags(Sight{cameraOf(p.still.Station.Solve(size.Width/size.Height), scene.WholeFrame), size}))
	}
}
