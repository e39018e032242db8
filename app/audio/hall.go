package audio

const (
	hallSize     = 1 << 13
	hallFeedback = 0.36
	hallDamping  = 0.35
	hallLevel    = 0.2
	// hallFloor keeps silence clear of the tiny numbers that are slow to work with.
	hallFloor = 1e-12
)

// The delays are primes, so that their echoes never line up.
var hallDelays = [4]int{2111, 2833, 3571, 4507}

// hall puts open air round effects and music: four delay lines that feed each other.
type hall struct {
	lines  [4][hallSize]float32
	damped [4]float32
	at     int
}

func (h *hall) addEchoes(frames [][2]float64) {
	for i, frame := range frames {
		for n, delay := range hallDelays {
			echo := h.lines[n][(h.at-delay)&(hallSize-1)]
			h.damped[n] += hallDamping * (echo - h.damped[n])
		}
		a, b, c, d := h.damped[0], h.damped[1], h.damped[2], h.damped[3]
		left, right := float32(frame[0])+hallFloor, float32(frame[1])+hallFloor
		at := h.at & (hallSize - 1)
		h.lines[0][at] = left + hallFeedback*(a+b+c+d)
		h.lines[1][at] = right + hallFeedback*(a-b+c-d)
		h.lines[2][at] = right + hallFeedback*(a+b-c-d)
		h.lines[3][at] = left + hallFeedback*(a-b-c+d)
		frames[i] = [2]float64{frame[0] + hallLevel*float64(a+c)/2, frame[1] + hallLevel*float64(b+d)/2}
		h.at = at + 1
	}
}
