package paint

// ink is a premultiplied pixel with each channel in its own 16 bits,
// so that one multiplication scales all four.
type ink uint64

const (
	redShift, blueShift, greenShift, alphaShift = 0, 16, 32, 48

	lanes     = 0x00ff_00ff_00ff_00ff
	laneOnes  = 0x0001_0001_0001_0001
	laneHalf  = 0x80 * laneOnes
	alphaLane = 0xff << alphaShift

	// full is the coverage of a whole pixel.
	full = 256
)

func inkOf(pixel uint32) ink { return (ink(pixel) | ink(pixel)<<24) & lanes }

func (i ink) pixel() uint32 { return uint32(i | i>>24) }

func (i ink) opaque() bool { return i&alphaLane == alphaLane }

// light is the ink without its opacity: painted over a pixel, it adds to it.
func (i ink) light() ink { return i &^ alphaLane }

func (i ink) isLight() bool { return i&alphaLane == 0 }

func (i ink) mix(other, amount ink) ink {
	return ((other-i)*amount + i*full + laneHalf) >> 8 & lanes
}

func (i ink) scaled(coverage ink) ink { return (i*coverage + laneHalf) >> 8 & lanes }

// cover paints an opaque ink on part of a pixel.
func (i ink) cover(pixel uint32, coverage ink) uint32 {
	return inkOf(pixel).mix(i, coverage).pixel()
}

// over paints any ink on part of a pixel, saturating at white.
func (i ink) over(pixel uint32, coverage ink) uint32 {
	source := i.scaled(coverage)
	sum := source + (inkOf(pixel)*(full-source>>alphaShift)>>8)&lanes
	return ((sum | (sum>>8&laneOnes)*0xff) & lanes).pixel()
}

// fill sets every pixel. Its array stores compile to vector moves, and the last may overlap.
func fill(pixels []uint32, value uint32) {
	n := len(pixels)
	switch {
	case n == 0:
	case n < 4:
		pixels[0], pixels[n/2], pixels[n-1] = value, value, value
	case n <= 16:
		four := [4]uint32{value, value, value, value}
		third := (n - 2) / 3
		*(*[4]uint32)(pixels) = four
		*(*[4]uint32)(pixels[third:]) = four
		*(*[4]uint32)(pixels[n-4-third:]) = four
		*(*[4]uint32)(pixels[n-4:]) = four
	case n >= 256:
		// copy has wider moves than the compiler will use.
		fill(pixels[:128], value)
		for done := 128; done < n; done *= 2 {
			copy(pixels[done:], pixels[:done])
		}
	default:
		four := [4]uint32{value, value, value, value}
		for rest := pixels; len(rest) > 16; rest = rest[16:] {
			fillSixteen(rest, four)
		}
		fillSixteen(pixels[n-16:], four)
	}
}

func fillSixteen(pixels []uint32, four [4]uint32) {
	_ = pixels[15]
	*(*[4]uint32)(pixels), *(*[4]uint32)(pixels[4:]) = four, four
	*(*[4]uint32)(pixels[8:]), *(*[4]uint32)(pixels[12:]) = four, four
}
