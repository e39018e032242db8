package game

import "fmt"

// Skill is how well a modelled player plays.
type Skill string

// The skills.
const (
	Novice  Skill = "novice"
	Regular Skill = "regular"
	Expert  Skill = "expert"
)

// Reflexes are a modelled player's limits, in seconds. They are fixed: tune the game, not the player.
type Reflexes struct {
	Reaction float64
	// TimingError is one standard deviation.
	TimingError float64
}

var reflexes = map[Skill]Reflexes{
	Novice:  {Reaction: 0.400, TimingError: 0.090},
	Regular: {Reaction: 0.300, TimingError: 0.055},
	Expert:  {Reaction: 0.220, TimingError: 0.025},
}

// Reflexes returns the skill's limits in action games.
func (s Skill) Reflexes() Reflexes { return reflexes[s] }

// Set makes a Skill a command-line value.
func (s *Skill) Set(name string) error {
	if _, known := reflexes[Skill(name)]; !known {
		return fmt.Errorf("want %s, %s or %s", Novice, Regular, Expert)
	}
	*s = Skill(name)
	return nil
}

func (s *Skill) String() string { return string(*s) }

// Type names the value in help text.
func (*Skill) Type() string { return "SKILL" }

// Delay shows a modelled player the world as it was a reaction time ago.
type Delay[Sight any] struct {
	past []Sight
	at   int
}

// NewDelay returns a delay that yields zero sights until it has filled.
func NewDelay[Sight any](steps Steps) Delay[Sight] {
	return Delay[Sight]{past: make([]Sight, max(steps, 1))}
}

// Pass takes in this step's sight and returns the one that reaches the player now.
func (d *Delay[Sight]) Pass(now Sight) Sight {
	then := d.past[d.at]
	d.past[d.at] = now
	d.at = (d.at + 1) % len(d.past)
	return then
}
