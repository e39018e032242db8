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

func (n Noise) seconds() float64 { return n.Seconds }

func (n Noise) start() generator {
	random := rand.NewPCG(n.Seed, 1)
	var low, band, soft, done float64
	length := float64(samples(n.Seconds))
	gain, keep := 1.0, math.Pow(0.01, 1/length)
	return func(block []float64) {
		pitch := min(n.From*math.Pow(n.To/n.From, done/length), 6000)
		turn, damping := 2*math.Sin(math.Pi*pitch/float64(Rate)), 1/max(n.Focus, 0.7)
		// A narrow band lets less through, so this keeps all about as loud.
		level := 0.6 * math.Sqrt(damping/turn)
		for i := range block {
			low += turn * band
			band += turn * (float64(int64(random.Uint64()))/math.MaxInt64 - low - damping*band)
			soft += min(2*turn, 1) * (band - soft)
			block[i] = soft * level * gain
			gain *= keep
		}
		done += float64(len(block))
	}
}

// Chirp is a pure note that slides, swelling and fading as it goes: a bird, a cricket, a creak.
type Chirp struct{ From, To, Seconds float64 }

func (c Chirp) seconds() float64 { return c.Seconds }

func (c Chirp) start() generator {
	var phase, done float64
	step := 1 / float64(samples(c.Seconds))
	return func(block []float64) {
		for i := range block {
			phase += 2 * math.Pi * (c.From + (c.To-c.From)*done) / float64(Rate)
			block[i] = math.Sin(phase) * 4 * done * (1 - done)
			done += step
		}
	}
}
