package game

import "strconv"

// SpareSeed is the night that checking a tuning proves. Its level stands in where another seed finds none.
const SpareSeed Seed = 0

// Generator makes levels, each with a proof that it can be won.
type Generator[Level any] struct {
	// Name begins the names of its streams of randomness, and Tries is how many it takes for a seed.
	Name  string
	Tries int
	// Misses is how many flawed levels a tuning may make for each that is proved. It is few enough
	// for a seed to run out of tries only rarely.
	Misses int
	// Try makes one level, and plays it. The flaw is empty if that proved it.
	// Several tries may run at once.
	Try func(Seed, *Random) (level Level, proof Proof, flaw Cause)
}

// Generate returns a seed's level and its proof.
func (g Generator[Level]) Generate(seed Seed) (Level, Proof) {
	level, proof, flaw := g.search(seed)
	if flaw != "" {
		level, proof, _ = g.search(SpareSeed)
	}
	return level, proof
}

const (
	// A check keeps a score of its trials, and stops as soon as that is clearly good or clearly bad.
	passScore, failScore, mostTrials = 10, -16, 64
	// The trials are scored in order, so the verdict is the same however many processors run them.
	trialsAtOnce = 4
)

// Flaw returns why too few levels can be won for each seed to have its own, or nothing if enough can.
// The trials begin with the spare seed's tries, so a pass also means that there is a spare level.
func (g Generator[Level]) Flaw() Cause {
	var score int
	var commonest Cause
	counts := map[Cause]int{}
	for trial, flaw := range g.trials {
		counts[flaw]++
		if flaw == "" {
			score += g.Misses
		} else {
			score--
			if commonest == "" || counts[flaw] > counts[commonest] {
				commonest = flaw
			}
		}
		noSpare := trial+1 == g.Tries && counts[""] == 0
		if noSpare || score <= failScore || score >= passScore {
			break
		}
	}
	if score > 0 {
		return ""
	}
	return commonest
}

// trials yields the flaw of each trial in turn.
func (g Generator[Level]) trials(yield func(int, Cause) bool) {
	for first := 0; first < mostTrials; first += trialsAtOnce {
		jobs := make([]Job[Cause], trialsAtOnce)
		for i := range jobs {
			jobs[i].Start(func() Cause {
				_, _, flaw := g.attempt(SpareSeed, first+i)
				return flaw
			})
		}
		// All are waited for first, so that none still reads the tuning once the check has returned.
		flaws := make([]Cause, len(jobs))
		for i := range jobs {
			flaws[i] = jobs[i].Take()
		}
		for i, flaw := range flaws {
			if !yield(first+i, flaw) {
				return
			}
		}
	}
}

func (g Generator[Level]) search(seed Seed) (level Level, proof Proof, flaw Cause) {
	for number := range g.Tries {
		level, proof, flaw = g.attempt(seed, number)
		if flaw == "" {
			break
		}
	}
	return level, proof, flaw
}

func (g Generator[Level]) attempt(seed Seed, number int) (Level, Proof, Cause) {
	return g.Try(seed, seed.Stream(g.Name+" "+strconv.Itoa(number)))
}
