// Package example is the smallest whole game: catch a swinging spark over a tower, to build it before sunrise.
// The shell's tests play it. It is not on the shelf.
package example

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/night"
	"firstlight/game/save"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	catch      game.Action = "catch"
	seconds                = 40
	firstLight             = 0.85 // a share of the night
	goal                   = 15
	swing                  = 2 * game.StepsPerSecond  // from one side to the other
	leeway                 = game.StepsPerSecond / 10 // tight enough that a novice sometimes loses
)

// round is the rules' whole state. The spark follows Played, which runs even in a still night.
type round struct {
	night.Night
	caught  int
	nextTry game.Steps // one try a swing, so that hammering the key cannot win
}

// offset is how many steps the spark is past the middle of this swing.
func (r *round) offset() game.Steps { return r.Played%swing - swing/2 }

// Step applies the press before time moves, so that it acts on what the player saw.
func (r *round) Step(in game.Input) (events []game.Event) {
	if r.Phase == night.Opening {
		r.Wait()
	}
	if r.Phase != night.Play {
		return nil
	}
	if (in.Pressed(catch) || in.Pressed(game.Switch)) && r.Played >= r.nextTry {
		r.nextTry = (r.Played/swing + 1) * swing
		if r.offset() >= -leeway && r.offset() <= leeway {
			r.caught++
		}
	}
	if r.Pass(in.StillNight) {
		events = append(events, night.FirstLightCame{})
	}
	if r.caught == goal {
		r.Win()
	} else if r.Left() <= 0 {
		events = append(events, r.Lose("sunrise"))
	}
	return events
}

// Marks are for winning, for beating first light, and for catching a spark on every swing.
func (r *round) Marks() game.Marks {
	return game.Marks{r.Won(), r.BeatFirstLight(), r.Won() && r.Played < goal*swing}
}

// Result ranks a lost round by its sparks.
func (r *round) Result() game.Result { return r.Scored(r.caught) }

// Check refuses a save that play could not have made.
func (r *round) Check() (faults game.Faults) {
	faults.Require(r.Valid(night.Play, seconds), "Night", "is not this game's")
	game.Within(&faults, "Caught", r.caught, 0, goal-1)
	game.Within(&faults, "NextTry", r.nextTry, 0, r.Played+swing)
	return faults
}

// Player returns a modelled player, for tests and demonstrations.
func (r *round) Player(skill game.Skill, random *game.Random) game.Player {
	return &player{round: r, spread: skill.Reflexes().TimingError, random: random}
}

type player struct {
	round  *round
	spread float64
	random *game.Random
	aim    game.Steps
}

// Play aims for the middle of each swing, a little early or late.
func (p *player) Play(in *game.Input) {
	if p.round.Played%swing == 0 {
		p.aim = game.StepsIn(p.random.NormFloat64() * p.spread)
	} else if p.round.offset() == p.aim {
		in.Press(catch)
	}
}

// saved is apart from round because its keys must never change.
type saved struct {
	night.Saved
	Played, NextTry game.Steps
	Caught          int
}

func toSaved(r *round) saved { return saved{r.Save(), r.Played, r.nextTry, r.caught} }
func toRound(s saved) *round { return &round{s.Load(firstLight, s.Played, nil), s.Caught, s.NextTry} }

// Load declares the game to the shell.
func Load(screens.Content) (screens.Game, error) {
	keys, pad := screens.Keys{fyne.KeySpace}, screens.Pad{screens.PadSouth}
	marks := screens.MarkWords{Finish: "Build the beacon", Skill: "Beat first light", Mastery: "Catch every spark"}
	return screens.Game{
		GameWords: screens.GameWords{Name: "Beacon", Tagline: "Catch the spark over the tower.", Begin: "Begin", Marks: marks},
		Controls:  []screens.Control{{Action: catch, Name: "Catch", Keys: keys, Pad: pad}},
		Deal:      func(game.Seed) game.Round { return &round{Night: night.New(night.Play, seconds, firstLight)} },
		Save:      save.Format(toSaved, toRound),
		Describe:  describe,
		Show:      screens.Showing(show),
	}, nil
}

func describe(result game.Result) string {
	if result.Won {
		return fmt.Sprintf("Built, for %d points", result.Score)
	}
	return fmt.Sprintf("%d of %d sparks", result.Score, goal)
}

func show(r *round, ctx *screens.Context, _ *screens.Commands) screens.View {
	gold := paint.Colour{R: 1, G: 0.8, B: 0.3, A: 1}
	anywhere := func(fyne.Position) (game.Press, bool) { return game.Press{Action: catch}, true }
	return screens.View{
		Draw: func(s *scene.Scene) {
			screens.DrawNight(s, ctx, float32(r.Dawn()))
			height := 1 + float32(r.caught)/4
			s.Solid(scene.Box, scene.Upright(scene.Vec{}, 0, 1.8, height, 1), scene.Plain(gold.Scaled(0.6)))
			across := 3 * math.Cos(math.Pi*float64(r.Played)/swing)
			s.Disc(scene.Vec{float32(across), height + 0.5, 0}, 0.25, 12, gold)
		},
		Station: func() stage.Station { return stage.Station{Subject: scene.Rise(3), Half: scene.Vec{4, 3, 1}, FOV: 40} },
		Summary: func() screens.Summary { return screens.Summary{Title: describe(r.Result())} },
		NewHUD:  func(*widgets.Style) screens.HUD { return screens.HUD{PressAt: anywhere} },
	}
}
