package crowfeet

import (
	"firstlight/game"
)

const (
	// A press nearer than this to a landing is meant for the next hop.
	landingSoon = game.StepsPerSecond / 5
	// With one switch she faces each way for this long, and walks to the middle of her ledge at this pace.
	turnTime  = game.StepsPerSecond * 3 / 4
	walkSpeed = 2 * perSecond
)

// Crow is the climber.
type Crow struct {
	Body
	// On is the ledge that she stands on, or Aloft. From is the last one that she stood on.
	On, From int
	Facing   Side
	// Held is the side that is being held for a crouch, or 0. Crouch is how long she has been in it.
	Held   Side
	Crouch game.Steps
	// Spent is set once she has fluttered in this hop.
	Spent bool
	// Stood is how long she has been on her ledge, not crouching.
	Stood game.Steps
}

// Action returns the one that holds a side.
func (s Side) Action() game.Action {
	if s == Leftward {
		return Left
	}
	return Right
}

// Crouching reports whether letting go would hop or shuffle.
func (c *Crow) Crouching() bool { return c.Held != 0 && c.On != Aloft }

// Power is the share of a full hop that letting go now would give.
func (r *Round) Power() float64 {
	w := r.Tuning.world(r.Cliff)
	return float64(w.power(r.Crouch)) / 1000
}

func (r *Round) obey(w *world, in game.Input) {
	for _, e := range in.Edges {
		holding := r.Held != 0 && e.Action == r.Held.Action()
		switch {
		case e.Edge == game.Pressed:
			r.act(w, e.Action, holding && in.PressTwice)
		case e.Edge == game.Cancelled && holding:
			r.Held, r.Crouch = 0, 0
		case holding && !in.PressTwice:
			r.release(w)
		}
	}
	if (in.OneSwitch || in.PressTwice) && r.On != Aloft && r.Held == 0 {
		r.lookAbout(in.OneSwitch)
	}
}

// act answers a press. The second of two stands for a release.
func (r *Round) act(w *world, action game.Action, second bool) {
	switch {
	case r.Crouching() && (second || action == game.Switch):
		r.release(w)
	case action == Left:
		r.press(w, Leftward)
	case action == Right:
		r.press(w, Rightward)
	case action != game.Switch:
	case r.On == Aloft:
		r.flutter(w, r.bestFlutter(w))
	default:
		r.press(w, r.Facing)
	}
}

func (r *Round) press(w *world, side Side) {
	switch {
	case r.On == Aloft:
		if r.Held = side; r.flutter(w, side) {
			r.Held = 0
		}
	case r.Held == -side:
		r.Held, r.Crouch = 0, 0
	case r.Held == 0:
		r.Held, r.Facing = side, side
		r.events.Add(Crouched{side})
	}
}

func (r *Round) release(w *world) {
	switch {
	case r.On == Aloft:
	case r.Crouch < Tap && r.VX != 0:
		// A step added to a slide could carry her off.
	case r.Crouch < Tap:
		r.X = min(max(r.Cliff[r.On].clamp(r.X+r.Held.times(shuffle)), Radius-HalfWidth), HalfWidth-Radius)
		r.events.Add(Shuffled{})
	default:
		least, full := game.FullnessOf(r.Tuning.LeastHop), game.FullnessOf(r.Tuning.FullHop)
		r.events.Add(Hopped{r.Held, r.Power()})
		r.tire(least + (full-least)*game.Fullness(w.power(r.Crouch))/1000)
		r.Body, r.On, r.Hops = w.launch(r.Body, r.Held, r.Crouch), Aloft, r.Hops+1
	}
	r.Held, r.Crouch = 0, 0
}

// canFlutter reports whether a press now would beat her wing: the hop is bad, and is not about to end.
func (r *Round) canFlutter(w *world) bool {
	if r.On != Aloft || r.Spent {
		return false
	}
	f := w.takeOff(r.Body, r.Clock)
	to := w.landing(&f)
	return to == Aloft || r.Cliff[to].Y < r.Cliff[r.From].Y && f.clock-r.Clock > landingSoon
}

func fluttered(body Body, side Side) Body {
	return Body{body.X, body.Y, side.times(flutterOver), max(body.VY+flutterUp/5, flutterUp)}
}

func (r *Round) flutter(w *world, side Side) bool {
	if !r.canFlutter(w) {
		return false
	}
	r.Body, r.Facing, r.Spent, r.Flutters = fluttered(r.Body, side), side, true, r.Flutters+1
	r.events.Add(Fluttered{})
	r.tire(game.FullnessOf(r.Tuning.FlutterCost))
	return true
}

// bestFlutter is the side to which a flutter would end higher.
func (r *Round) bestFlutter(w *world) Side {
	if w.rest(w.takeOff(fluttered(r.Body, Leftward), r.Clock)) > w.rest(w.takeOff(fluttered(r.Body, Rightward), r.Clock)) {
		return Leftward
	}
	return Rightward
}

// lookAbout is how she stands for a player who cannot tap to shuffle, and perhaps cannot choose a side.
func (r *Round) lookAbout(turning bool) {
	if r.VX == 0 {
		r.X += min(max(r.Cliff[r.On].X-r.X, -walkSpeed), walkSpeed)
	}
	if turning && r.Stood%turnTime == turnTime-1 {
		r.Facing = -r.Facing
	}
}

// Arc fills in where she would be after each step of the hop that letting go now would make.
// It stops where she would land, and returns as much as it filled.
func (r *Round) Arc(path []Body) []Body {
	w := r.Tuning.world(r.Cliff)
	f := w.takeOff(w.launch(r.Body, r.Held, r.Crouch), r.Clock)
	for i := range path {
		landed := w.fly(&f)
		if path[i] = f.Body; landed != Aloft {
			return path[:i+1]
		}
	}
	return path
}
