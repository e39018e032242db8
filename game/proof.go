package game

// Cue is the input of one step of a proof.
type Cue struct {
	At       Steps
	Presses  []Press
	Releases []Action
}

// Proof is a way to win a round: ordinary input, timed from the start of play.
type Proof []Cue

// Prove has a player play a round out, and writes down what it did.
func Prove(round Round, player Player) (proof Proof) {
	PlayOut(round, &scribe{player: player, proof: &proof})
	return proof
}

type scribe struct {
	player Player
	proof  *Proof
	now    Steps
}

func (s *scribe) Play(in *Input) {
	if s.player.Play(in); len(in.Presses)+len(in.Releases) > 0 {
		*s.proof = append(*s.proof, Cue{s.now, append([]Press(nil), in.Presses...), append([]Action(nil), in.Releases...)})
	}
	s.now++
}

// Player returns one who plays the proof back without looking.
func (p Proof) Player() Player { return &replayer{rest: p} }

type replayer struct {
	rest Proof
	now  Steps
}

func (r *replayer) Play(in *Input) {
	if len(r.rest) > 0 && r.rest[0].At == r.now {
		in.Presses, in.Releases = append(in.Presses, r.rest[0].Presses...), append(in.Releases, r.rest[0].Releases...)
		r.rest = r.rest[1:]
	}
	r.now++
}
