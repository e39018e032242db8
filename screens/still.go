package screens

import (
	"firstlight/game/stage"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// Still is a posed moment of a game's world.
type Still struct {
	Station stage.Station
	Draw    func(*scene.Scene)
}

// Framer is a [stage.Station] or a [stage.Rig].
type Framer interface {
	Solve(aspect float32) stage.Shot
}

// Shoot begins a frame, composed for a window.
func Shoot(s *scene.Scene, list *paint.List, framer Framer, window scene.Window) {
	shot := framer.Solve(window.Aspect(list.Size()))
	s.Begin(list, scene.Camera{Eye: shot.Eye(), Target: shot.Subject, FOV: shot.FOV, Window: window})
}

func (c Cards) picture(still Still) *widgets.Viewport {
	world := scene.Scene{HighContrast: c.Options().HighContrast}
	return widgets.NewViewport(func(list *paint.List) {
		Shoot(&world, list, still.Station, scene.WholeFrame)
		prop := Prop{Name: "picture", Draw: still.Draw}
		prop.Show(&world, c.Strict())
	})
}
