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
	round  *rules.Round
	host   screens.Host
	sounds sounds
	lens   screens.Prop

	// now is the view's own clock, in seconds. The other times are moments on it.
	now, exposedAt, refusedAt, ignitedAt, endedAt float32
	// These follow the rules' state with some ease.
	dawn   float32
	angles [mostPieces]float32
	ring   vec

	// flash is the light of the last exposure, and needed what the plates needed before it.
	flash  rules.Light
	needed rules.Doses
	// complaint is why the last press did nothing, until the next.
	complaint string
	// stuck is the rusted piece that was last pressed.
	stuck rules.Cell
	// ringed is the button that one-switch play has the ring on.
	ringed int
	said   map[string]bool
	doses  map[dosePhrase]string
}

func newView(l *lucina, round *rules.Round, host screens.Host) *view {
	v := &view{
		lucina: l, round: round, host: host, said: map[string]bool{}, doses: map[dosePhrase]string{}, ringed: onTheTable,
		exposedAt: -screens.Never, refusedAt: -screens.Never, ignitedAt: screens.Never, endedAt: screens.Never,
	}
	v.lens = screens.Prop{Name: "lens", Draw: v.drawLens}
	v.sounds = sounds{screens.NewSounds(host, round.Seed), v}
	v.dawn = v.dawnWanted()
	v.settle()
	return v
}

func (v *view) AtRest() bool {
	return v.round.Task == rules.Working && v.now-v.exposedAt > flashSeconds
}
func (v *view) Dawn() float32 { return v.dawn }

// settle puts the pieces and the ring where the rules have them.
func (v *view) settle() {
	for i, piece := range v.round.Level.Pieces {
		if v.angles[i] = angleOf(piece.LeanIn(v.round.Setting)); i == v.round.Ring {
			v.ring = v.centreOf(piece.At)
		}
	}
}

func (v *view) React(event game.Event) {
	defer v.narrate(event)
	defer v.sounds.react(event)
	switch e := event.(type) {
	case rules.LevelStarted:
		v.complaint, v.exposedAt, v.ringed = "", -screens.Never, onTheTable
		v.settle()
		v.sayOnce(map[int]string{4: "halfway", rules.Tiers: "last_tier"}[e.Tier])
	case rules.Turned, rules.Undone, game.Lost:
		v.complaint, v.exposedAt = "", -screens.Never
	case rules.Hint:
		v.complaint = ""
		v.host.Hush()
	case rules.Exposed:
		v.complaint, v.exposedAt, v.needed = "", v.now, e.Needed
		v.round.Level.Shine(&v.flash, v.round.Setting, e.Needed)
	case rules.PlateFixed:
		// She does not praise a dead end.
		if len(v.round.Fixed) <= 1 && (v.round.ExposuresLeft() > 0 || v.round.Task == rules.Raising) {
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
		v.host.Stage("dawnCrest")
	case rules.TierFixed:
		if v.round.Won() {
			v.endedAt = v.now
		}
	case stage.Decision:
		v.ignitedAt = v.now
	}
}

func (v *view) complain(words string) {
	v.complaint, v.refusedAt, v.stuck = words, v.now, rules.Cell{X: -1}
	v.host.Hush()
}

func (v *view) sayOnce(key string) {
	if key != "" && !v.said[key] && !v.round.Won() {
		v.said[key] = true
		v.host.Say(key)
	}
}

func (v *view) Advance(seconds float32) {
	v.now += seconds
	v.dawn = screens.EaseDawn(v.dawn, v.dawnWanted(), v.round.Phase, seconds)
	for i, piece := range v.round.Level.Pieces {
		v.angles[i] = scene.Lerp(v.angles[i], angleOf(piece.LeanIn(v.round.Setting)), scene.Approach(26, seconds))
		if i == v.round.Ring {
			v.ring = scene.Between(v.ring, v.centreOf(piece.At), scene.Approach(24, seconds))
		}
	}
}

func (v *view) dawnWanted() float32 {
	switch r := v.round; {
	case r.Phase == game.Title:
		return screens.Dusk
	case r.Cause != "":
		return screens.Morning
	case r.Still:
		return 0.95
	}
	// The night starts a little way in, so that there is a horizon to see the boat against.
	return scene.Lerp(0.04, 1, float32(v.round.Dawn()))
}

// raised is the seconds since the tier on the table was fixed, or 0 if it is not.
func (v *view) raised() float32 {
	switch r := v.round; {
	case r.Won():
		return max(v.now-v.endedAt, 0.001)
	case r.Task == rules.Raising && r.Level.Pieces != nil:
		return float32((r.Age + 1).Seconds())
	}
	return 0
}

// blaze is how far the lens is alight, from 0 to 1.
func (v *view) blaze() float32 { return scene.Smooth(v.now-v.ignitedAt, 0, 0.9) }

// Draw works inwards: the sea, the room, and then what stands in it from the farthest.
func (v *view) Draw(s *scene.Scene) {
	s.SetAir(v.host.Look().Night.At(v.dawn), 400)
	v.drawOutside(s)
	v.drawRoom(s)
	v.drawTube(s)
	v.drawStores(s)
	v.lens.Show(s, v.host.Strict())
	v.drawTable(s)
	v.drawRisingGlass(s)
	v.drawRays(s)
}
