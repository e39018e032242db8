package paint

import "unsafe"

const pixelBytes = 4

// fill sets every pixel.
func fill(pixels []uint32, colour ink) {
	fillSpans(pixels, []ink{colour}, 0, fixed(len(pixels))<<fracBits, 0, 0)
}

// fillSpans fills a span for each ink, between two places that step down a row each time. Its
// stores may overlap, and go by pointer because slicing would take more instructions than storing.
func fillSpans(pixels []uint32, inks []ink, from, to, fromStep, toStep fixed) {
	if fillSpansWide(pixels, inks, from, to, fromStep, toStep) {
		return
	}
	for _, colour := range inks {
		start, end := from>>fracBits, to>>fracBits
		_ = pixels[start:end]
		n := int(end - start)
		first := unsafe.Add(unsafe.Pointer(unsafe.SliceData(pixels)), pixelBytes*start)
		both := colour.twice()
		switch {
		case n >= longSpan:
			fillLong(pixels[start:end], both)
		case n >= 16:
			last := unsafe.Add(first, pixelBytes*(n-16))
			for ; uintptr(first) < uintptr(last); first = unsafe.Add(first, pixelBytes*16) {
				fillSixteen(first, both)
			}
			fillSixteen(last, both)
		case n >= 4:
			// 11/32 is near enough a third, and cheaper.
			third := (n - 2) * 11 >> 5
			fillFour(first, both)
			fillFour(unsafe.Add(first, pixelBytes*third), both)
			fillFour(unsafe.Add(first, pixelBytes*(n-4-third)), both)
			fillFour(unsafe.Add(first, pixelBytes*(n-4)), both)
		case n > 0:
			// The first, the second if there is one, and the last.
			*(*uint32)(first) = uint32(both)
			*(*uint32)(unsafe.Add(first, n&2*(pixelBytes/2))) = uint32(both)
			*(*uint32)(unsafe.Add(first, pixelBytes*(n-1))) = uint32(both)
		}
		from, to = from+fromStep, to+toStep
	}
}

func fillFour(at unsafe.Pointer, both pair) {
	pairs := (*[2]pair)(at)
	pairs[0], pairs[1] = both, both
}

func fillSixteen(at unsafe.Pointer, both pair) {
	p := (*[8]pair)(at)
	p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7] = both, both, both, both, both, both, both, both
}

const longSpan = 200

// fillLong copies what is already filled, since copy has wider moves than the compiler will use.
func fillLong(pixels []uint32, both pair) {
	const firstRun = 64
	for i := range pairsOf(pixels[:firstRun]) {
		pairsOf(pixels)[i] = both
	}
	for done := firstRun; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}
