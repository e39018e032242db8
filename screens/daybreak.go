package screens

import (
	"math"

	"firstlight/game/stage"
	"firstlight/screens/sound"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// DaybreakDawn is the time of night at the shelf.
const DaybreakDawn = 0.78

// DaybreakMusic is the shelf's.
var DaybreakMusic = sound.Music{Chords: [][]float64{{38, 54, 57, 64}, {43, 55, 59, 66}}, Pulse: 0.48, Wind: 1}

// Daybreak is the world behind the shelf: range after range of hills, just before the sun.
type Daybreak struct {
	scene   scene.Scene
	ridges  []scene.Ridge
	station stage.Station
	now     float32
}

// Advance drifts the view.
func (d *Daybreak) Advance(seconds float32) { d.now += seconds }

// Forget is for when the colours have changed.
func (d *Daybreak) Forget() { d.scene.Forget() }

// Draw puts the sun in the middle of the window.
func (d *Daybreak) Draw(list *paint.List, look *Look, window scene.Window) {
	const ranges, eyeHeight = 7, 40
	for i := len(d.ridges); i < ranges; i++ {
		nearness := float32(math.Pow(0.66, float64(i)))
		d.ridges = append(d.ridges, scene.NewRidge(900*nearness, 34+44*nearness, i+3))
	}
	s := &d.scene
	d.station = stage.Station{
		Subject: scene.Vec{0, eyeHeight, 0}, Half: scene.Vec{1, 1, 0},
		Yaw: 4 * scene.Sin(d.now*0.05), Pitch: 3, FOV: 44,
	}
	BeginFrame(s, list, &d.station, window)
	air := look.Night.At(DaybreakDawn)
	air.Dawn = 1.02
	s.SetAir(air, 100)
	s.Sky(math.Pi, 0.1, d.now)

	far, near := air.Fog.Mix(air.Sky[3], 0.6), air.Sky[0].Scaled(0.8)
	for i, ridge := range d.ridges {
		t := float32(i) / (ranges - 1)
		peak := far.Mix(air.Fog.Scaled(0.8), scene.Ramp(t, 0, 0.4)).Mix(near, scene.Ramp(t, 0.3, 1))
		s.Ridge(ridge, peak, peak.Mix(air.Sky[3], 0.3*(1-t)).Mix(air.Fog, 0.3*t), true)
	}
}
