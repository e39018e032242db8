package paint

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"
)

// MostKeptBytes is the most memory that one list's layers hold. A layer that does not fit is drawn afresh.
const MostKeptBytes = 48 << 20

const (
	// A layer is kept once it has been the same for this many frames.
	steadyFrames = 3
	// A tile is dropped once it has been neither in view nor near it for this many.
	unusedFrames = 15
	// At most this many parts of layers are painted in one go.
	mostJobs = 12
)

// Yield is called as tiles are painted, so that with one core a frame that falls due need not wait for
// them all. A platform on which that is not enough replaces it.
var Yield = runtime.Gosched

// sheet is a layer in one light.
type sheet struct {
	key   Key
	light int
}

type tileID struct {
	sheet
	column, row int
}

type storedTile struct {
	tile
	usedAt  int
	painted bool
}

// sighting is the run of frames in which a sheet has been drawn.
type sighting struct{ first, last int }

// store is a list's tiles. Only the list's own goroutine touches it, but for the jobs while they are being painted.
type store struct {
	frame     int
	tiles     map[tileID]storedTile
	sightings map[sheet]sighting
	// held counts the tiles that have pixels, and those that may be about to.
	held  int
	found []tile

	jobs    [mostJobs]job
	ordered int
	// started is set from when the jobs are handed over until they are collected, and finished once they can be.
	started  bool
	finished atomic.Bool
	working  sync.WaitGroup
	work     func()
}

// job is a block of tiles to paint.
type job struct {
	sheet sheet
	grid  image.Rectangle
	list  List
	// area is the part of the plane under the grid that is drawn on.
	area  image.Rectangle
	tiles []tile
}

func newStore() *store {
	s := &store{tiles: map[tileID]storedTile{}, sightings: map[sheet]sighting{}}
	var worker scanner
	// This is made once, because starting a new closure would allocate.
	s.work = func() {
		defer s.working.Done()
		for i := range s.ordered {
			s.jobs[i].paint(&worker)
		}
		s.finished.Store(true)
	}
	return s
}

func (s *store) nextFrame() {
	s.frame++
	if s.finished.Swap(false) {
		s.collect()
	}
	for id, t := range s.tiles {
		if t.painted && s.frame-t.usedAt > unusedFrames {
			s.drop(id)
		}
	}
	for sheet, seen := range s.sightings {
		if seen.last < s.frame-1 {
			delete(s.sightings, sheet)
		}
	}
}

func (s *store) drop(id tileID) {
	if pixels := s.tiles[id].pixels; pixels != nil {
		spareTiles.Put(pixels)
		s.held--
	}
	delete(s.tiles, id)
}

// isSteady notes that a sheet is in this frame, and reports whether it has been in enough before it.
func (s *store) isSteady(drawn sheet) bool {
	seen, known := s.sightings[drawn]
	if !known {
		seen.first = s.frame
	}
	seen.last = s.frame
	s.sightings[drawn] = seen
	return seen.last-seen.first+1 >= steadyFrames
}

// use returns a tile, and keeps it from being dropped.
func (s *store) use(id tileID) (t storedTile, found bool) {
	t, found = s.tiles[id]
	if found && t.usedAt != s.frame {
		t.usedAt = s.frame
		s.tiles[id] = t
	}
	return t, found
}

// ready returns a block of tiles, if all are painted. They are valid until the next call.
func (s *store) ready(of sheet, grid image.Rectangle) (tiles []tile, all bool) {
	s.found = s.found[:0]
	for row := grid.Min.Y; row < grid.Max.Y; row++ {
		for column := grid.Min.X; column < grid.Max.X; column++ {
			t, _ := s.use(tileID{of, column, row})
			if !t.painted {
				return nil, false
			}
			s.found = append(s.found, t.tile)
		}
	}
	return s.found, true
}

// order draws the shapes of whatever a block lacks, to be painted after the frame.
func (s *store) order(of sheet, grid, drawnOn image.Rectangle, draw func(*List)) {
	var missing image.Rectangle
	for row := grid.Min.Y; row < grid.Max.Y; row++ {
		for column := grid.Min.X; column < grid.Max.X; column++ {
			if _, found := s.use(tileID{of, column, row}); !found {
				missing = missing.Union(image.Rect(column, row, column+1, row+1))
			}
		}
	}
	count := missing.Dx() * missing.Dy()
	area := pixelsUnder(missing).Intersect(drawnOn)
	// The list starts at a tile's corner, so that each of its bands is a row of tiles.
	origin := pixelsUnder(missing).Min
	size := area.Max.Sub(origin)
	fits := (s.held+count)*tileBytes <= MostKeptBytes && max(size.X, size.Y) <= MaxSide
	if count == 0 || s.started || s.ordered == mostJobs || !fits {
		return
	}

	j := &s.jobs[s.ordered]
	j.sheet, j.grid, j.area = of, missing, area
	j.list.Reset(size.X, size.Y)
	j.list.drawLayer(origin.Mul(-1), draw)
	s.ordered++
	s.held += count
	for i := range count {
		id := j.id(i)
		if _, found := s.tiles[id]; !found {
			s.tiles[id] = storedTile{usedAt: s.frame}
		}
	}
}

// start hands the jobs to one goroutine. More would hold up the frames.
func (s *store) start() {
	if s.started || s.ordered == 0 {
		return
	}
	s.started = true
	s.working.Add(1)
	go s.work()
}

func (s *store) collect() {
	for i := range s.ordered {
		j := &s.jobs[i]
		for n, t := range j.tiles {
			s.drop(j.id(n))
			s.tiles[j.id(n)] = storedTile{tile: t, usedAt: s.frame, painted: true}
			if t.pixels == nil {
				s.held--
			}
		}
		clear(j.tiles)
	}
	s.ordered, s.started = 0, false
}

// id names a job's tiles, which are counted along each row in turn.
func (j *job) id(index int) tileID {
	return tileID{j.sheet, j.grid.Min.X + index%j.grid.Dx(), j.grid.Min.Y + index/j.grid.Dx()}
}

func (j *job) paint(s *scanner) {
	j.tiles = j.tiles[:0]
	origin := pixelsUnder(j.grid).Min
	for band := range j.grid.Dy() {
		s.paintAlone(&j.list, band)
		for column := range j.grid.Dx() {
			part := pixelsUnder(image.Rect(column, band, column+1, band+1))
			j.tiles = append(j.tiles, s.cutTile(part.Intersect(j.area.Sub(origin)), origin))
		}
		Yield()
	}
}
