package crowfeet

import (
	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/game/night"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

type vec = scene.Vec

// standOff is how far in front of the face she climbs, in metres.
const standOff = 0.25

// view is one round on screen.
type view struct {
	*crowfeet
	screens.Sky
	round  *rules.Round
	ctx    *screens.Context
	out    *screens.Commands
	sounds sounds
	motes  screens.Motes
	murder screens.Prop
	top    float32

	// These are moments on the sky's clock.
	landedAt, flutteredAt, ateAt, endedAt float32
	// These follow the rules' state with some ease.
	x, facing, eyeLevel float32
	// thud is how hard she last landed, from 0 to 1.
	thud float32

	gull, gust rules.Stir
	shuffles   int
	scolded    bool
	arc        [arcSteps]rules.Body
}

func (c *crowfeet) show(round *rules.Round, ctx *screens.Context, out *screens.Commands) screens.View {
	v := newView(c, round, ctx, out)
	return screens.View{
		Draw: v.Draw, Station: v.Station, Summary: v.Summary,
		React: v.React, Advance: v.Advance, NewHUD: v.NewHUD, Beat: v.Beat, AtRest: v.AtRest, Sky: &v.Sky,
	}
}

func newView(c *crowfeet, round *rules.Round, ctx *screens.Context, out *screens.Commands) *view {
	v := &view{
		crowfeet: c, round: round, ctx: ctx, out: out, motes: screens.NewMotes(round.Seed), top: screens.Metres(round.Cliff.Top()),
		landedAt: -screens.Never, flutteredAt: -screens.Never, ateAt: -screens.Never, endedAt: screens.Never,
		x: screens.Metres(round.X), facing: float32(round.Facing), eyeLevel: screens.Metres(round.Y),
	}
	v.murder = screens.Prop{Name: "murder", Draw: v.drawMurder}
	v.sounds = sounds{screens.NewSounds(out, round.Seed), v}
	v.Sky = screens.NewSky(&round.Night, 0.1, v.fixedDawn)
	return v
}

// AtRest is true only where she could stand all night.
func (v *view) AtRest() bool {
	r := v.round
	return r.On != rules.Aloft && r.Held == 0 && r.VX == 0 && r.Cliff[r.On].Surface < rules.Shale
}

func (v *view) feet() vec { return vec{v.x, v.y(), standOff} }

// y is how high the picture has her.
func (v *view) y() float32 {
	if v.round.On != rules.Aloft {
		return screens.Metres(v.round.Y)
	}
	return screens.Metres(v.ctx.Lead.Moved(v.round.Y, v.round.VY))
}

func (v *view) React(event game.Event) {
	defer v.sounds.react(event)
	c := &v.colours
	feathers := screens.Mote{Colour: c.Sheen.Scaled(1.5), Radius: 0.06, Life: 0.9, Fall: 1}
	switch e := event.(type) {
	case rules.Shuffled:
		v.landedAt, v.thud = v.Now, 0.25
		v.shuffles++
	case rules.Hopped:
		v.motes.Burst(v.feet(), 4, screens.Mote{Colour: c.Ledge.Faded(0.4), Radius: 0.2, Life: 0.4, Soft: true}, 0.9)
	case rules.Landed:
		v.landedAt, v.thud = v.Now, 0.55+0.45*scene.Ramp(float32(e.Fell), 0, 3)
		v.motes.Burst(v.feet(), 5, screens.Mote{Colour: c.Ledge.Faded(0.45), Radius: 0.2 + 0.15*v.thud, Life: 0.45, Soft: true}, 1.3)
	case rules.Fluttered:
		v.flutteredAt = v.Now
		v.motes.Burst(v.feet().Add(scene.Rise(0.3)), 6, feathers, 1.4)
	case rules.Bounced, rules.Shoved:
		v.motes.Burst(v.feet().Add(scene.Rise(0.3)), 5, feathers, 1.8)
	case rules.Ate:
		v.ateAt = v.Now
		v.motes.Burst(v.feet().Add(scene.Rise(0.5)), 12, screens.Mote{Colour: v.ctx.Look.Palette.Gold, Radius: 0.06, Life: 0.7, Velocity: scene.Rise(1)}, 1.6)
	case rules.Crumbled:
		v.motes.Burst(middleOf(&v.round.Cliff[e.Ledge]), 14, screens.Mote{Colour: c.Shale.Scaled(0.75), Radius: 0.14, Life: 1.1, Fall: 12}, 1.3)
	case rules.Hungry:
		if !v.scolded {
			v.scolded = true
			v.out.Push(screens.Say{Key: "hungry"})
		}
	case night.FirstLightCame:
		v.out.Push(screens.Stage{Beat: "firstLight"})
	case game.Lost:
		if e.Cause == rules.Drowned {
			v.motes.Burst(v.feet(), 22, screens.Mote{Colour: c.Foam, Radius: 0.07, Life: 0.8, Fall: 9, Velocity: scene.Rise(3.2)}, 1.8)
		}
	}
}

func (v *view) Advance(seconds float32) {
	r := v.round
	v.Pass(seconds)
	if r.Phase.Mode == game.Over {
		v.endedAt = min(v.endedAt, v.Now)
	}
	// Only a shuffle is eased. In the air she is exactly where the rules have her.
	if v.x = scene.Lerp(v.x, screens.Metres(r.X), scene.Approach(25, seconds)); r.On == rules.Aloft {
		v.x = screens.Metres(v.ctx.Lead.Moved(r.X, r.VX))
	}
	v.facing = scene.Lerp(v.facing, float32(r.Facing), scene.Approach(24, seconds))
	// The camera rides on her last ledge, rises with a hop, and keeps up with a fall.
	y, from := v.y(), screens.Metres(r.Cliff[r.From].Y)
	v.eyeLevel = min(scene.Lerp(v.eyeLevel, min(y, scene.Lerp(from, y, 0.5)), scene.Approach(6, seconds)), y+1)
	v.motes.Advance(seconds)
	if r.Phase == night.Play {
		v.listen()
	}
}

// listen sounds the warning of the gull that she is nearest to, and of each gust once she is up among them.
func (v *view) listen() {
	r, gull := v.round, rules.Calm
	for i := r.From; i < len(r.Cliff) && i <= r.From+2; i++ {
		if r.Cliff[i].Surface == rules.Nest {
			gull, _ = rules.GullAt(i, r.Clock)
			break
		}
	}
	if gull == rules.Warning && v.gull != gull {
		v.sounds.shriek()
	}
	gust, _, toward := rules.GustAt(r.Clock)
	if gust == rules.Warning && v.gust != gust && screens.Metres(r.Y) > v.windLine()-2.5 {
		v.sounds.gust(toward)
	}
	v.gull, v.gust = gull, gust
}

func (v *view) windLine() float32 { return v.top * (rules.Bands - 1) / rules.Bands }

// fixedDawn is the moment that the sky shows where that is not the night's own.
func (v *view) fixedDawn() (dawn float32, fixed bool) {
	return screens.Morning, v.round.Won() || v.round.Cause == rules.Late
}

// Draw works forwards: what is beyond the cliff, its face, what is on it, and the sea at its foot.
func (v *view) Draw(s *scene.Scene) {
	s.SetAir(v.ctx.Look.Night.At(v.Dawn), 170)
	v.drawBeyond(s)
	v.drawFace(s)
	v.drawTree(s)
	v.drawLedges(s)
	v.murder.Show(s, v.ctx.Strict)
	v.drawArc(s)
	v.drawClimber(s)
	v.drawWind(s)
	v.drawTide(s)
	v.motes.Draw(s)
}
