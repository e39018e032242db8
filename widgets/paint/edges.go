package paint

// These paint the pixels that a left side crosses, a row for each ink. A place is an index into
// the pixels with a fraction, and step takes it down a row.

// halfLevel is half of one level of coverage, as an area. Adding it makes a shift round.
const halfLevel = 0x80

// fineBits is the fraction that a coverage carries while it is stepped along a row.
const fineBits = 24

// roundedCoverage is the coverage of an area that is known to lie within one pixel.
func roundedCoverage(area fixed) ink { return ink(area+halfLevel) >> 8 }

func uprightEdge(pixels []uint32, inks []ink, place, step, mirror fixed) {
	for _, colour := range inks {
		pixel := &pixels[place>>fracBits^mirror]
		*pixel = colour.cover(*pixel, roundedCoverage(^place&fracMask))
		place += step
	}
}

// steepEdge crosses one pixel of a row, or two. Where it is one, the second write stands.
func steepEdge(pixels []uint32, inks []ink, r ramp, step, mirror fixed) {
	for _, colour := range inks {
		first := &pixels[r.low>>fracBits^mirror]
		last := &pixels[(r.low+r.width)>>fracBits^mirror]
		beyond := r.low&fracMask + r.width - onePixel
		// The mask is max(beyond, 0) without a branch.
		spill := wedge(beyond&^(beyond>>63), r.inverse)
		under := *first
		*last = colour.cover(*last, roundedCoverage(onePixel-spill))
		*first = colour.cover(under, roundedCoverage(r.width>>1-beyond+spill))
		r.low += step
	}
}

func shallowEdge(pixels []uint32, inks []ink, r ramp, step, mirror fixed) {
	for _, colour := range inks {
		first, last := r.low>>fracBits, (r.low+r.width)>>fracBits
		distance := onePixel - r.low&fracMask
		pixels[first^mirror] = colour.cover(pixels[first^mirror], roundedCoverage(wedge(distance, r.inverse)))
		uncovered := wedge((r.low+r.width)&fracMask, r.inverse)
		pixels[last^mirror] = colour.cover(pixels[last^mirror], roundedCoverage(onePixel-uncovered))
		// Between the ends the coverage rises evenly.
		coverage := (distance+onePixel/2)*r.inverse>>(fracBits-1) + 1<<(fineBits-1)
		coverRising(pixels, first+1, last, mirror, colour, coverage, 2*r.inverse)
		r.low += step
	}
}

func coverRising(pixels []uint32, from, to, mirror fixed, colour ink, coverage, rise fixed) {
	for ; from < to; from++ {
		pixel := &pixels[from^mirror]
		*pixel = colour.cover(*pixel, ink(coverage>>fineBits))
		coverage += rise
	}
}
