package paint

import (
	"image"
	"sync"
)

// A tile is as high as a band, so that a layer is painted a row of tiles at a time.
const (
	tileWidth, tileHeight = 128, bandRows
	tileBytes             = tileWidth * tileHeight * pixelBytes
)

type tilePixels [tileHeight][tileWidth]uint32

var spareTiles = sync.Pool{New: func() any { return new(tilePixels) }}

// tile is a painted piece of a layer.
type tile struct {
	// pixels is nil if nothing was drawn there. Otherwise it starts with the first of drawn.
	pixels *tilePixels
	// drawn is the part of the plane in which the tile has any colour, and opaque is whether it all has.
	drawn  image.Rectangle
	opaque bool
}

// tilesOver returns the columns and rows of the tiles that hold some pixels of a plane.
func tilesOver(pixels image.Rectangle) image.Rectangle {
	// A shift rounds down on both sides of zero, as a division does not.
	const columnBits, rowBits = 7, 6
	return image.Rect(
		pixels.Min.X>>columnBits, pixels.Min.Y>>rowBits,
		(pixels.Max.X-1)>>columnBits+1, (pixels.Max.Y-1)>>rowBits+1)
}

// pixelsUnder is the reverse of tilesOver.
func pixelsUnder(grid image.Rectangle) image.Rectangle {
	return image.Rect(grid.Min.X*tileWidth, grid.Min.Y*tileHeight, grid.Max.X*tileWidth, grid.Max.Y*tileHeight)
}

// cutTile copies a part of a band, less any empty border. The band's list had its origin at a place on the plane.
func (s *scanner) cutTile(part image.Rectangle, origin image.Point) tile {
	var drawn image.Rectangle
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := s.row(y)
		from, to := part.Min.X, part.Max.X
		for from < to && row[from] == 0 {
			from++
		}
		for from < to && row[to-1] == 0 {
			to--
		}
		drawn = drawn.Union(image.Rect(from, y, to, y+1))
	}
	if drawn.Empty() {
		return tile{}
	}
	pixels := spareTiles.Get().(*tilePixels)
	all := ^uint32(0)
	for y := range drawn.Dy() {
		row := s.row(drawn.Min.Y + y)[drawn.Min.X:drawn.Max.X]
		copy(pixels[y][:], row)
		all &= sharedBits(row)
	}
	return tile{pixels: pixels, drawn: drawn.Add(origin), opaque: inkOf(all).opaque()}
}

func sharedBits(pixels []uint32) uint32 {
	all := ^pair(0)
	for _, both := range pairsOf(pixels) {
		all &= both
	}
	return uint32(all) & uint32(all>>32) & pixels[len(pixels)-1]
}

// tileCopy is a tile's pixels, and where the first of them goes in the frame.
type tileCopy struct {
	pixels *tilePixels
	at     image.Point
}

func (l *List) addCopy(t tile, at image.Point) {
	placed := t.drawn.Add(at)
	shown := placed.Intersect(image.Rect(0, 0, l.width, l.height))
	if shown.Empty() {
		return
	}
	touched := area{left: int16(shown.Min.X), top: int16(shown.Min.Y), right: int16(shown.Max.X), bottom: int16(shown.Max.Y)}
	l.addItem(copyItem, len(l.copies), touched, t.opaque)
	l.copies = append(l.copies, tileCopy{pixels: t.pixels, at: placed.Min})
}

func (s *scanner) copyTile(c *tileCopy, opaque bool, shown area) {
	for y := int(shown.top); y < int(shown.bottom); y++ {
		pixels := s.row(y)[shown.left:shown.right]
		source := c.pixels[y-c.at.Y][int(shown.left)-c.at.X:]
		if opaque {
			copy(pixels, source)
		} else {
			blend(pixels, source)
		}
	}
}
