package paint

// ink is a premultiplied pixel with each channel in its own 16 bits,
// so that one multiplication scales all four.
type ink uint64

const (
	redShift   = 0
	blueShift  = 16
	greenShift = 32
	alphaShift = 48

	lanes     = 0x00ff_00ff_00ff_00ff
	laneOnes  = 0x0001_0001_0001_0001
	laneHalf  = 0x80 * laneOnes
	alphaLane = 0xff << alphaShift

	// fullCoverage is the coverage of a whole pixel.
	fullCoverage = 256
)

func inkOf(pixel uint32) ink { return (ink(pixel) | ink(pixel)<<24) & lanes }

func (i ink) pixel() uint32 { return uint32(i | i>>24) }

func (i ink) opaque() bool { return i&alphaLane == alphaLane }

// light is the ink without its opacity: painted over a pixel, it adds to it.
func (i ink) light() ink { return i &^ alphaLane }

func (i ink) isLight() bool { return i&alphaLane == 0 }

func (i ink) mix(other, amount ink) ink {
	return ((other-i)*amount + i*fullCoverage + laneHalf) >> 8 & lanes
}

func (i ink) scaled(coverage ink) ink { return (i*coverage + laneHalf) >> 8 & lanes }

// cover paints an opaque ink on part of a pixel.
func (i ink) cover(pixel uint32, coverage ink) uint32 {
	return inkOf(pixel).mix(i, coverage).pixel()
}

// over paints any ink on part of a pixel, saturating at white.
func (i ink) over(pixel uint32, coverage ink) uint32 {
	source := i.scaled(coverage)
	sum := source + (inkOf(pixel)*(fullCoverage-source>>alphaShift)>>8)&lanes
	return ((sum | (sum>>8&laneOnes)*0xff) & lanes).pixel()
}
