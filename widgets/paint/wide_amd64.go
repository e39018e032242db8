//go:build !purego

package paint

import "golang.org/x/sys/cpu"

// These loops take eight pixels at a time, where the processor has AVX2. Those that return a count
// leave the rest of the pixels to the plain Go that calls them.

var hasWide = cpu.X86.HasAVX2

const widePixels = 8

// wideCount is how many of some pixels can be taken in eights.
func wideCount(pixels []uint32) int {
	if !hasWide {
		return 0
	}
	return len(pixels) &^ (widePixels - 1)
}

func fillSpansWide(pixels []uint32, inks []ink, from, to, fromStep, toStep fixed) (done bool) {
	if !hasWide || len(inks) == 0 {
		return false
	}
	// The ends move evenly, so if the first span and the last are within the pixels, all are.
	rows := fixed(len(inks) - 1)
	_ = pixels[from>>fracBits : to>>fracBits : len(pixels)]
	_ = pixels[(from+rows*fromStep)>>fracBits : (to+rows*toStep)>>fracBits : len(pixels)]
	fillSpansAVX2(pixels, inks, from, to, fromStep, toStep)
	return true
}

func tintWide(pixels []uint32, colour ink) (done int) {
	if done = wideCount(pixels); done > 0 {
		tintAVX2(pixels[:done], colour.pixel())
	}
	return done
}

func blendWide(pixels, source []uint32) (done int) {
	if done = wideCount(pixels); done > 0 {
		blendAVX2(pixels[:done], source[:done])
	}
	return done
}

// glowWide takes the first pixel's place and the step to the next in shares of the glow's radii.
func glowWide(pixels []uint32, colour ink, x, y, step float32) (done int) {
	if done = wideCount(pixels); done > 0 {
		glowAVX2(pixels[:done], colour.pixel(), x, y*y, step)
	}
	return done
}

//go:noescape
func fillSpansAVX2(pixels []uint32, inks []ink, from, to, fromStep, toStep fixed)

//go:noescape
func tintAVX2(pixels []uint32, colour uint32)

//go:noescape
func blendAVX2(pixels, source []uint32)

//go:noescape
func glowAVX2(pixels []uint32, colour uint32, x, ySquared, step float32)
