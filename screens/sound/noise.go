package sound

import (
	"math"
	"math/rand/v2"
)

// Noise is hiss through a band that slides from one pitch to another while it dies away:
// grit, rope, wind, wings.
type Noise struct {
	From, To float64
	// Focus narrows the band: 1 is a rush, and 10 nearly a whistle.
	Focus float64
	// Seconds is how long it takes to fall by 40 dB.
	Seconds float64
	Seed    uint64
}

const (
	minus40dB = 0.01
	minus60dB = 0.001
	// The filter is stable only within these.
	highestBand, leastFocus = 6000, 0.7
)

func (n Noise) seconds() float64 { return n.Seconds }

func (n Noise) start() generator {
	random := rand.NewPCG(n.Seed, 1)
	var low, band, smoothed, samplesDone float64
	length := float64(samples(n.Seconds))
	gain := 1.0
	decay := math.Pow(minus40dB, 1/length)
	return func(block []float64) {
		pitch := min(n.From*math.Pow(n.To/n.From, samplesDone/length), highestBand)
		tuning := 2 * math.Sin(math.Pi*pitch/float64(Rate))
		damping := 1 / max(n.Focus, leastFocus)
		// A narrow band lets less through, so this keeps all about as loud.
		level := 0.6 * math.Sqrt(damping/tuning)
		for i := range block {
			low += tuning * band
			white := float64(int64(random.Uint64())) / math.MaxInt64
			band += tuning * (white - low - damping*band)
			smoothed += min(2*tuning, 1) * (band - smoothed)
			block[i] = smoothed * level * gain
			gain *= decay
		}
		samplesDone += float64(len(block))
	}
}

// Chirp is a pure note that slides, swelling and fading as it goes: a bird, a cricket, a creak.
type Chirp struct{ From, To, Seconds float64 }

func (c Chirp) seconds() float64 { return c.Seconds }

func (c Chirp) start() generator {
	var phase, progress float64
	step := 1 / float64(samples(c.Seconds))
	return func(block []float64) {
		for i := range block {
			pitch := c.From + (c.To-c.From)*progress
			phase += 2 * math.Pi * pitch / float64(Rate)
			block[i] = math.Sin(phase) * 4 * progress * (1 - progress)
			progress += step
		}
	}
}
