package crowfeet

import (
	"slices"

	"firstlight/game"
	rules "firstlight/game/crowfeet"
	"firstlight/screens"
)

// stand puts her on the first plain ledge at or over a share of the cliff's height, at a moment of dawn.
func stand(round *rules.Round, share, dawn float64) *rules.Round {
	round.Answer(game.Restart)
	on := slices.IndexFunc(round.Cliff, func(l rules.Ledge) bool {
		return l.Y >= game.Length(share*float64(round.Cliff.Top())) && l.Surface == rules.Rock && !l.Food
	})
	ledge := round.Cliff[on]
	round.On, round.From, round.X, round.Y, round.Highest = on, on, ledge.X, ledge.Y, ledge.Y
	round.SkipTo(dawn)
	round.Clock, round.Belly = round.Elapsed, game.Full*2/3
	return round
}

// rehearsals bring a round to the brink of each beat.
func (c *crowfeet) rehearsals() []screens.Rehearsal {
	pose := func(beat string, share, dawn float64, more func(*rules.Round)) screens.Rehearsal {
		return screens.Rehearsal{Beat: beat, Pose: func(seed game.Seed) (game.Round, game.Input) {
			round := stand(rules.New(c.tuning, seed), share, dawn)
			more(round)
			return round, game.Input{}
		}}
	}
	// These are above the tide at any time of night.
	dry := (c.tuning.HighTide + 0.5) / c.tuning.Height
	return []screens.Rehearsal{
		screens.OpeningRehearsal(screens.Dealing(c.tuning, rules.New)),
		pose("firstLight", dry, c.tuning.FirstLight, func(*rules.Round) {}),
		pose("won", 1, 0.85, func(r *rules.Round) { r.X = -game.Metre * 3 / 2 }),
		pose("lost_sea", 0.1, 0.4, func(r *rules.Round) { r.On, r.Y = rules.Aloft, r.Sea() }),
		pose("lost_starved", dry, 0.6, func(r *rules.Round) { r.Belly = 0 }),
		pose("lost_late", dry, 1, func(*rules.Round) {}),
	}
}

// sit shows her on a few ledges that are set out for a picture. Heights are above hers.
func (c *crowfeet) sit(ctx *screens.Context, share, dawn float64, ledges ...rules.Ledge) *view {
	top := game.LengthOf(c.tuning.Height)
	y := game.Length(share * float64(top))
	cliff := rules.Cliff{{Half: rules.HalfWidth}, {X: -game.Metre, Y: y, Half: game.Metre * 6 / 10}}
	for _, ledge := range ledges {
		ledge.Y += y
		cliff = append(cliff, ledge)
	}
	round := stand(rules.NewOn(c.tuning, 1, append(cliff, rules.Ledge{Y: top, Half: rules.HalfWidth})), share-0.01, 0)
	v := newView(c, round, ctx, new(screens.Commands))
	v.Dawn = float32(dawn)
	return v
}

func ledgeAt(x, y float64, surface rules.Surface, food bool) rules.Ledge {
	return rules.Ledge{X: game.LengthOf(x), Y: game.LengthOf(y), Half: game.Metre * 6 / 10, Surface: surface, Food: food}
}

// hopping shows her hop to the right after a share of a full crouch, and do anything more.
func (v *view) hopping(crouch, halfHeight float32, more ...screens.Cue) screens.Picture {
	const start = 0.7
	end := start + v.round.Tuning.CrouchTime*float64(crouch)
	letGo := screens.Cue{At: end, Edge: game.Released, Press: game.Press{Action: rules.Right}}
	cues := append([]screens.Cue{screens.PressAt(start, rules.Right), letGo}, more...)
	station := faceStation(v.feet().Add(vec{1, halfHeight * 0.4, 0}), halfHeight)
	return screens.Picture{
		Station: screens.Fixed(station), Draw: v.Draw, Step: screens.Acting(v.round, v, screens.Cues(cues...)),
		Seconds: 3.8, Telling: float32(end) - 0.02,
	}
}

func (c *crowfeet) lessons(ctx *screens.Context) []screens.Lesson {
	words := &c.words.Lessons
	button, hop := c.sides(ctx), words.Hop
	if ctx.PressTwice {
		hop = words.Twice
	}
	return []screens.Lesson{
		hop.Lesson(button, func() screens.Picture {
			return c.sit(ctx, 0.1, 0.55, ledgeAt(1.1, 1, rules.Rock, false)).hopping(0.68, 1.8)
		}),
		words.Food.Lesson(button, func() screens.Picture {
			return c.sit(ctx, 0.5, 0.75, ledgeAt(1, 0.8, rules.Rock, true)).hopping(0.64, 1.7)
		}),
		words.Flutter.Lesson(button, func() screens.Picture {
			return c.sit(ctx, 0.3, 0.65, ledgeAt(1.5, 1, rules.Rock, false)).hopping(0.56, 1.8, screens.PressAt(1.7, rules.Right))
		}),
		words.Hazards.Lesson(button, func() screens.Picture {
			weed, nest := ledgeAt(1.7, 0.1, rules.Weed, false), ledgeAt(2.4, 1.7, rules.Nest, false)
			return c.sit(ctx, 0.62, 0.8, weed, ledgeAt(0.8, 0.9, rules.Shale, false), nest).hopping(0.6, 2)
		}),
	}
}

// sides names the way to hop with what is in the player's hands.
func (c *crowfeet) sides(ctx *screens.Context) string {
	if ctx.Options.OneSwitch {
		return ctx.Prompts[game.Switch]
	}
	if ctx.Pointed {
		return c.words.Controls.Sides
	}
	return c.words.Controls.Either.Fill(screens.Blanks{"left": ctx.Prompts[rules.Left], "right": ctx.Prompts[rules.Right]})
}
