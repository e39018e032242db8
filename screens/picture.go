package screens

import (
	"math"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Picture is a few seconds of a game's world, posed and then played.
type Picture struct {
	Station func() stage.Station
	Draw    func(*scene.Scene)
	// Step, if set, moves it on by one step of the rules.
	Step func(played game.Steps)
	// It starts again after Seconds. Telling is the moment that is held when motion is reduced.
	Seconds, Telling float32
	// Tags, if set, writes on the picture.
	Tags func(Sight) []widgets.Tag
}

// Fixed is the station of a camera that does not move.
func Fixed(station stage.Station) func() stage.Station {
	return func() stage.Station { return station }
}

// Actor is the part of a view that follows its round.
type Actor interface {
	React(game.Event)
	Advance(seconds float32)
}

// Script is what a posed player does at each step.
type Script func(played game.Steps) game.Input

// Acting makes [Picture.Step] of a script. The real rules play it, in a still night.
func Acting(round game.Round, view Actor, script Script) func(game.Steps) {
	return func(played game.Steps) {
		in := script(played)
		in.StillNight = true
		for _, event := range round.Step(in) {
			view.React(event)
		}
		view.Advance(1.0 / game.StepsPerSecond)
	}
}

// Cue is an action's start or end, some seconds into a picture.
type Cue struct {
	At   float64
	Edge game.Edge
	game.Press
}

// PressAt is the cue for a plain press.
func PressAt(seconds float64, action game.Action) Cue {
	return Cue{At: seconds, Press: game.Press{Action: action}}
}

// Cues is the script of a player who goes by the clock.
func Cues(cues ...Cue) Script {
	return func(played game.Steps) (in game.Input) {
		for _, cue := range cues {
			if game.StepsIn(cue.At) == played {
				in.Add(cue.Edge, cue.Press)
			}
		}
		return in
	}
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
