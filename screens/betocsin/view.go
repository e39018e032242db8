package betocsin

import (
	"strconv"

	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/night"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

const (
	endlessDawn = 0.3
	// The Warden calls a watch this long after its bell.
	callDelay = 0.6
	// The camera takes this long to climb to a new top. Then it rests, and the town can be kept.
	climbSeconds = 0.6
)

// view is one round on screen.
type view struct {
	*betocsin
	screens.Sky
	round *rules.Round
	ctx   *screens.Context
	out   *screens.Commands

	town        *town
	rubble      rubble
	sounds      sounds
	crane, bell screens.Prop

	// These are moments on the sky's clock.
	seatedAt, climbedAt, watchAt, endedAt, rangAt float32

	// These follow the rules' state with some ease.
	hoisted, planned float32
	lean             float32
	// summit is the top as the camera has it. It left climbFrom at climbedAt, for the real one.
	summit, climbFrom vec
	realTop           screens.Watch[vec]

	topsHeard, secondHeard int
	// cued is set once the pips for the coming moment have been started.
	cued bool
	// call is the line for a watch that has been struck and not yet called.
	call string

	// landed is where the newest course came down, before any snap or regrowth.
	landed  scene.Place
	perfect bool
	// toppled is how many courses a collapse took with it; missed is whether it began with a clean miss.
	toppled int
	missed  bool
	// spilled is set if the sun rose on a falling course, which then never seats.
	spilled bool
}

func (b *betocsin) show(round *rules.Round, ctx *screens.Context, out *screens.Commands) screens.View {
	v := newView(b, round, ctx, out)
	return screens.View{
		Draw: v.Draw, Station: v.Station, Summary: v.Summary,
		React: v.React, Advance: v.Advance, NewHUD: v.NewHUD, Beat: v.Beat, AtRest: v.AtRest, Sky: &v.Sky,
	}
}

func newView(b *betocsin, round *rules.Round, ctx *screens.Context, out *screens.Commands) *view {
	v := &view{
		betocsin: b, round: round, ctx: ctx, out: out,
		town:   newTown(round.Seed.Stream("town")),
		rubble: rubble{random: round.Seed.Stream("rubble"), dust: screens.NewMotes(round.Seed), dustColour: b.colours.Dust.Faded(0.6)},

		seatedAt: -screens.Never, watchAt: -screens.Never, endedAt: screens.Never, rangAt: screens.Never,
	}
	v.crane = screens.Prop{Name: "crane", Draw: v.drawCrane}
	v.bell = screens.Prop{Name: "bell", Draw: v.drawBell}
	v.sounds = sounds{screens.NewSounds(out, round.Seed), v}
	if v.round.Built() && round.Phase != rules.Hoist {
		v.hoisted = hoistOver
	}
	v.Sky = screens.NewSky(&round.Night, 0, v.fixedDawn)
	v.summit = v.top()
	return v
}

// top is the middle of the tower's top face.
func (v *view) top() vec { return centreOf(v.round.Top(), heightOf(len(v.round.Tower))) }

// offset is how far the picture has the course from its seat.
func (v *view) offset() game.Length { return v.ctx.Lead.Moved(v.round.Crane.Offset, v.round.Slide()) }

func (v *view) AtRest() bool { return v.round.Crane.Task != rules.Falling }

func (v *view) React(event game.Event) {
	defer v.sounds.react(event)
	switch e := event.(type) {
	case rules.Seated:
		v.seat(e)
	case rules.Shed:
		v.missed = v.seatedAt != v.Now
		v.rubble.shed(courseAt(e.Piece, heightOf(e.Course-1)), e.Course, axes[e.Axis], float32(e.Miss))
	case rules.Crumbled:
		v.rubble.shatter(courseAt(e.Piece, heightOf(e.Course-1)), e.Course, 0)
	case rules.WatchOpened:
		v.watchAt, v.call = v.Now, "watch_"+strconv.Itoa(e.Watch)
	case rules.Rang:
		v.rangAt, v.endedAt = v.Now, v.Now
	case game.Lost:
		v.endedAt = v.Now
		if e.Cause == rules.Fell {
			v.topple()
		} else if place, _, _ := v.hanging(); v.round.Crane.Task == rules.Falling {
			v.spilled = true
			v.rubble.shatter(place, v.round.Course(), 0)
		}
	}
}

func (v *view) seat(e rules.Seated) {
	v.seatedAt, v.perfect = v.Now, e.Perfect
	below := v.round.Plinth()
	if e.Course > 1 {
		below = v.round.Tower[e.Course-2]
	}
	v.landed = courseAt(below, heightOf(e.Course-1)).Moved(axes[e.Axis].Mul(float32(e.Miss)))
	v.rubble.dustAround(courseAt(v.round.Top(), heightOf(e.Course-1)))
}

// topple brings the top of the tower down after the course that failed.
func (v *view) topple() {
	v.toppled = min((len(v.round.Tower)+1)*2/3, 7)
	for i := range v.toppled {
		course := len(v.round.Tower) - i
		v.rubble.shatter(courseAt(v.round.Tower[course-1], heightOf(course-1)), course, 0.35+0.17*float32(i))
	}
}

func (v *view) Advance(seconds float32) {
	v.Pass(seconds)
	v.rubble.advance(seconds)
	if v.realTop.Changed(v.top()) {
		v.climbFrom, v.climbedAt = v.summit, v.Now-seconds
	}
	v.summit = scene.Between(v.climbFrom, v.top(), scene.EaseOut(v.Now-v.climbedAt, 0, climbSeconds))
	v.advanceHoist(seconds)
	v.keepTime()
	v.cue()

	var planned float32
	if v.round.Phase == night.Opening && !v.round.Endless || v.round.Cause == rules.Sunrise {
		planned = 1
	}
	v.planned = scene.Lerp(v.planned, planned, scene.Approach(3, seconds))
}

// keepTime calls each watch once its bell has been heard, and sounds each top of the bell's
// swing and each of the night's last seconds.
func (v *view) keepTime() {
	r := v.round
	if v.call != "" && v.Now-v.watchAt > callDelay {
		if r.Phase == rules.Stacking {
			v.out.Push(screens.Say{Key: v.call})
		}
		v.call = ""
	}
	switch left := screens.WholeSeconds(r.Left()); {
	case r.Phase == rules.Ring:
		if tops := int((r.Swing.Age*4/r.Swing.Period + 1) / 2); tops != v.topsHeard {
			v.topsHeard = tops
			v.sounds.creak(r.Swing.Lean())
		}
	case r.Phase == rules.Stacking && left <= lastSeconds && left != v.secondHeard:
		v.secondHeard = left
		v.sounds.hurry(left)
	}
}

// fixedDawn is the moment that the sky shows where that is not the night's own.
func (v *view) fixedDawn() (dawn float32, fixed bool) {
	if v.round.Endless {
		return endlessDawn, true
	}
	return screens.Morning, v.round.Won() || v.round.Cause == rules.Sunrise
}

// Draw works from back to front. The tower's site stands among the houses, so those nearer
// than it come last.
func (v *view) Draw(s *scene.Scene) {
	s.SetAir(v.ctx.Look.Night.At(v.Dawn), 78)
	v.drawSky(s)
	s.Keep("country", v.drawCountry)
	v.drawRipples(s)
	s.Keep("far town", v.drawFarTown, v.wakingReach())
	v.drawSmokes(s, true)

	v.drawWheelingBirds(s)
	v.crane.Show(s, v.ctx.Strict)
	v.drawFlock(s, true)
	v.drawRubble(s, true)
	v.drawGoldRings(s, true)
	v.drawTower(s)
	v.drawGoldRings(s, false)
	v.drawBelfry(s)
	v.drawRubble(s, false)
	v.drawHangingCourse(s)
	v.drawPlan(s)

	s.Keep("near town", v.drawNearTown, v.wakingReach())
	v.drawSmokes(s, false)
	v.drawDust(s)
	v.drawSparks(s)
	v.drawFlock(s, false)
	v.drawPeal(s)
}
