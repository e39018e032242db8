package madcaps

import "firstlight/game"

// Tuning is the content of madcaps/tuning.toml, in metres and seconds. Ember and the gauge are out of 100.
type Tuning struct {
	Night      float64 `toml:"night"`
	FirstLight float64 `toml:"first_light"`
	Speed      float64 `toml:"speed"`
	Undashed   float64 `toml:"undashed"`
	Spacing    float64 `toml:"spacing"`

	JumpTime    float64 `toml:"jump_time"`
	JumpRecover float64 `toml:"jump_recover"`
	StumbleCost float64 `toml:"stumble_cost"`

	DareWindow float64 `toml:"dare_window"`
	DareFill   float64 `toml:"dare_fill"`
	DashSpeed  float64 `toml:"dash_speed"`
	DashTime   float64 `toml:"dash_time"`

	Burn         float64 `toml:"burn"`
	Low          float64 `toml:"low"`
	Smoulder     float64 `toml:"smoulder"`
	Incense      float64 `toml:"incense"`
	IncenseEvery float64 `toml:"incense_every"`
	Brazier      float64 `toml:"brazier"`
	StumbleDims  float64 `toml:"stumble_dims"`
	WaterDims    float64 `toml:"water_dims"`
	GustDims     float64 `toml:"gust_dims"`
}

// Warning is the least time for which anything is in view before it matters, even in a dash.
const Warning = 0.9

// Sight is how far ahead things are in view.
const Sight = 45 * game.Metre

func (t *Tuning) stride() game.Length { return game.LengthOf(t.Speed / game.StepsPerSecond) }

func (t *Tuning) dashStride() game.Length {
	return game.LengthOf(t.Speed * t.DashSpeed / game.StepsPerSecond)
}

// Reach is how far she runs in some seconds, undashed.
func (t *Tuning) Reach(seconds float64) game.Length { return game.LengthOf(t.Speed * seconds) }

func (t *Tuning) checkRanges() (faults game.Faults) {
	game.Within(&faults, "night", t.Night, 20, 600)
	game.Within(&faults, "first_light", t.FirstLight, 0.1, 0.99)
	game.Within(&faults, "speed", t.Speed, 3, 8)
	game.Within(&faults, "undashed", t.Undashed, 28, 400)
	game.Within(&faults, "spacing", t.Spacing, 0.9, 3)
	game.Within(&faults, "jump_time", t.JumpTime, 0.3, 0.9)
	game.Within(&faults, "jump_recover", t.JumpRecover, 0, 0.5)
	game.Within(&faults, "stumble_cost", t.StumbleCost, 0.1, 3)
	game.Within(&faults, "dare_window", t.DareWindow, 0.1, 0.6)
	game.Within(&faults, "dare_fill", t.DareFill, 0, 100)
	game.Within(&faults, "dash_speed", t.DashSpeed, 1, 2)
	game.Within(&faults, "dash_time", t.DashTime, 0.5, 10)
	game.Within(&faults, "burn", t.Burn, 0, 20)
	game.Within(&faults, "smoulder", t.Smoulder, 0.5, 30)
	game.Within(&faults, "incense_every", t.IncenseEvery, 1, 60)
	for key, points := range map[string]float64{
		"low": t.Low, "incense": t.Incense, "brazier": t.Brazier, "stumble_dims": t.StumbleDims, "water_dims": t.WaterDims, "gust_dims": t.GustDims,
	} {
		game.Within(&faults, key, points, 0, 100)
	}
	return faults
}

// Check implements [game.Checker].
func (t *Tuning) Check() game.Faults {
	faults := t.checkRanges()
	if len(faults) == 0 {
		lost := t.generator().Flaw()
		faults.Require(lost != Late, "night", "is too short for this stair, even for a flawless run")
		faults.Require(lost != Dark, "burn", "puts the censer out, even in a flawless run")
		faults.Require(lost != stumbled, "spacing", "is too close for even a flawless run to keep its feet")
	}
	return faults
}
