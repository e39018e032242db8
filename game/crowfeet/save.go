package crowfeet

import (
	"slices"

	"firstlight/game"
	"firstlight/game/night"
	"firstlight/game/save"
)

// SaveFormat is how a round is kept.
var SaveFormat = save.Format(saveRound, loadRound)

type savedRound struct {
	night.Saved
	savedBody
	Tuning   savedTuning   `json:"Tuning"`
	Seed     game.Seed     `json:"Seed"`
	Cliff    []savedLedge  `json:"Cliff"`
	On       int           `json:"On"`
	From     int           `json:"From"`
	Facing   Side          `json:"Facing"`
	Held     Side          `json:"Held"`
	Crouch   game.Steps    `json:"Crouch"`
	Spent    bool          `json:"Spent"`
	Stood    game.Steps    `json:"Stood"`
	Belly    game.Fullness `json:"Belly"`
	Clock    game.Steps    `json:"Clock"`
	Practice game.Steps    `json:"Practice"`
	Highest  game.Length   `json:"Highest"`
	Splits   []game.Steps  `json:"Pace"`
	Hops     int           `json:"Hops"`
	Flutters int           `json:"Flutters"`
	Falls    int           `json:"Falls"`
}

type savedTuning struct {
	Night        float64 `json:"Night"`
	FirstLight   float64 `json:"FirstLight"`
	Height       float64 `json:"Height"`
	HighTide     float64 `json:"HighTide"`
	FootLedge    float64 `json:"FootLedge"`
	TopLedge     float64 `json:"TopLedge"`
	CrouchTime   float64 `json:"CrouchTime"`
	Catch        float64 `json:"Catch"`
	Hunger       float64 `json:"Hunger"`
	LeastHop     float64 `json:"LeastHop"`
	FullHop      float64 `json:"FullHop"`
	FlutterCost  float64 `json:"FlutterCost"`
	Food         float64 `json:"Food"`
	ShaleHolds   float64 `json:"ShaleHolds"`
	ShaleReturns float64 `json:"ShaleReturns"`
	Wind         float64 `json:"Wind"`
}

type savedLedge struct {
	X       game.Length `json:"X"`
	Y       game.Length `json:"Y"`
	Half    game.Length `json:"Half"`
	Surface Surface     `json:"Surface,omitempty"`
	Food    bool        `json:"Food,omitempty"`
	Worn    game.Steps  `json:"Worn,omitempty"`
}

type savedBody struct {
	X  game.Length `json:"X"`
	Y  game.Length `json:"Y"`
	VX game.Length `json:"VX"`
	VY game.Length `json:"VY"`
}

func saveRound(r *Round) savedRound {
	return savedRound{
		Saved: r.Save(), Clock: r.Clock, Practice: r.Clock - r.Played, Splits: slices.Clone(r.Splits),
		Tuning: savedTuning(r.Tuning), Seed: r.Seed,
		Cliff:     save.Each(r.Cliff, func(l Ledge) savedLedge { return savedLedge(l) }),
		savedBody: savedBody(r.Body), On: r.On, From: r.From,
		Facing: r.Facing, Held: r.Held, Crouch: r.Crouch, Spent: r.Spent, Stood: r.Stood,
		Belly: r.Belly, Highest: r.Highest, Hops: r.Hops, Flutters: r.Flutters, Falls: r.Falls,
	}
}

func loadRound(s savedRound) *Round {
	return &Round{
		Night: s.Load(s.Tuning.FirstLight, s.Clock-s.Practice, s.Splits), Clock: s.Clock,
		Tuning: Tuning(s.Tuning), Seed: s.Seed,
		Cliff: save.Each(s.Cliff, func(l savedLedge) Ledge { return Ledge(l) }),
		Crow: Crow{
			Body: Body(s.savedBody), On: s.On, From: s.From,
			Facing: s.Facing, Held: s.Held, Crouch: s.Crouch, Spent: s.Spent, Stood: s.Stood,
		},
		Belly: s.Belly, Highest: s.Highest, Hops: s.Hops, Flutters: s.Flutters, Falls: s.Falls,
	}
}
