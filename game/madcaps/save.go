package madcaps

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
	savedRunner
	savedCenser
	Tuning    savedTuning  `json:"Tuning"`
	Seed      game.Seed    `json:"Seed"`
	Stair     savedStair   `json:"Stair"`
	NextThing int          `json:"NextThing"`
	Played    game.Steps   `json:"Ran"`
	Splits    []game.Steps `json:"Pace"`
	Doomed    game.Steps   `json:"Doomed"`
	Dares     int          `json:"Dares"`
	BestChain int          `json:"BestChain"`
	Dashes    int          `json:"Dashes"`
	Stumbles  int          `json:"Stumbles"`
}

type savedTuning struct {
	Night        float64 `json:"Night"`
	FirstLight   float64 `json:"FirstLight"`
	Speed        float64 `json:"Speed"`
	Undashed     float64 `json:"Undashed"`
	Spacing      float64 `json:"Spacing"`
	JumpTime     float64 `json:"JumpTime"`
	JumpRecover  float64 `json:"JumpRecover"`
	StumbleCost  float64 `json:"StumbleCost"`
	DareWindow   float64 `json:"DareWindow"`
	DareFill     float64 `json:"DareFill"`
	DashSpeed    float64 `json:"DashSpeed"`
	DashTime     float64 `json:"DashTime"`
	Burn         float64 `json:"Burn"`
	Low          float64 `json:"Low"`
	Smoulder     float64 `json:"Smoulder"`
	Incense      float64 `json:"Incense"`
	IncenseEvery float64 `json:"IncenseEvery"`
	Brazier      float64 `json:"Brazier"`
	StumbleDims  float64 `json:"StumbleDims"`
	WaterDims    float64 `json:"WaterDims"`
	GustDims     float64 `json:"GustDims"`
}

type savedStair struct {
	Length game.Length  `json:"Length"`
	Things []savedThing `json:"Things"`
}

type savedThing struct {
	Kind Kind        `json:"Kind"`
	At   game.Length `json:"At"`
	Lane int         `json:"Lane"`
	Gone bool        `json:"Gone,omitempty"`
}

type savedRunner struct {
	Along     game.Length   `json:"Along"`
	Lane      int           `json:"Lane"`
	LeftAt    [3]game.Steps `json:"LeftAt"`
	EnteredAt game.Steps    `json:"EnteredAt"`
	JumpedAt  game.Steps    `json:"JumpedAt"`
	AskedAt   game.Steps    `json:"AskedAt"`
	Air       game.Steps    `json:"Air"`
	Recover   game.Steps    `json:"Recover"`
	Stumble   game.Steps    `json:"Stumble"`
	Dash      game.Steps    `json:"Dash"`
	WantsJump game.Steps    `json:"WantsJump"`
	WantsDash game.Steps    `json:"WantsDash"`
	Flailing  game.Steps    `json:"Flailing"`
	Wild      bool          `json:"Wild"`
	Cleared   bool          `json:"Cleared"`
	Gauge     game.Fullness `json:"Gauge"`
	Chain     int           `json:"Chain"`
}

type savedCenser struct {
	Ember      game.Fullness `json:"Ember"`
	Smouldered game.Steps    `json:"Smouldered"`
	WentOut    bool          `json:"WentOut"`
}

func saveRound(r *Round) savedRound {
	things := save.Each(r.Stair.Things, func(t Thing) savedThing { return savedThing(t) })
	return savedRound{
		Saved: r.Save(), Played: r.Played, Splits: slices.Clone(r.Splits),
		Tuning: savedTuning(r.Tuning), Seed: r.Seed, Stair: savedStair{Length: r.Stair.Length, Things: things},
		savedRunner: savedRunner(r.Runner), savedCenser: savedCenser(r.Censer), NextThing: r.Next,
		Doomed: r.Doomed, Dares: r.Dares, BestChain: r.BestChain, Dashes: r.Dashes, Stumbles: r.Stumbles,
	}
}

func loadRound(s savedRound) *Round {
	things := save.Each(s.Stair.Things, func(t savedThing) Thing { return Thing(t) })
	return &Round{
		Night:  s.Load(s.Tuning.FirstLight, s.Played, s.Splits),
		Tuning: Tuning(s.Tuning), Seed: s.Seed, Stair: Stair{Length: s.Stair.Length, Things: things},
		Runner: Runner(s.savedRunner), Censer: Censer(s.savedCenser), Next: s.NextThing,
		Doomed: s.Doomed, Dares: s.Dares, BestChain: s.BestChain, Dashes: s.Dashes, Stumbles: s.Stumbles,
	}
}
