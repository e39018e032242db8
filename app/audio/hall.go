package audio

const (
	hallSize     = 1 << 13
	hallFeedback = 0.36
	hallDamping  = 0.35
	hallLevel    = 0.2
)

// The delays are primes, so that their echoes never line up.
var hallDelays = [4]int{2111, 2833, 3571, 4507}

// hall puts open air round effects and music: four delay lines that feed each other.
type hall struct {
	lines [4][hallSize]float32
	dull  [4]float32
	at    int
}

func (h *hall) add(frames [][2]float64) {
	for i, frame := range frames {
		for n, delay := range hallDelays {
			h.dull[n] += hallDamping * (h.lines[n][(h.at-delay)&(hallSize-1)] - h.dull[n])
		}
		a, b, c, d := h.dull[0], h.dull[1], h.dull[2], h.dull[3]
		// The trace keeps silence clear of the tiny numbers that are slow to work with.
		left, right, at := float32(frame[0])+1e-12, float32(frame[1])+1e-12, h.at&(hallSize-1)
		h.lines[0][at] = left + hallFeedback*(a+b+c+d)
		h.lines[1][at] = right + hallFeedback*(a-b+c-d)
		h.lines[2][at] = right + hallFeedback*(a+b-c-d)
		h.lines[3][at] = left + hallFeedback*(a-b-c+d)
		frames[i] = [2]float64{frame[0] + hallLevel*float64(a+c)/2, frame[1] + hallLevel*float64(b+d)/2}
		h.at = at + 1
	}
}
