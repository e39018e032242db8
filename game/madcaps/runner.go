package madcaps

import "firstlight/game"

const (
	// Grace is how early a press may come and still count. A late one counts because what hits
	// her starts that much further on than what is drawn.
	Grace = game.StepsPerSecond / 10
	// A jump is no dare for this long after one that was pressed wildly, or was over nothing.
	flailTime = game.StepsPerSecond * 9 / 10
	longAgo   = -3600 * game.StepsPerSecond
)

// Runner is the acolyte.
type Runner struct {
	Along game.Length
	Lane  int
	// LeftAt is when she last left each lane, and JumpedAt when she last jumped, by [Round.Ran].
	LeftAt   [Lanes]game.Steps
	JumpedAt game.Steps
	// These count down.
	Air, Recover, Stumble, Dash, WantsJump, WantsDash, Flailing game.Steps
	// Wild is set if this jump cannot be a dare, and Cleared once it has been over something.
	Wild, Cleared bool

	Gauge Level
	Chain int
}

func newRunner() Runner {
	return Runner{Lane: Lanes / 2, LeftAt: [Lanes]game.Steps{longAgo, longAgo, longAgo}, JumpedAt: longAgo}
}

// Stride is how far she goes in this step.
func (r *Round) Stride() game.Length {
	switch {
	case r.Stumble > 0:
		return r.Tuning.stride() / 2
	case r.Dash > 0:
		return r.Tuning.dashStride()
	}
	return r.Tuning.stride()
}

func (r *Round) steer(in game.Input) {
	for _, press := range in.Presses {
		switch press.Action {
		case Left:
			r.veer(max(r.Lane-1, 0))
		case Right:
			r.veer(min(r.Lane+1, Lanes-1))
		case game.Switch:
			r.veer((r.Lane + 1) % Lanes)
		case Jump:
			if r.WantsJump = Grace + 1; r.Air+r.Recover > Grace {
				r.Flailing = r.Air + r.Recover + flailTime
			}
		case Madcap:
			r.WantsDash = Grace + 1
		}
	}
	if in.OneSwitch {
		r.actAlone()
	}
	if r.WantsJump > 0 && r.Air+r.Recover == 0 {
		r.Air, r.WantsJump, r.JumpedAt = game.StepsIn(r.Tuning.JumpTime), 0, r.Ran
		r.Wild, r.Cleared = r.Flailing > 0, false
		r.emit(Jumped{})
	}
	if r.WantsDash > 0 && r.Gauge == Full {
		r.Gauge, r.Dash, r.WantsDash, r.Stumble, r.Dashes = 0, game.StepsIn(r.Tuning.DashTime), 0, 0, r.Dashes+1
		r.emit(Dashed{})
	}
}

// actAlone jumps at the last moment, and dashes when the censer can spare it.
func (r *Round) actAlone() {
	if r.Ember > levelOf(r.Tuning.Low) {
		r.WantsDash = 1
	}
	if next, _ := r.Stair.rowAt(r.Next); next[r.Lane].Low() && r.Stair.Things[r.Next].At-r.Along <= r.Stride()*game.Length(Grace) {
		r.WantsJump = 1
	}
}

func (r *Round) veer(lane int) {
	if lane != r.Lane {
		r.LeftAt[r.Lane], r.Lane = r.Ran, lane
		r.emit(Veered{lane})
	}
}

func (r *Round) run() {
	r.Along = min(r.Along+r.Stride(), r.Stair.Length)
	landing := r.Air == 1
	for _, count := range [...]*game.Steps{&r.Air, &r.Recover, &r.Stumble, &r.Dash, &r.WantsJump, &r.WantsDash, &r.Flailing} {
		*count = max(*count-1, 0)
	}
	if landing {
		if r.Recover = game.StepsIn(r.Tuning.JumpRecover); !r.Cleared {
			r.Flailing = max(r.Flailing, flailTime)
		}
		r.emit(Landed{})
	}
}
