package madcaps

import (
	"firstlight/game"
	rules "firstlight/game/madcaps"
	"firstlight/game/night"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

// view is one round on screen.
type view struct {
	*madcaps
	screens.Sky
	course
	round  *rules.Round
	ctx    *screens.Context
	out    *screens.Commands
	sounds sounds
	land   *land
	motes  screens.Motes
	censer screens.Prop
	figure scene.Figure

	// These are moments on the sky's clock.
	daredAt, stumbledAt, endedAt, litAt, puffedAt float32
	// These follow the rules' state with some ease.
	x, cameraX, cameraY, rush, swing, swingRate float32
	// along is where she is drawn, which runs on a little after the round has ended.
	along, pace float32

	// announced is the first thing whose warning has not been heard.
	announced int
	// struck is the thing that she last ran into.
	struck       int
	footfalls    int
	jumps, veers int
	passed       bool
	sightings    []sighting
	nextSighting int
}

func (m *madcaps) show(round *rules.Round, ctx *screens.Context, out *screens.Commands) screens.View {
	v := newView(m, round, ctx, out)
	return screens.View{
		Draw: v.Draw, Station: v.Station, Summary: v.Summary,
		React: v.React, Advance: v.Advance, NewHUD: v.NewHUD, Beat: v.Beat, Sky: &v.Sky,
	}
}

func newView(m *madcaps, round *rules.Round, ctx *screens.Context, out *screens.Commands) *view {
	v := &view{
		madcaps: m, course: courseOf(&round.Stair), round: round, ctx: ctx, out: out, motes: screens.NewMotes(round.Seed),
		daredAt: -screens.Never, stumbledAt: -screens.Never, endedAt: screens.Never, litAt: screens.Never,
		along: screens.Metres(round.Along), x: laneX(round.Lane), announced: round.Next, passed: round.Lead() > 0,
	}
	v.land = newLand(round.Seed.Stream("land"), v.length)
	v.censer = screens.Prop{Name: "censer", Draw: v.drawCenserLight}
	v.sounds = sounds{screens.NewSounds(out, round.Seed), v}
	v.Sky = screens.NewSky(&round.Night, 0.15, v.fixedDawn)
	v.cameraX, v.cameraY = v.x*cameraSway, v.height(v.along)
	return v
}

func (v *view) React(event game.Event) {
	defer v.sounds.react(event)
	switch e := event.(type) {
	case rules.Veered:
		v.veers++
	case rules.Jumped:
		v.jumps++
	case rules.Landed:
		v.motes.Burst(v.at(v.along+0.6, v.x), 5, screens.Mote{Colour: v.colours.Sand.Faded(0.3), Radius: 0.3, Life: 0.4, Soft: true}, 1.4)
	case rules.Dared:
		v.daredAt = v.Now
		v.burst(e.Thing, 8+2*min(e.Chain, 5), screens.Mote{Colour: v.ctx.Look.Palette.Gold, Radius: 0.06, Life: 0.5}, 3.4)
	case rules.Stumbled:
		v.stumbledAt, v.struck = v.Now, e.Thing
		v.burst(e.Thing, 10, screens.Mote{Colour: v.colours.Sash, Radius: 0.1, Life: 0.5}, 4)
		v.wreck(e.Thing)
	case rules.Scattered:
		v.wreck(e.Thing)
	case rules.Fed:
		v.burst(e.Thing, 12, screens.Mote{Colour: v.colours.Incense, Radius: 0.05, Life: 0.6}, 2.2)
	case stage.Decision:
		v.litAt = v.Now
	}
}

// burst throws motes from a thing. They keep most of her speed, so that they stay in view.
func (v *view) burst(thing, count int, mote screens.Mote, speed float32) {
	t := v.round.Stair.Things[thing]
	mote.Velocity = mote.Velocity.Add(vec{0, 1.6, -0.7 * v.pace})
	v.motes.Burst(v.at(middleOf(t), laneX(t.Lane)).Add(scene.Rise(0.6)), count, mote, speed)
}

func (v *view) wreck(thing int) {
	switch v.round.Stair.Things[thing].Kind {
	case rules.Jars, rules.Rolling:
		v.burst(thing, 16, screens.Mote{Colour: v.colours.Clay.Scaled(0.85), Radius: 0.12, Life: 0.7, Fall: 12, Velocity: scene.Rise(2)}, 4)
	case rules.Spout:
		v.burst(thing, 18, screens.Mote{Colour: v.colours.Water, Radius: 0.07, Life: 0.6, Fall: 9}, 3)
	default:
		v.burst(thing, 7, screens.Mote{Colour: v.colours.Sand.Faded(0.5), Radius: 0.5, Life: 0.6, Soft: true}, 1.5)
	}
}

func (v *view) Advance(seconds float32) {
	r := v.round
	v.Pass(seconds)
	if r.Phase.Mode == game.Over {
		v.endedAt = min(v.endedAt, v.Now)
		v.runOn(seconds)
	} else if r.Phase == night.Play {
		v.along, v.pace = screens.Metres(v.ctx.Lead.Moved(r.Along, r.Stride())), screens.Metres(r.Stride())*game.StepsPerSecond
		v.listen()
	}
	before := v.x
	v.x = scene.Lerp(v.x, v.laneWanted(), scene.Approach(22, seconds))
	v.cameraX = scene.Lerp(v.cameraX, v.x*cameraSway, scene.Approach(6, seconds))
	v.cameraY = (v.height(v.along-3) + v.height(v.along) + v.height(v.along+3)) / 3
	v.rush = scene.Lerp(v.rush, float32(min(r.Dash, 1))*scene.Ramp(v.pace, 1, 2), scene.Approach(6, seconds))
	// The censer is a pendulum, and each swerve sets it swinging.
	v.swingRate += (before-v.x)*5 - (v.swing*60+v.swingRate*4)*seconds
	v.swing += v.swingRate * seconds
	v.motes.Advance(seconds)
	v.trailSmoke()
}

func (v *view) laneWanted() float32 {
	if v.round.Won() {
		return scene.Lerp(laneX(v.round.Lane), -0.75, scene.Smooth(v.Now-v.endedAt, 0, 0.6))
	}
	return laneX(v.round.Lane)
}

// runOn brings her to a stand: at the altar, or within a few strides.
func (v *view) runOn(seconds float32) {
	run := float32(1.2)
	if v.round.Won() {
		run = 3.1
	}
	before := v.along
	v.along = scene.Lerp(v.along, screens.Metres(v.round.Along)+run, scene.Approach(5/run, seconds))
	if seconds > 0 {
		v.pace = (v.along - before) / seconds
	}
}

// listen sounds her feet, and each thing that gives warning as it comes near.
func (v *view) listen() {
	r := v.round
	if falls := int(v.along / (strideLength / 2)); falls != v.footfalls {
		if v.footfalls = falls; r.Air == 0 {
			v.sounds.footfall()
		}
	}
	for things := r.Stair.Things; v.announced < len(things) && screens.Metres(things[v.announced].At)-v.along < warningRange; v.announced++ {
		v.sounds.warn(things[v.announced])
	}
	// He keeps quiet if there is soon likely to be an alert to read.
	if !v.passed && r.Lead() > 0 {
		if v.passed = true; r.Dawn() < 0.7 && r.Ember > game.Full/2 {
			v.out.Push(screens.Say{Key: "passed"})
		}
	}
}

// fixedDawn is the moment that the sky shows where that is not the night's own.
func (v *view) fixedDawn() (dawn float32, fixed bool) {
	return screens.Morning, v.round.Phase.Mode == game.Over
}

// Draw works from the sky inwards, and down the stair from the temple.
func (v *view) Draw(s *scene.Scene) {
	air := v.ctx.Look.Night.At(v.Dawn)
	s.SetAir(air, 700)
	v.drawLand(s)
	s.SetAir(air, 330)
	v.drawStair(s)
	v.motes.Draw(s)
	v.drawRush(s)
}
