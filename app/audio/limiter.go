package audio

import "math"

const (
	// ceiling is about 1 dB under full scale.
	ceiling = 0.89
	// The limiter sees this many frames ahead, and so can turn down before a peak instead of clipping it.
	lookahead = 64
	// recovery is the most that the gain rises from one block to the next.
	recovery = 0.004
)

type limiter struct {
	delayed [lookahead][2]float64
	// cut is 1 minus the gain, and delayedCut is the cut that the delayed block needs.
	cut, delayedCut float64
}

// apply works on whole blocks, and delays the sound by one.
func (l *limiter) apply(frames [][2]float64) {
	for ; len(frames) >= lookahead; frames = frames[lookahead:] {
		peak := ceiling
		for _, frame := range frames[:lookahead] {
			for _, sample := range frame {
				if size := math.Abs(sample); size > peak {
					peak = size
				}
			}
		}
		incomingCut := 1 - ceiling/peak
		nextCut := max(l.delayedCut, incomingCut, l.cut-recovery)
		for i := range l.delayed {
			gain := 1 - (l.cut + (nextCut-l.cut)*float64(i)/lookahead)
			incoming := frames[i]
			frames[i] = [2]float64{l.delayed[i][0] * gain, l.delayed[i][1] * gain}
			l.delayed[i] = incoming
		}
		l.cut = nextCut
		l.delayedCut = incomingCut
	}
}
