package paint

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"
)

// More cores than this cost more to wake than they save.
const maxCores = 4

// Painter paints lists into one reused image.
type Painter struct {
	// Cores limits how many cores share the bands. The default is up to four.
	Cores int
	// Clears starts each picture from nothing. A frame that paints its own background needs no such thing.
	Clears bool

	image      image.RGBA
	pixels     []uint32
	list       *List
	nextBand   atomic.Int32
	ownScanner scanner
	helpers    []func()
	helping    sync.WaitGroup
}

// Paint returns the picture, which is valid until the next call.
func (p *Painter) Paint(list *List) *image.RGBA {
	p.resize(list.width, list.height)
	if p.Clears {
		clear(p.pixels)
	}
	p.list = list
	p.nextBand.Store(0)

	cores := p.Cores
	if cores <= 0 {
		cores = min(runtime.GOMAXPROCS(0), maxCores)
	}
	for len(p.helpers) < cores-1 {
		p.helpers = append(p.helpers, p.newHelper())
	}
	p.helping.Add(cores - 1)
	for _, help := range p.helpers[:cores-1] {
		go help()
	}
	p.paintBands(&p.ownScanner)
	p.helping.Wait()
	if list.store != nil {
		list.store.start()
	}
	return &p.image
}

// newHelper is made once for each core, because starting a new closure would allocate.
func (p *Painter) newHelper() func() {
	var s scanner
	return func() {
		defer p.helping.Done()
		p.paintBands(&s)
	}
}

func (p *Painter) paintBands(s *scanner) {
	for {
		band := int(p.nextBand.Add(1)) - 1
		if band*bandRows >= p.list.height {
			return
		}
		s.paintBand(p.list, band, p.pixels[band*bandRows*p.list.width:])
	}
}

func (p *Painter) resize(width, height int) {
	if cap(p.pixels) < width*height {
		p.pixels = make([]uint32, width*height)
	}
	p.pixels = p.pixels[:width*height]
	// The image is the same memory seen as bytes. Every platform that Fyne runs on is little-endian.
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(p.pixels))), pixelBytes*len(p.pixels))
	p.image = image.RGBA{Pix: bytes, Stride: pixelBytes * width, Rect: image.Rect(0, 0, width, height)}
}
