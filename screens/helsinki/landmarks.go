package helsinki

import (
	"math"

	"firstlight/widgets/scene"
)

// Landmarks are drawn from the side, as on an old pictorial map, from north to south.
var landmarks = []struct {
	foot spot
	size float32
	draw func(*view, pen)
}{
	{spot{16.5, 6}, 0.9, (*view).greenhouse},
	{spot{9.8, 7.9}, 1, (*view).towers},
	{spot{19.25, 11.5}, 1.1, (*view).towers},
	{spot{12.45, 13.1}, 1.05, (*view).funfair},
	{spot{10.1, 13.2}, 1.05, (*view).stadium},
	{spot{7.5, 13.45}, 0.9, (*view).organPipes},
	{spot{15.15, 13.65}, 0.8, (*view).kallioChurch},
	{spot{1.7, 15.3}, 0.9, (*view).bonfire},
	{spot{11.5, 16.9}, 0.9, (*view).oodi},
	{spot{12.35, 18.75}, 1, (*view).station},
	{spot{14.3, 18.85}, 1.15, (*view).cathedral},
	{spot{18.05, 19.1}, 0.9, (*view).uspenski},
	{spot{21.5, 27.8}, 1.2, (*view).fortress},
}

func (v *view) drawLandmarks(p pen) {
	// They grow a little from far off, where they are what the city is known by.
	growth := scene.Lerp(1.3, 1, v.nearness(p))
	for _, mark := range landmarks {
		if p.sees(mark.foot, 3) {
			at := p.at(mark.foot, mark.size*growth)
			at.plate(v.colours.Granite, spot{0, 0.01}, 0.74, 0.06, 0.05)
			mark.draw(v, at)
		}
	}
}

func (v *view) cathedral(p pen) {
	c := &v.colours
	shade := c.White.Mix(c.Granite, 0.45)
	for step := range 3 {
		p.block(c.Granite.Scaled(0.8+0.08*float32(step)), -0.72+0.05*float32(step), 0.72-0.05*float32(step), 0.06*float32(step), 0.06*float32(step+1))
	}
	for _, x := range [...]float32{-0.38, 0.38} {
		p.block(shade, x-0.1, x+0.1, 0.6, 0.87)
		p.block(c.White, x-0.08, x+0.07, 0.6, 0.86)
		p.block(c.Ink, x-0.02, x+0.02, 0.72, 0.82)
		p.dome(c.Copper, x, 0.1, 0.87, 0.12)
		p.block(c.Brass, x-0.01, x+0.01, 0.98, 1.08)
	}
	p.block(shade, -0.21, 0.21, 0.6, 1.22)
	p.row(c.White, 5, -0.17, 0.17, 0.055, 0.8, 1.2)
	p.block(c.White, -0.23, 0.23, 1.18, 1.24)
	p.dome(c.Copper, 0, 0.22, 1.24, 0.27)
	p.block(c.Brass, -0.014, 0.014, 1.5, 1.74)
	p.block(c.Brass, -0.06, 0.06, 1.64, 1.667)

	p.block(shade, -0.58, 0.58, 0.18, 0.68)
	p.block(c.White, -0.56, 0.56, 0.18, 0.66)
	p.row(c.Ink.Mix(c.Glass, 0.4), 2, -0.45, 0.45, 0.06, 0.32, 0.54)
	p.block(shade.Scaled(0.8), -0.3, 0.3, 0.18, 0.6)
	p.row(c.White, 6, -0.28, 0.28, 0.055, 0.18, 0.6)
	p.gable(shade, -0.38, 0.38, 0.6, 0.84)
	p.gable(c.White, -0.3, 0.3, 0.625, 0.8)
}

func (v *view) uspenski(p pen) {
	c := &v.colours
	p.block(c.Brick, -0.42, 0.42, 0, 0.45)
	for _, spire := range [...][3]float32{{-0.33, 0.1, 0.52}, {0.33, 0.1, 0.52}, {0, 0.17, 0.72}} {
		x, half, top := spire[0], spire[1], spire[2]
		p.block(c.Brick.Scaled(0.92), x-half, x+half, 0.4, top)
		p.gable(c.Copper, x-half*1.2, x+half*1.2, top, top+half*2.6)
		p.disc(c.Brass, spot{x, -top - half*2.7}, half*0.42)
		p.block(c.Brass, x-0.01, x+0.01, top+half*3, top+half*4)
	}
	p.row(c.Ink, 5, -0.3, 0.3, 0.05, 0.14, 0.32)
}

func (v *view) station(p pen) {
	c := &v.colours
	granite := c.Granite.Mix(c.Brick, 0.3)
	p.block(granite.Scaled(0.9), 0.45, 0.67, 0, 0.98)
	p.dome(c.Copper, 0.56, 0.12, 0.98, 0.2)
	p.block(c.Copper, 0.55, 0.57, 1.15, 1.3)
	p.disc(c.White, spot{0.56, -0.85}, 0.075)
	p.path(c.Ink, 0.014, []spot{{0.56, -0.905}, {0.56, -0.85}, {0.6, -0.83}})
	p.block(granite, -0.7, 0.5, 0, 0.4)
	p.block(c.Copper, -0.72, 0.47, 0.4, 0.44)
	p.dome(c.Copper, -0.12, 0.3, 0.42, 0.3)
	p.dome(granite, -0.12, 0.26, 0.39, 0.28)
	p.block(c.Ink.Mix(c.Glass, 0.35), -0.29, 0.05, 0, 0.39)
	p.dome(c.Ink.Mix(c.Glass, 0.35), -0.12, 0.17, 0.385, 0.19)
	// The four stone men and their lamps.
	for _, x := range [...]float32{-0.58, -0.42, 0.18, 0.34} {
		p.block(granite.Scaled(0.72), x-0.04, x+0.04, 0, 0.3)
		p.disc(granite.Scaled(0.72), spot{x, -0.33}, 0.035)
		p.disc(c.White, spot{x, -0.2}, 0.042)
	}
}

func (v *view) oodi(p pen) {
	c := &v.colours
	const pieces = 12
	for i := range pieces {
		left, right := -0.72+1.44*float32(i)/pieces, -0.72+1.44*float32(i+1)/pieces
		wave := func(x float32) float32 { return 0.46 + 0.03*scene.Sin(x*8) }
		sweep := func(x float32) float32 { return 0.26 + 0.13*x*x + 0.05*x }
		p.lapped(c.Glass, 1<<1, spot{left, 0}, spot{right, 0}, spot{right, -wave(right)}, spot{left, -wave(left)})
		p.lapped(c.Spruce, 1<<1, spot{left, -0.12 + 0.23*left*left}, spot{right, -0.12 + 0.23*right*right}, spot{right, -sweep(right)}, spot{left, -sweep(left)})
		p.line(c.White, 0.05, spot{left, -wave(left)}, spot{right + 0.01, -wave(right)})
	}
}

func (v *view) funfair(p pen) {
	c := &v.colours
	hub, turn := spot{-0.25, -0.8}, v.sway(0.12)
	p.line(c.Ink, 0.035, spot{-0.5, 0}, hub)
	p.line(c.Ink, 0.035, spot{0, 0}, hub)
	const cars = 12
	rim := func(i int) spot {
		spoke := scene.Bearing(turn + 2*math.Pi*float32(i)/cars)
		return spot{hub.x + 0.5*spoke[0], hub.y + 0.5*spoke[2]}
	}
	for i := range cars {
		p.line(c.White, 0.02, hub, rim(i))
		p.line(c.Brick, 0.035, rim(i), rim(i+1))
	}
	for i := range cars {
		p.plate(c.Pawns[i%len(c.Pawns)], spot{rim(i).x, rim(i).y + 0.05}, 0.05, 0.045, 0.015)
	}
	p.disc(c.Brass, hub, 0.06)

	const posts = 11
	track := func(i int) spot {
		x := -0.1 + 0.85*float32(i)/posts
		return spot{x, -0.3 - 0.2*scene.Sin(x*9-0.9)}
	}
	for i := range posts {
		p.line(c.Spruce.Scaled(0.75), 0.02, track(i), spot{track(i).x, 0})
		p.line(c.Spruce.Scaled(0.6), 0.04, track(i), track(i+1))
	}
}

func (v *view) stadium(p pen) {
	c := &v.colours
	shade := c.White.Mix(c.Granite, 0.5)
	p.polygon(shade, spot{-0.3, 0}, spot{0.62, 0}, spot{0.72, -0.3}, spot{-0.4, -0.3})
	p.block(c.White, -0.42, 0.74, 0.26, 0.33)
	p.block(c.White, -0.35, 0.67, 0.11, 0.15)
	p.block(shade.Scaled(0.85), -0.58, -0.36, 0, 1.45)
	p.block(c.White, -0.57, -0.44, 0, 1.5)
	for floor := range 9 {
		p.block(c.White, -0.45, -0.34, 0.25+0.14*float32(floor), 0.3+0.14*float32(floor))
	}
}

func (v *view) organPipes(p pen) {
	for i := range 13 {
		x, rise := -0.42+0.07*float32(i), 0.1*scene.Sin(float32(i)*0.7)
		p.block(v.colours.Glass.Scaled(0.62+0.3*scene.Noise(i, 1)), x-0.028, x+0.028, 0.1+0.15*scene.Noise(i, 2)*float32(min(i%5, 1)), 0.55+rise+0.2*scene.Noise(i, 3))
	}
}

func (v *view) kallioChurch(p pen) {
	c := &v.colours
	p.block(c.Granite.Scaled(0.85), -0.36, 0.36, 0, 0.36)
	p.gable(c.Copper, -0.42, 0.42, 0.36, 0.58)
	p.block(c.Granite.Scaled(0.95), -0.16, 0.16, 0, 1.08)
	p.row(c.Ink, 3, -0.08, 0.08, 0.035, 0.8, 1)
	p.dome(c.Copper, 0, 0.14, 1.08, 0.2)
	p.block(c.Brass, -0.012, 0.012, 1.26, 1.44)
}

func (v *view) towers(p pen) {
	c := &v.colours
	for i, tower := range [...][2]float32{{-0.32, 0.95}, {0.02, 1.35}, {0.34, 1.1}} {
		x, top := tower[0], tower[1]
		p.polygon(c.Glass.Scaled(0.72+0.1*float32(i)), spot{x - 0.14, 0}, spot{x + 0.14, 0}, spot{x + 0.14, -top}, spot{x - 0.14, -top + 0.1})
		p.row(c.White, 3, x-0.07, x+0.07, 0.018, 0.06, top-0.16)
	}
}

func (v *view) greenhouse(p pen) {
	c := &v.colours
	p.block(c.Glass, -0.55, 0.55, 0, 0.26)
	p.dome(c.Glass, 0, 0.28, 0.25, 0.36)
	p.disc(c.Tree, spot{0, -0.25}, 0.16)
	p.row(c.White, 9, -0.55, 0.55, 0.025, 0, 0.27)
	p.block(c.White, -0.57, 0.57, 0.25, 0.28)
}

func (v *view) bonfire(p pen) {
	c, flicker := &v.colours, 0.05*scene.Sin(v.sway(7))
	p.block(c.Brick, -0.55, -0.05, 0, 0.28)
	p.gable(c.Ink.Mix(c.Granite, 0.4), -0.62, 0.02, 0.28, 0.52)
	p.row(c.White, 2, -0.42, -0.18, 0.09, 0.1, 0.2)
	p.gable(c.Brick, 0.14, 0.58, 0.04, 0.62+flicker)
	p.gable(c.Brass, 0.24, 0.48, 0.04, 0.38-flicker)
	p.block(c.Spruce.Scaled(0.6), 0.1, 0.62, 0, 0.06)
}

func (v *view) fortress(p pen) {
	c := &v.colours
	p.block(c.White, 0.18, 0.4, 0.2, 0.82)
	p.dome(c.Copper.Scaled(0.7), 0.29, 0.12, 0.82, 0.14)
	p.block(c.Brass, 0.26, 0.32, 0.95, 1.03)
	p.block(c.Ink, 0.27, 0.31, 0.6, 0.74)
	p.block(c.Ink, -0.46, -0.445, 0.3, 0.85)
	p.block(c.White, -0.445, -0.15, 0.66, 0.85)
	p.block(c.Sea.Scaled(0.6), -0.445, -0.15, 0.73, 0.78)
	p.block(c.Sea.Scaled(0.6), -0.37, -0.32, 0.66, 0.85)
	p.polygon(c.Granite.Scaled(0.8), spot{-0.78, 0}, spot{0.78, 0}, spot{0.68, -0.32}, spot{-0.68, -0.32})
	p.block(c.Tree, -0.69, 0.69, 0.31, 0.37)
	p.row(c.Ink, 6, -0.55, 0.55, 0.06, 0.19, 0.24)
	p.dome(c.Ink, 0, 0.09, 0, 0.19)
}
