package lucina

// Certain is a chance of one. Chances are whole numbers, so that every processor grades alike.
const Certain = 1_000_000

// needsGlass reports whether a level cannot be solved unless light passes through a fixed plate.
func (s *solver) needsGlass(doses Doses, exposures int) bool {
	// This one's fixed plates go on stopping the light, and take no harm from it.
	clouded := &solver{optics: s.optics, solved: map[position]bool{}}
	for opaque := range doses.unfixed() + 1 {
		for _, o := range s.outcomesFor(doses.unfixed()) {
			for plate := range o.gives {
				o.gives[plate] *= int8(opaque >> plate & 1)
			}
			clouded.outcomes[opaque] = append(clouded.outcomes[opaque], o)
		}
	}
	return !clouded.solvable(doses, exposures)
}

// defeatsGreed reports whether neither fixing the most plates now nor giving the most light now
// solves a level, however their ties are broken.
func (s *solver) defeatsGreed(doses Doses, exposures int) bool {
	return !s.greedSolves(doses, exposures, platesLeft) && !s.greedSolves(doses, exposures, Doses.Total)
}

func platesLeft(needs Doses) (count int) {
	for _, need := range needs {
		count += int(min(need, 1))
	}
	return count
}

// greedSolves tries every run of moves that each leave the least by some measure.
func (s *solver) greedSolves(needs Doses, exposures int, measure func(Doses) int) bool {
	if solvable := s.solvable(needs, exposures); !solvable || needs.Total() == 0 {
		return solvable
	}
	least := measure(needs)
	for _, left := range s.moves(needs) {
		least = min(least, measure(left))
	}
	for _, left := range s.moves(needs) {
		if measure(left) == least && s.greedSolves(left, exposures-1, measure) {
			return true
		}
	}
	return false
}

// luck is the better chance of two random players: one picks among settings, and one among outcomes.
func (s *solver) luck(doses Doses, exposures int) int {
	return max(
		s.chance(doses, exposures, func(o *outcome) int { return len(o.settings) }),
		s.chance(doses, exposures, func(*outcome) int { return 1 }))
}

func (s *solver) chance(needs Doses, exposures int, weigh func(*outcome) int) int {
	if needs.Total() == 0 {
		return Certain
	}
	if !s.solvable(needs, exposures) {
		return 0
	}
	var sum, weights int
	for move, left := range s.moves(needs) {
		sum, weights = sum+weigh(move)*s.chance(left, exposures-1, weigh), weights+weigh(move)
	}
	return sum / weights
}

// reach returns the pieces that light can meet in any legal play.
func (s *solver) reach(needs Doses, exposures int) (reached uint32) {
	if exposures == 0 || needs.Total() == 0 {
		return 0
	}
	for _, o := range s.outcomesFor(needs.unfixed()) {
		reached |= o.reached
	}
	for _, left := range s.moves(needs) {
		reached |= s.reach(left, exposures-1)
	}
	return reached
}
