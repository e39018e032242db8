package betocsin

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
	Tuning     savedTuning    `json:"Tuning"`
	Seed       game.Seed      `json:"Seed"`
	Sides      game.Source    `json:"Sides"`
	Endless    bool           `json:"Endless"`
	Tower      [][2]savedSpan `json:"Tower"`
	Played     game.Steps     `json:"Worked"`
	Splits     []game.Steps   `json:"Laid"`
	Crane      savedCrane     `json:"Crane"`
	Watch      int            `json:"Watch"`
	Swing      savedSwing     `json:"Swing"`
	Perfects   int            `json:"Perfects"`
	Streak     int            `json:"Streak"`
	BestStreak int            `json:"BestStreak"`
	Quality    float64        `json:"Quality"`
}

type savedTuning struct {
	Courses          int       `json:"Courses"`
	FullEdge         float64   `json:"FullEdge"`
	LeastEdge        float64   `json:"LeastEdge"`
	PerfectTolerance float64   `json:"PerfectTolerance"`
	PerfectRegrow    float64   `json:"PerfectRegrow"`
	FirstSpeed       float64   `json:"FirstSpeed"`
	LastSpeed        float64   `json:"LastSpeed"`
	Reach            float64   `json:"Reach"`
	FallTime         float64   `json:"FallTime"`
	FetchTime        float64   `json:"FetchTime"`
	Night            float64   `json:"Night"`
	Watches          []float64 `json:"Watches"`
	SwingPeriod      float64   `json:"SwingPeriod"`
	RingWindow       float64   `json:"RingWindow"`
}

type savedSpan struct {
	From game.Length `json:"From"`
	To   game.Length `json:"To"`
}

type savedCrane struct {
	Task     Task        `json:"Task"`
	Age      game.Steps  `json:"Age"`
	Offset   game.Length `json:"Offset"`
	Side     game.Length `json:"Side"`
	NextSide game.Length `json:"NextSide"`
}

type savedSwing struct {
	Age    game.Steps  `json:"Age"`
	Period game.Steps  `json:"Period"`
	Span   game.Length `json:"Span"`
}

func saveRound(r *Round) savedRound {
	return savedRound{
		Saved: r.Save(), Played: r.Played, Splits: slices.Clone(r.Splits),
		Tuning: savedTuning(r.Tuning), Seed: r.Seed, Sides: r.Sides, Endless: r.Endless,
		Tower: save.Each(r.Tower, func(f Footprint) [2]savedSpan { return [2]savedSpan{savedSpan(f[U]), savedSpan(f[V])} }),
		Crane: savedCrane(r.Crane), Watch: r.Watch, Swing: savedSwing(r.Swing),
		Perfects: r.Perfects, Streak: r.Streak, BestStreak: r.BestStreak, Quality: r.Quality,
	}
}

func loadRound(s savedRound) *Round {
	return &Round{
		Night:  s.Load(0, s.Played, s.Splits),
		Tuning: Tuning(s.Tuning), Seed: s.Seed, Sides: s.Sides, Endless: s.Endless,
		Tower: save.Each(s.Tower, func(f [2]savedSpan) Footprint { return Footprint{Span(f[U]), Span(f[V])} }),
		Crane: Crane(s.Crane), Watch: s.Watch, Swing: Swing(s.Swing),
		Perfects: s.Perfects, Streak: s.Streak, BestStreak: s.BestStreak, Quality: s.Quality,
	}
}
