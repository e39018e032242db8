package madcaps

import "firstlight/game"

// Censer is what she carries.
type Censer struct {
	Ember game.Fullness
	// Smouldered is how long it has been out, and WentOut is set if it ever was.
	Smouldered game.Steps
	WentOut    bool
}

// Low reports whether the censer is burning low, or is out.
func (r *Round) Low() bool { return r.Ember <= game.FullnessOf(r.Tuning.Low) }

// SmoulderLeft is the time that she has to feed a censer that is out.
func (r *Round) SmoulderLeft() game.Steps { return game.StepsIn(r.Tuning.Smoulder) - r.Smouldered }

func (r *Round) burn() {
	if r.Ember == 0 {
		r.Smouldered++
	}
	burnt := game.FullnessOf(r.Tuning.Burn) / game.StepsPerSecond
	if r.Dash > 0 {
		burnt *= 2
	}
	r.dim(burnt)
}

func (r *Round) dim(by game.Fullness) {
	before, low := r.Ember, r.Low()
	switch r.Ember = max(r.Ember-by, 0); {
	case before > 0 && r.Ember == 0:
		r.WentOut = true
		r.events.Add(WentOut{})
	case !low && r.Low():
		r.events.Add(EmberLow{})
	}
}

func (r *Round) feed(kind Kind, met Met) {
	if kind == Brazier {
		r.Ember = max(r.Ember, game.FullnessOf(r.Tuning.Brazier))
	} else {
		r.Ember = min(r.Ember+game.FullnessOf(r.Tuning.Incense), game.Full)
	}
	if r.events.Add(Fed{met}); r.Ember > 0 {
		r.Smouldered = 0
	}
}
