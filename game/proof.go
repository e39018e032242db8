package game

import "slices"

// TimedInput is what was pressed and released in one step.
type TimedInput struct {
	At    Steps
	Edges []ActionEdge
}

// Proof is a way to win a round: ordinary input, timed from the start of play.
type Proof []TimedInput

// PlayOut plays a round from its title to its end, skipping every beat.
func PlayOut(round Round, player Player) (played Steps) {
	round.Answer(Restart)
	var in Input
	for flow := round.Phases(); flow.Phase.Mode != Over; played++ {
		round.Answer(Staged)
		player.Play(&in)
		round.Step(in)
		in.Clear()
		Yield()
	}
	return played
}

// Prove has a player play a round out, and writes down what it did.
func Prove(round Round, player Player) Proof {
	recorder := &recorder{player: player}
	PlayOut(round, recorder)
	return recorder.proof
}

type recorder struct {
	player Player
	proof  Proof
	now    Steps
}

func (r *recorder) Play(in *Input) {
	r.player.Play(in)
	if in.Deliberate() {
		r.proof = append(r.proof, TimedInput{At: r.now, Edges: slices.Clone(in.Edges)})
	}
	r.now++
}

// Player returns one who plays the proof back without looking.
func (p Proof) Player() Player { return &replayer{rest: p} }

type replayer struct {
	rest Proof
	now  Steps
}

func (r *replayer) Play(in *Input) {
	if len(r.rest) > 0 && r.rest[0].At == r.now {
		in.Edges = append(in.Edges, r.rest[0].Edges...)
		r.rest = r.rest[1:]
	}
	r.now++
}
