package paint

// These paint the pixels that a left side crosses, a row for each ink. A place is an index into
// the pixels with a fraction, and step takes it down a row.

func rounded(area fixed) ink { return ink(area+0x80) >> 8 }

func uprightEdge(pixels []uint32, inks []ink, place, step, mirror fixed) {
	for _, colour := range inks {
		pixel := &pixels[place>>fracBits^mirror]
		*pixel = colour.cover(*pixel, rounded(^place&fraction))
		place += step
	}
}

// steepEdge crosses one pixel of a row, or two. Where it is one, the second write stands.
func steepEdge(pixels []uint32, inks []ink, r ramp, step, mirror fixed) {
	for _, colour := range inks {
		first, last := &pixels[r.low>>fracBits^mirror], &pixels[(r.low+r.width)>>fracBits^mirror]
		beyond := r.low&fraction + r.width - one
		spill, under := wedge(beyond&^(beyond>>63), r.inverse), *first
		*last = colour.cover(*last, rounded(one-spill))
		*first = colour.cover(under, rounded(r.width>>1-beyond+spill))
		r.low += step
	}
}

func shallowEdge(pixels []uint32, inks []ink, r ramp, step, mirror fixed) {
	for _, colour := range inks {
		first, last, distance := r.low>>fracBits, (r.low+r.width)>>fracBits, one-r.low&fraction
		pixels[first^mirror] = colour.cover(pixels[first^mirror], rounded(wedge(distance, r.inverse)))
		pixels[last^mirror] = colour.cover(pixels[last^mirror], rounded(one-wedge((r.low+r.width)&fraction, r.inverse)))
		// Between the ends the coverage rises evenly.
		slide(pixels, first+1, last, mirror, colour, (distance+one/2)*r.inverse>>(fracBits-1)+1<<23, 2*r.inverse)
		r.low += step
	}
}

func slide(pixels []uint32, from, to, mirror fixed, colour ink, coverage, rise fixed) {
	for ; from < to; from++ {
		pixel := &pixels[from^mirror]
		*pixel = colour.cover(*pixel, ink(coverage>>24))
		coverage += rise
	}
}
