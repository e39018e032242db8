package lucina

import (
	"firstlight/game"
	rules "firstlight/game/lucina"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

type vec = scene.Vec

const mostPieces = rules.MostSide * rules.MostSide

// view is one round on screen.
type view struct {
	*lucina
	screens.Sky
	round  *rules.Round
	ctx    *screens.Context
	out    *screens.Commands
	sounds sounds
	lens   screens.Prop

	// These are moments on the sky's clock.
	exposedAt, refusedAt, ignitedAt, endedAt float32
	// These follow the rules' state with some ease.
	angles [mostPieces]float32
	ring   vec
	// drift is how far the dust has gone along the beams, in cells.
	drift float32

	// flash is the light of the last exposure, and needed what the plates needed before it.
	flash  rules.Light
	needed rules.Doses
	// complaint is why the last press did nothing, until the next.
	complaint string
	// stuck is the rusted piece that was last pressed.
	stuck rules.Cell
	// scan is the HUD's ring, if there is a HUD.
	scan  *screens.Ring
	said  map[string]bool
	doses map[dosePhrase]string
}

func (l *lucina) show(round *rules.Round, ctx *screens.Context, out *screens.Commands) screens.View {
	v := newView(l, round, ctx, out)
	return screens.View{
		Draw: v.Draw, Station: v.Station, Summary: v.Summary,
		React: v.React, Advance: v.Advance, NewHUD: v.NewHUD, Beat: v.Beat, AtRest: v.AtRest, Calm: v.Calm, Sky: &v.Sky,
		Describe: v.describe, Narrate: v.narrate,
	}
}

func newView(l *lucina, round *rules.Round, ctx *screens.Context, out *screens.Commands) *view {
	v := &view{
		lucina: l, round: round, ctx: ctx, out: out, said: map[string]bool{}, doses: map[dosePhrase]string{},
		exposedAt: -screens.Never, refusedAt: -screens.Never, ignitedAt: screens.Never, endedAt: screens.Never,
	}
	v.lens = screens.Prop{Name: "lens", Draw: v.drawLens}
	v.sounds = sounds{screens.NewSounds(out, round.Seed), v}
	// The night starts a little way in, so that there is a horizon to see the boat against.
	v.Sky = screens.NewSky(&round.Night, 0.04, v.fixedDawn)
	v.settle()
	return v
}

func (v *view) AtRest() bool {
	return v.round.Task == rules.Working && v.Now-v.exposedAt > flashSeconds
}

// Calm is false once the lit lens sweeps the room, and while the sky hurries on to the morning.
func (v *view) Calm() bool { return v.blaze() == 0 && v.Steady() }

// settle puts the pieces and the ring where the rules have them.
func (v *view) settle() {
	for i, piece := range v.round.Level.Pieces {
		if v.angles[i] = angleOf(piece.LeanIn(v.round.Setting)); i == v.round.Ring {
			v.ring = v.centreOf(piece.At)
		}
	}
}

func (v *view) React(event game.Event) {
	defer v.sounds.react(event)
	switch e := event.(type) {
	case rules.LevelStarted:
		v.complaint, v.exposedAt = "", -screens.Never
		v.settle()
		v.sayOnce(map[int]string{4: "halfway", rules.Tiers: "last_tier"}[e.Tier])
	case rules.Turned, rules.Undone, game.Lost:
		v.complaint, v.exposedAt = "", -screens.Never
	case rules.Hint:
		v.complaint = ""
		v.out.Push(screens.Hush{})
	case rules.Exposed:
		v.complaint, v.exposedAt, v.needed = "", v.Now, e.Needed
		v.round.Level.Shine(&v.flash, v.round.Setting, e.Needed)
	case rules.PlateFixed:
		// She does not praise a dead end.
		if len(v.round.Splits) <= 1 && (v.round.ExposuresLeft() > 0 || v.round.Task == rules.Raising) {
			v.sayOnce("first_fix")
		}
	case rules.DoseWarning:
		if v.complain(v.words.Refusals[e.Why]); e.Why == rules.TooMuch {
			v.sayOnce("too_much")
		}
	case rules.Refused:
		v.complain(v.words.Refusals[e.Why])
	case rules.Stuck:
		v.complain(v.words.HUD.Stuck)
		v.stuck = e.Cell
	case rules.DawnCrest:
		v.out.Push(screens.Stage{Beat: "dawnCrest"})
	case rules.TierFixed:
		if v.round.Won() {
			v.endedAt = v.Now
		}
	case stage.Decision:
		v.ignitedAt = v.Now
	}
}

func (v *view) complain(words string) {
	v.complaint, v.refusedAt, v.stuck = words, v.Now, rules.Cell{X: -1}
	v.out.Push(screens.Hush{})
}

func (v *view) sayOnce(key string) {
	if key != "" && !v.said[key] && !v.round.Won() {
		v.said[key] = true
		v.out.Push(screens.Say{Key: key})
	}
}

func (v *view) Advance(seconds float32) {
	v.Pass(seconds)
	// The dust slows to a creep over a table that is left alone.
	v.drift += seconds * scene.Lerp(0.55, 0.09, scene.Smooth(v.ctx.LeftAlone, screens.SettleSeconds/2, screens.SettleSeconds))
	for i, piece := range v.round.Level.Pieces {
		v.angles[i] = scene.Lerp(v.angles[i], angleOf(piece.LeanIn(v.round.Setting)), scene.Approach(26, seconds))
		if i == v.round.Ring {
			v.ring = scene.Between(v.ring, v.centreOf(piece.At), scene.Approach(24, seconds))
		}
	}
}

// fixedDawn is the moment that the sky shows where that is not the night's own.
func (v *view) fixedDawn() (dawn float32, fixed bool) {
	if v.round.Cause != "" {
		return screens.Morning, true
	}
	return 0.95, v.round.Still
}

// raised is the seconds since the tier on the table was fixed, or 0 if it is not.
func (v *view) raised() float32 {
	switch r := v.round; {
	case r.Won():
		return max(v.Now-v.endedAt, 0.001)
	case r.Task == rules.Raising && r.Level.Pieces != nil:
		return float32(v.ctx.Lead.After(r.Age + 1))
	}
	return 0
}

// blaze is how far the lens is alight, from 0 to 1.
func (v *view) blaze() float32 { return scene.Smooth(v.Now-v.ignitedAt, 0, 0.9) }

// Draw works inwards: the sea, the room, and then what stands in it from the farthest.
func (v *view) Draw(s *scene.Scene) {
	s.SetAir(v.ctx.Look.Night.At(v.Dawn), 400)
	v.drawOutside(s)
	s.Keep("room", v.drawRoom, v.blaze())
	v.drawVoice(s)
	v.lens.Show(s, v.ctx.Strict)
	s.Keep("table", v.drawEmptyTable)
	v.drawTable(s)
	v.drawRisingGlass(s)
	v.drawRays(s)
}
