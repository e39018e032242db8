package madcaps

import "firstlight/game"

const (
	// Grace is how early or late a press may come and still count.
	Grace = game.StepsPerSecond / 10
	// A jump is no dare for this long after one that was pressed wildly, and half as long after one over nothing.
	flailTime = game.StepsPerSecond * 9 / 10
	// A second press this soon after a jump is a slip of the finger.
	bounceTime = game.StepsPerSecond / 4
	// Leaving a lane is a dare only if she had been running in it for this long.
	commitTime = game.StepsPerSecond / 5
	longAgo    = -3600 * game.StepsPerSecond
)

// Runner is the acolyte.
type Runner struct {
	Along game.Length
	Lane  int
	// These are times by the time played: when she last swerved out of each lane, came into her own,
	// jumped, and asked for a dash.
	LeftAt                       [Lanes]game.Steps
	EnteredAt, JumpedAt, AskedAt game.Steps
	// These count down.
	Air, Recover, Stumble, Dash, WantsJump, WantsDash, Flailing game.Steps
	// Wild is set if this jump cannot be a dare, and Cleared once it has been over something.
	Wild, Cleared bool

	Gauge game.Fullness
	Chain int
}

func newRunner() Runner {
	return Runner{Lane: Lanes / 2, LeftAt: [Lanes]game.Steps{longAgo, longAgo, longAgo}, JumpedAt: longAgo, AskedAt: longAgo}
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
	for press := range in.Presses() {
		switch press.Action {
		case Left:
			r.veer(max(r.Lane-1, 0))
		case Right:
			r.veer(min(r.Lane+1, Lanes-1))
		case game.Switch:
			r.veer((r.Lane + 1) % Lanes)
			r.AskedAt = r.Played
		case Jump:
			if r.WantsJump = Grace + 1; r.readyIn() > Grace && r.Played-r.JumpedAt > bounceTime {
				r.Flailing = r.readyIn() + flailTime
			}
		case Madcap:
			r.WantsDash, r.AskedAt = Grace+1, r.Played
		}
	}
	if in.OneSwitch {
		r.actAlone()
	}
	if r.WantsJump > 0 && r.readyIn() == 0 {
		r.Air, r.WantsJump, r.JumpedAt = game.StepsIn(r.Tuning.JumpTime), 0, r.Played
		r.Wild, r.Cleared = r.Flailing > 0, false
		r.events.Add(Jumped{})
	}
	if r.WantsDash > 0 && r.Gauge == game.Full {
		r.Gauge, r.Dash, r.WantsDash, r.Stumble, r.Dashes = 0, game.StepsIn(r.Tuning.DashTime), 0, 0, r.Dashes+1
		r.events.Add(Dashed{})
	}
}

// readyIn is the time until she can jump.
func (r *Round) readyIn() game.Steps {
	if r.Air > 0 {
		return r.Air + game.StepsIn(r.Tuning.JumpRecover)
	}
	return r.Recover
}

// actAlone jumps at the last moment, and dashes when the censer can spare it.
func (r *Round) actAlone() {
	if r.Ember > game.FullnessOf(r.Tuning.Low) {
		r.WantsDash = 1
	}
	if next, _ := r.Stair.rowAt(r.Next); next[r.Lane].Low() && r.Stair.Things[r.Next].At <= r.Along+r.Stride() {
		r.WantsJump = 1
	}
}

func (r *Round) veer(lane int) {
	if lane == r.Lane {
		return
	}
	// From the air she was in no danger from anything low.
	if next, _ := r.Stair.rowAt(r.Next); r.Played-r.EnteredAt >= commitTime && (r.Air == 0 || next[r.Lane].Tall()) {
		r.LeftAt[r.Lane] = r.Played
	}
	r.Lane, r.EnteredAt = lane, r.Played
	r.events.Add(Veered{lane})
}

func (r *Round) run() {
	r.Along = min(r.Along+r.Stride(), r.Stair.Length)
	landing := r.Air == 1
	for _, count := range [...]*game.Steps{&r.Air, &r.Recover, &r.Stumble, &r.Dash, &r.WantsJump, &r.WantsDash, &r.Flailing} {
		*count = max(*count-1, 0)
	}
	if landing {
		if r.Recover = game.StepsIn(r.Tuning.JumpRecover); !r.Cleared {
			r.Flailing = max(r.Flailing, flailTime/2)
		}
		r.events.Add(Landed{})
	}
}
