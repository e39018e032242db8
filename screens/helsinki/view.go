package helsinki

import (
	"slices"

	"firstlight/game"
	rules "firstlight/game/helsinki"
	"firstlight/screens"
	"firstlight/widgets/scene"
)

const (
	// The log holds a whole round of turns at a full table.
	logLines = 5 * rules.MostSeats
	// The wheel goes round this many times on the way to its number.
	wheelTurns = 3
)

// view is one game on screen.
type view struct {
	*helsinki
	round  *rules.Round
	ctx    *screens.Context
	out    *screens.Commands
	sounds sounds
	camera camera

	now float32
	// wheel is how far the wheel has turned, in turns, and rested where it stood before this spin.
	wheel, rested float32

	log []string
	// labels are the options that are up, kept for the log, because the rules take the card down as it is answered.
	title           string
	labels, details []string
	// routes are the two ways from the fork, while that is the card.
	routes    [2][]int
	playersUp bool
	// pawnsAreWidgets is set by the HUD for each frame in which it shows the pawns itself.
	pawnsAreWidgets bool

	// party is where the last celebration is, and partyAt when it began.
	party   spot
	partyAt float32
}

func (h *helsinki) show(round *rules.Round, ctx *screens.Context, out *screens.Commands) screens.View {
	v := newView(h, round, ctx, out)
	v.rememberSeats()
	return screens.View{
		Draw: v.Draw, Station: v.Station, Summary: v.Summary,
		React: v.React, Advance: v.Advance, NewHUD: v.NewHUD, Beat: v.Beat, AtRest: v.AtRest, Calm: v.Calm, Sky: &screens.Sky{Dawn: 0.85},
		CardID: v.CardID, Card: v.Card, Describe: v.describe, Narrate: v.narrate,
	}
}

func newView(h *helsinki, round *rules.Round, ctx *screens.Context, out *screens.Commands) *view {
	v := &view{helsinki: h, round: round, ctx: ctx, out: out, partyAt: -1e9}
	v.sounds = sounds{screens.NewSounds(out, round.Seed), v}
	v.camera.ring = noTile
	v.wheel = turnsTo(round.Pips)
	v.rested = v.wheel
	v.noteCard()
	return v
}

func (v *view) rememberSeats() { v.seats = slices.Clone(v.round.Seats) }

func (v *view) AtRest() bool { return v.round.Phase == rules.Turn }

// Calm is true while the game waits for a person, since the traffic is slow.
func (v *view) Calm() bool {
	return v.round.Phase != rules.Spinning && v.round.Phase != rules.Moving
}

func (v *view) React(event game.Event) {
	v.sounds.react(event)
	r, w := v.round, &v.words.Log
	switch e := event.(type) {
	case rules.SetupChanged:
		if r.Phase.Mode != game.Playing {
			v.rememberSeats()
		}
		v.out.Push(screens.Redraw{})
	case rules.TurnBegan:
		v.camera.letGo()
	case rules.SpinResult:
		v.camera.letGo()
		v.tell(w.Spins, e.Player, screens.Blanks{"value": screens.Number(e.Value)})
	case rules.Paid:
		switch e.Reason {
		case rules.ForPayday:
			v.tell(w.Payday, e.Player, screens.Blanks{"amount": screens.Join(", ", v.euros(e.Amount), change(e.Joy, v.hearts)), "costs": v.euros(e.Costs)})
		case rules.ForTuition:
			v.tell(w.Tuition, e.Player, screens.Blanks{"amount": v.euros(-e.Amount)})
		default:
		}
	case rules.Drew:
		if v.noteCard(); r.Phase == rules.Reading {
			v.tell(w.Card, e.Player, screens.Blanks{"title": v.title, "amount": v.outcome()})
		}
	case rules.Chose:
		v.answered(e)
	default:
		v.celebrate(event)
	}
}

func (v *view) noteCard() {
	v.title, _ = v.heading()
	v.labels, v.details = nil, nil
	if r := v.round; r.Up.Kind == rules.Fork {
		v.routes = [2][]int{r.Board.Route(r.Life().At, 0), r.Board.Route(r.Life().At, 1)}
	}
	for i := range v.round.Up.Card.Options {
		label, detail := v.answer(i)
		v.labels, v.details = append(v.labels, label), append(v.details, detail)
	}
}

func (v *view) answered(e rules.Chose) {
	said := v.labels[e.Index]
	switch {
	case e.Luck != "":
		said += ". " + v.outcome()
	case e.Option.Label != "":
		said += ". " + v.details[e.Index]
	}
	v.tell(v.words.Log.Card, e.Player, screens.Blanks{"title": v.title, "amount": said})

	if v.party = v.spotOf(v.round.Lives[e.Player].At); v.round.Seats[e.Player].Computer != "" {
		return
	}
	if e.Option.Marries {
		v.out.Push(screens.Stage{Beat: "wedding"})
	} else if e.Option.Children > 0 {
		v.out.Push(screens.Stage{Beat: "family"})
	}
}

// outcome is what the card that is being read has done.
func (v *view) outcome() string {
	up, w := &v.round.Up, &v.words.Cards
	if len(up.Card.Options) == 0 {
		return v.numbers(rules.Option{Effect: up.Card.Effect})
	}
	option, verdict := up.Card.Options[up.Focus], w.Unlucky
	switch up.Luck {
	case rules.Lucky:
		option, verdict = option.Won(), w.Lucky
	case rules.Unlucky:
	default:
		verdict = ""
	}
	option.Odds = 0
	return screens.Join(" ", verdict, v.numbers(option))
}

func (v *view) tell(p phrase, player int, blanks screens.Blanks) {
	blanks["name"] = v.round.Seats[player].Name
	v.log = append(v.log[max(len(v.log)-logLines+1, 0):], p.Fill(blanks))
	// A person's own card is spoken as it comes up.
	if p != v.words.Log.Card || v.round.Seats[player].Computer != "" {
		v.out.Push(screens.Tell{Text: v.log[len(v.log)-1]})
	}
}

// turnsTo is where the wheel stands with a number at the top.
func turnsTo(pips int) float32 { return -float32(max(pips, 1)-1) / rules.WheelPips }

func (v *view) Advance(seconds float32) {
	v.now, v.pawnsAreWidgets = v.now+seconds, false
	v.advanceCamera(seconds)

	r, before := v.round, v.wheel
	if r.Phase != rules.Spinning {
		v.wheel = turnsTo(r.Pips)
		v.rested = v.wheel
		return
	}
	left := 1 - scene.Ramp(float32(v.ctx.Lead.After(r.Age)), 0, float32(r.Tuning.Spin)*0.88)
	v.wheel = scene.Lerp(turnsTo(r.Pips)+wheelTurns, v.rested, left*left*scene.Lerp(1, left, 0.5))
	// A peg passes the clicker halfway between two numbers.
	if peg := func(turns float32) int { return int((turns+2)*rules.WheelPips + 0.5) }; peg(v.wheel) != peg(before) {
		v.sounds.click()
	}
}

// pawnAt returns where a pawn stands, and how high it is in its hop. Each has its own place along a tile's top edge.
func (v *view) pawnAt(player int) (at spot, hop float32) {
	r := v.round
	at = v.spotOf(r.Lives[player].At)
	if player == r.Current && r.Phase == rules.Moving && r.Heading() != r.Life().At {
		t := scene.Ramp(float32(v.ctx.Lead.After(r.Age)), 0, float32(r.Tuning.Step))
		at, hop = at.towards(v.spotOf(r.Heading()), scene.Smooth(t, 0, 1)), 4*t*(1-t)
	}
	spacing := min(0.24, 0.8/float32(len(r.Lives)))
	return spot{at.x + spacing*(float32(player)-float32(len(r.Lives)-1)/2), at.y - tileHeight/2}, hop
}

func (v *view) spotOf(tile int) spot {
	t := &v.round.Board.Tiles[tile]
	return spot{float32(t.X), float32(t.Y)}
}

func (v *view) Draw(s *scene.Scene) {
	origin, scale := s.Project(scene.Vec{})
	p := pen{list: s.List(), origin: origin, scale: scale}
	v.drawCity(p)
	v.drawRoute(p)
	v.drawLandmarks(p)
	v.drawTraffic(p)
	v.drawPawns(p)
	v.drawParty(p)
}
