package helsinki

import (
	"math"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// sway is the clock at some rate, for things that move by themselves.
func (v *view) sway(rate float32) float32 {
	if v.ctx.Options.ReducedMotion {
		return 1
	}
	return 1 + v.now*rate
}

// shuttle returns the place of something that goes to and fro along a path.
func shuttle(path []spot, angle float32) spot {
	along := (0.5 + 0.499*scene.Sin(angle)) * float32(len(path)-1)
	return path[int(along)].towards(path[int(along)+1], along-float32(int(along)))
}

var (
	shipLane  = []spot{{19.6, 22.3}, {22.6, 23.6}, {23.4, 25.6}}
	ferryLane = []spot{{16.9, 23.9}, {17.6, 25.2}, {18.6, 25.7}}
	sailboats = []spot{{3.6, 17}, {13.4, 28}, {4.4, 25.6}, {23, 18.6}, {22.4, 7.5}, {-1.6, 17.4}}
)

func (v *view) drawTraffic(p pen) {
	size := scene.Lerp(1.4, 1, v.nearness(p))
	for i, line := range tramlines {
		v.tram(p.at(shuttle(line, v.sway(0.2)+2*float32(i)), size))
	}
	for i, mooring := range sailboats {
		v.sailboat(p.at(spot{mooring.x + 0.5*scene.Sin(v.sway(0.07)+float32(i)), mooring.y}, 0.5*size))
	}
	v.ship(p.at(shuttle(shipLane, v.sway(0.04)-1.4), 1.1*size), v.colours.Brick, 3)
	v.ship(p.at(shuttle(ferryLane, v.sway(0.11)), 0.45*size), v.colours.Ink, 1)
	for i := range 9 {
		circle := scene.Bearing(v.sway(0.25) + float32(i)*0.7).Mul(0.7 + scene.Noise(i, 1))
		gull, beat := p.at(spot{17 + circle[0], 21.6 + 0.6*circle[2]}, 0.11*size), 0.3*scene.Sin(v.sway(5)+float32(i))
		gull.path(v.colours.White, 0.22, []spot{{-1, -0.2 - beat}, {-0.45, -0.4}, {0, 0}, {0.45, -0.4}, {1, -0.2 - beat}})
	}
}

func (v *view) tram(p pen) {
	c := &v.colours
	p.path(c.Ink, 0.014, []spot{{0.05, -0.27}, {-0.04, -0.33}, {0.05, -0.39}})
	for _, x := range [...]float32{-0.24, 0.24} {
		p.disc(c.Ink, spot{x, -0.03}, 0.04)
	}
	p.plate(c.Brass.Mix(c.White, 0.35), spot{0, -0.165}, 0.37, 0.115, 0.035)
	p.plate(c.Tram, spot{0, -0.09}, 0.38, 0.052, 0.015)
	p.row(c.Ink.Mix(c.Glass, 0.3), 6, -0.29, 0.29, 0.085, 0.16, 0.24)
}

func (v *view) sailboat(p pen) {
	c := &v.colours
	p.polygon(c.White, spot{0.02, -0.2}, spot{0.45, -0.2}, spot{0.02, -1})
	p.polygon(c.Shore, spot{-0.04, -0.2}, spot{-0.04, -0.85}, spot{-0.38, -0.2})
	p.polygon(c.Spruce.Scaled(0.75), spot{-0.3, 0}, spot{0.35, 0}, spot{0.5, -0.15}, spot{-0.45, -0.15})
}

func (v *view) ship(p pen, hull paint.Colour, decks int) {
	c := &v.colours
	p.line(c.White.Faded(0.7), 0.05, spot{-1.05, 0}, spot{0.9, 0})
	top := 0.2 + 0.12*float32(decks)
	p.block(hull, -0.4, -0.2, top, top+0.16)
	for deck := range decks {
		foot, end := 0.2+0.12*float32(deck), 0.62-0.1*float32(deck)
		p.block(c.White, -0.7+0.05*float32(deck), end, foot, foot+0.125)
		p.row(c.Ink, 10, -0.56, end-0.1, 0.05, foot+0.04, foot+0.08)
	}
	p.polygon(hull, spot{-0.75, 0}, spot{0.7, 0}, spot{0.92, -0.22}, spot{-0.8, -0.22})
}

// A beat's decisions to start a party, and that it has lasted long enough.
const confetti, partyOver stage.Decision = "confetti", "party_over"

func (v *view) celebrate(event game.Event) {
	if event == confetti {
		v.partyAt = v.now
	}
}

// drawParty throws hearts and paper over the place of a wedding, a birth or the end.
func (v *view) drawParty(p pen) {
	const pieces, seconds = 70, 2.6
	for i := range pieces {
		t := (v.now - v.partyAt - 1.6*scene.Noise(i, 1)) / seconds
		if t <= 0 || t >= 1 {
			continue
		}
		throw := scene.Bearing(2 * math.Pi * scene.Noise(i, 2)).Mul((0.5 + 1.6*scene.Noise(i, 3)) * scene.EaseOut(t, 0, 1))
		piece := p.at(spot{v.party.x + throw[0], v.party.y - 0.5 + 0.8*throw[2] + 0.7*t*t}, 0.11*scene.Ramp(t, 1, 0.8))
		if i%3 > 0 {
			piece.regular(v.colours.Pawns[i%len(v.colours.Pawns)], spot{}, 0.55, 4, t*6)
			continue
		}
		red := v.colours.Pawns[0]
		piece.disc(red, spot{-0.45, -0.35}, 0.52)
		piece.disc(red, spot{0.45, -0.35}, 0.52)
		piece.polygon(red, spot{-0.88, -0.05}, spot{0, -0.35}, spot{0.88, -0.05}, spot{0, 0.95})
	}
}
