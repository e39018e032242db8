package paint

import "unsafe"

// pair is two pixels side by side.
type pair uint64

// pairsOf sees pixels as pairs, without any odd one at the end. A pair is aligned as a pixel is,
// which every processor that Fyne runs on allows.
func pairsOf(pixels []uint32) []pair {
	return unsafe.Slice((*pair)(unsafe.Pointer(unsafe.SliceData(pixels))), len(pixels)/2)
}

func (i ink) twice() pair { return pair(i.pixel()) * (1<<32 + 1) }

// under is what shows of the pixels through an ink.
func (p pair) under(source ink) pair {
	keep := pair(fullCoverage - source>>alphaShift)
	return (p&lanes)*keep>>8&lanes | (p>>8&lanes)*keep&^lanes
}

// plus adds eight pairs of bytes, each saturating.
func (p pair) plus(q pair) pair {
	const high = 0x8080_8080_8080_8080
	low := p&^high + q&^high
	either := p | q
	carry := (p&q | either&low) & high
	return low | either&high | (carry - carry>>7)
}

// tint paints any ink on whole pixels.
func tint(pixels []uint32, colour ink) {
	pixels = pixels[tintWide(pixels, colour):]
	pairs := pairsOf(pixels)
	source := colour.twice()
	for i, p := range pairs {
		pairs[i] = p.under(colour).plus(source)
	}
	if last := len(pixels) - 1; last&1 == 0 {
		pixels[last] = colour.over(pixels[last], fullCoverage)
	}
}

// blend paints a row of kept pixels, which is at least as long, on another.
func blend(pixels, source []uint32) {
	done := blendWide(pixels, source)
	pixels, source = pixels[done:], source[done:len(pixels)]
	// Most of a layer is either solid or empty.
	const bothOpaque = 0xff000000_ff000000
	pairs := pairsOf(pixels)
	for i, both := range pairsOf(source) {
		switch {
		case both&bothOpaque == bothOpaque:
			pairs[i] = both
		case both != 0:
			under := pairs[i]
			first, second := inkOf(uint32(both)), inkOf(uint32(both>>32))
			pairs[i] = pair(first.over(uint32(under), fullCoverage)) | pair(second.over(uint32(under>>32), fullCoverage))<<32
		}
	}
	if last := len(pixels) - 1; last&1 == 0 {
		pixels[last] = inkOf(source[last]).over(pixels[last], fullCoverage)
	}
}
