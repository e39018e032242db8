package sound

import "math/rand/v2"

// Foley makes the layers of common sounds, each a little different so that none tires the ear.
type Foley struct{ *rand.Rand }

// Near returns a value within a share of the given one.
func (f Foley) Near(value, share float64) float64 { return value * (1 + share*(2*f.Float64()-1)) }

// Anywhere returns a pan.
func (f Foley) Anywhere() float64 { return 1.6*f.Float64() - 0.8 }

// Hiss returns a noise of its own.
func (f Foley) Hiss(from, to, focus, seconds float64) Noise {
	return Noise{From: f.Near(from, 0.08), To: f.Near(to, 0.08), Focus: focus, Seconds: seconds, Seed: f.Uint64()}
}

// Clatter is stones or shards that come down one after another, a step apart.
func (f Foley) Clatter(count int, pitch, level, step float64) (layers []Layer) {
	for i := range count {
		knockPitch := f.Near(pitch, 0.5)
		knockLevel := f.Near(level, 0.3)
		delay := f.Near(step*float64(i), 0.25)
		layers = append(layers, f.Knock(Stone, knockPitch, knockLevel, delay, f.Anywhere())...)
	}
	return layers
}

// Blast is one note of a horn.
func (Foley) Blast(note, seconds, level, pan float64) []Layer {
	return []Layer{{
		Source:  Tone{Pitch: Note(note), Partials: Horn, Seconds: seconds},
		Level:   level,
		Attack:  seconds / 12,
		Release: seconds * 0.3,
		Pan:     pan,
	}}
}

// Knock is stone or wood meeting something hard.
func (f Foley) Knock(of []Partial, pitch, level, delay, pan float64) []Layer {
	ringing := Tone{Pitch: f.Near(pitch, 0.06), Partials: of, Seconds: 0.1 + 28/pitch}
	return []Layer{
		{Source: ringing, Level: f.Near(level, 0.1), Delay: delay, Pan: pan},
		{Source: f.Hiss(pitch*4+600, pitch*2+300, 1.2, 0.07+8/pitch), Level: level * 0.45, Delay: delay, Pan: pan},
	}
}

// Ratchet is a pawl running over a wheel, and slowing.
func (f Foley) Ratchet(clicks int, seconds, level, pan float64) (layers []Layer) {
	for i := range clicks {
		t := float64(i) / float64(clicks)
		layers = append(layers, Layer{
			Source: Tone{Pitch: f.Near(760, 0.07), Partials: Wood, Seconds: 0.06},
			Level:  f.Near(level, 0.25),
			Delay:  seconds * t * (0.7 + 0.3*t),
			Pan:    pan,
		})
	}
	return layers
}

// Tune plays MIDI notes at even steps, each ringing for some seconds.
func (f Foley) Tune(on []Partial, seconds, level, step float64, notes ...float64) (layers []Layer) {
	for i, note := range notes {
		layers = append(layers, Layer{
			Source: Tone{Pitch: Note(note), Partials: on, Seconds: seconds},
			Level:  f.Near(level, 0.1),
			Delay:  step * float64(i),
			Pan:    f.Anywhere() / 3,
		})
	}
	return layers
}

// Wings is a flock going up.
func (f Foley) Wings(seconds, level float64) (layers []Layer) {
	for delay := 0.1; delay < seconds; delay += f.Near(0.06, 0.5) {
		layers = append(layers, Layer{
			Source: f.Hiss(1300, 700, 1.4, 0.12),
			Level:  level * (1 - delay/seconds),
			Delay:  delay,
			Attack: 0.02,
			Pan:    f.Anywhere(),
		})
	}
	return layers
}

// Birdsong is one bird's phrase.
func (f Foley) Birdsong(level, delay float64) (layers []Layer) {
	pitch := f.Near(3100, 0.2)
	pan := f.Anywhere()
	slide := f.Near(1, 0.3)
	for range 2 + f.IntN(4) {
		seconds := f.Near(0.08, 0.4)
		chirp := Chirp{From: pitch, To: pitch * slide, Seconds: seconds}
		layers = append(layers, Layer{Source: chirp, Level: level, Delay: delay, Pan: pan})
		pitch = f.Near(pitch, 0.12)
		delay = delay + seconds + f.Near(0.05, 0.5)
	}
	return layers
}

// Gull is one gull's cry: a long note, then a few short ones.
func (f Foley) Gull(level, delay float64) (layers []Layer) {
	pitch := f.Near(1500, 0.12)
	pan := f.Anywhere()
	seconds := 0.32
	for range 3 + f.IntN(2) {
		for harmonic := 1.0; harmonic <= 2; harmonic++ {
			chirp := Chirp{From: pitch * harmonic, To: pitch * harmonic * 0.72, Seconds: seconds}
			layers = append(layers, Layer{Source: chirp, Level: level / harmonic, Delay: delay, Pan: pan})
		}
		delay = delay + seconds + 0.05
		seconds = f.Near(0.13, 0.2)
	}
	return layers
}

// Tick is the focus ring moving.
func (f Foley) Tick() Effect {
	return Effect{Layers: []Layer{{Source: Tone{Pitch: f.Near(880, 0.02), Partials: Wood, Seconds: 0.07}, Level: 0.1}}}
}

// Chime rises for a choice and falls for going back.
func (f Foley) Chime(rising bool) Effect {
	first, second := Note(74), Note(81)
	if !rising {
		first, second = second, Note(69)
	}
	return Effect{Layers: []Layer{
		{Source: Tone{Pitch: first, Partials: Harp, Seconds: 0.3}, Level: f.Near(0.12, 0.1)},
		{Source: Tone{Pitch: second, Partials: Harp, Seconds: 0.5}, Level: 0.12, Delay: 0.06},
	}}
}

// Award is the flourish for a mark. It is higher for each that came before it.
func (f Foley) Award(before int) Effect {
	root := [...]float64{74, 79, 81}[before]
	return Effect{Layers: f.Tune(Harp, 0.9, 0.14, 0.055, root, root+4, root+7, root+12)}
}
