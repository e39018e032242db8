package sound

import "math"

// Partial is one frequency in a tone.
type Partial struct {
	// Ratio is to the tone's pitch, and Lasts is its share of the tone's length.
	Ratio, Level, Lasts float64
}

// Tone is something struck or plucked: partials that each die away.
type Tone struct {
	Pitch    float64
	Partials []Partial
	// Seconds is how long a partial that lasts in full takes to fall by 60 dB.
	Seconds float64
}

// Bell is a tuned church bell, whose pitch is the prime.
var Bell = []Partial{
	// The hum, the prime, the minor-third tierce, the quint and the nominal. No bell is quite
	// round, so the strong ones come in close pairs, which warble.
	{0.5, 0.20, 1}, {0.5016, 0.07, 0.9}, {1, 0.22, 0.62}, {1.0031, 0.08, 0.55},
	{1.189, 0.24, 0.48}, {1.498, 0.06, 0.34}, {2, 0.30, 0.34}, {2.0043, 0.10, 0.3},
	// The deciem, the undeciem, the superquint, the octave nominal and the clang above it.
	{2.51, 0.07, 0.19}, {2.67, 0.06, 0.17}, {3.01, 0.16, 0.16}, {4.17, 0.11, 0.1},
	{5.43, 0.07, 0.065}, {6.8, 0.045, 0.045}, {8.22, 0.03, 0.03}, {9.7, 0.02, 0.02},
}

// Other things to strike or pluck.
var (
	Handbell = []Partial{{1, 0.6, 1}, {2.004, 0.1, 0.5}, {3, 0.2, 0.3}, {5.2, 0.05, 0.1}}
	Stone    = []Partial{{1, 0.6, 1}, {1.62, 0.4, 0.7}, {2.9, 0.3, 0.45}, {4.7, 0.2, 0.3}}
	Wood     = []Partial{{1, 0.6, 1}, {2.57, 0.3, 0.6}, {4.2, 0.14, 0.35}}
	Glass    = []Partial{{1, 0.6, 1}, {1.002, 0.2, 0.9}, {2.32, 0.16, 0.45}, {4.25, 0.05, 0.2}}
	// A horn's partials outlast it, so that it holds its note.
	Horn = []Partial{{1, 0.5, 4}, {2, 0.35, 4}, {3.01, 0.22, 3}, {4, 0.12, 3}}
	Harp = []Partial{{1, 0.6, 1}, {2, 0.24, 0.6}, {3, 0.09, 0.35}, {4, 0.04, 0.2}}
)

func (t Tone) seconds() float64 { return t.Seconds }

// resonator is a decaying sine, kept going by its last two samples.
type resonator struct{ now, before, a, b float64 }

const (
	// Resonators are stepped four at a time, which a processor does almost as fast as one.
	bankSize = 4
	// A partial that turns farther than this in a sample is too high for the rate, and is left out.
	mostTurn = math.Pi * 0.9
)

func (t Tone) start() generator {
	banks := make([][bankSize]resonator, (len(t.Partials)+bankSize-1)/bankSize)
	for i, p := range t.Partials {
		turn := 2 * math.Pi * t.Pitch * p.Ratio / float64(Rate)
		if turn < mostTurn {
			decay := math.Pow(minus60dB, 1/(t.Seconds*p.Lasts*float64(Rate)))
			banks[i/bankSize][i%bankSize] = resonator{
				before: -p.Level * math.Sin(turn) / decay,
				a:      2 * decay * math.Cos(turn),
				b:      -decay * decay,
			}
		}
	}
	return func(block []float64) {
		clear(block)
		for i := range banks {
			addBank(&banks[i], block)
		}
	}
}

func addBank(bank *[bankSize]resonator, block []float64) {
	p, q, r, s := bank[0], bank[1], bank[2], bank[3]
	for i := range block {
		block[i] += p.now + q.now + r.now + s.now
		p.now, p.before = p.a*p.now+p.b*p.before, p.now
		q.now, q.before = q.a*q.now+q.b*q.before, q.now
		r.now, r.before = r.a*r.now+r.b*r.before, r.now
		s.now, s.before = s.a*s.now+s.b*s.before, s.now
	}
	for i, next := range [...]resonator{p, q, r, s} {
		// A spent partial is stopped before it reaches the tiny numbers that are slow to work with.
		if math.Abs(next.now)+math.Abs(next.before) < 1e-12 {
			next = resonator{}
		}
		bank[i] = next
	}
}
