package paint

import (
	"hash/maphash"
	"image"
)

// Layer is a drawing that is worth keeping, on a plane of its own pixels.
type Layer struct {
	// Key stands for all that the drawing depends on, but for Light.
	Key Key
	// Light counts slow changes of colour, in steps too small to see. While a new step is being
	// painted, the one before it stands in.
	Light int
	// Area is the part of the plane that is drawn on.
	Area image.Rectangle
	// At is where the plane's origin lies in the frame. A layer scrolls by whole pixels, so that it
	// stays sharp and does not shimmer.
	At image.Point
}

// Key tells one drawing from another.
type Key uint64

var keySeed = maphash.MakeSeed()

// KeyOf returns the key of a value.
func KeyOf[T comparable](value T) Key { return Key(maphash.Comparable(keySeed, value)) }

// KeyWith returns the key of a value and another key together.
func KeyWith[T comparable](key Key, value T) Key { return KeyOf([2]Key{key, KeyOf(value)}) }

// lookAhead is how far beyond the frame a layer is painted, in pixels, to be ready when it scrolls.
const lookAhead = 256

// Keep adds a layer. Once it has stayed the same for a few frames it is painted into tiles on another
// goroutine, and from then on copied. Until then it is drawn afresh, so it is never late or out of date.
//
// draw adds the layer's shapes, in the plane's pixels, to the list that it is given. It may leave out
// what is beyond that list's [List.View]. It is called any number of times, all before Keep returns.
func (l *List) Keep(layer Layer, draw func(*List)) {
	if l.inLayer {
		l.drawLayer(layer.At, draw)
		return
	}
	inView := image.Rect(0, 0, l.width, l.height).Sub(layer.At).Intersect(layer.Area)
	if inView.Empty() {
		return
	}
	if l.store == nil {
		l.store = newStore()
	}
	if !l.copyLayer(&layer, inView) {
		l.drawLayer(layer.At, draw)
	}
	if l.store.isSteady(sheet{layer.Key, layer.Light}) {
		l.orderTiles(&layer, inView, draw)
	}
}

func (l *List) drawLayer(at image.Point, draw func(*List)) {
	shift, inLayer := l.shift, l.inLayer
	l.shift, l.inLayer = shift.Add(PointOf(at)), true
	defer func() { l.shift, l.inLayer = shift, inLayer }()
	draw(l)
}

// copyLayer uses tiles only if all of those in view are ready in one light, which leaves no seam.
func (l *List) copyLayer(layer *Layer, inView image.Rectangle) (copied bool) {
	grid := tilesOver(inView)
	for _, light := range [...]int{layer.Light, layer.Light - 1} {
		tiles, ready := l.store.ready(sheet{layer.Key, light}, grid)
		if !ready {
			continue
		}
		for _, t := range tiles {
			l.addCopy(t, layer.At)
		}
		return true
	}
	return false
}

// orderTiles asks for what is missing in view, and then in the margin on each side of it.
func (l *List) orderTiles(layer *Layer, inView image.Rectangle, draw func(*List)) {
	in := tilesOver(inView)
	out := tilesOver(inView.Inset(-lookAhead).Intersect(layer.Area))
	for _, grid := range [...]image.Rectangle{
		in,
		image.Rect(out.Min.X, in.Min.Y, in.Min.X, in.Max.Y),
		image.Rect(in.Max.X, in.Min.Y, out.Max.X, in.Max.Y),
		image.Rect(out.Min.X, out.Min.Y, out.Max.X, in.Min.Y),
		image.Rect(out.Min.X, in.Max.Y, out.Max.X, out.Max.Y),
	} {
		l.store.order(sheet{layer.Key, layer.Light}, grid, layer.Area, draw)
	}
}

// Settle waits until the tiles that have been asked for are painted. The next frame can use them.
func (l *List) Settle() {
	if l.store != nil {
		l.store.working.Wait()
	}
}

// KeptBytes is the memory that the list's layers hold, or are about to.
func (l *List) KeptBytes() int {
	if l.store == nil {
		return 0
	}
	return l.store.held * tileBytes
}
