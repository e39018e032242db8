package paint

// scanner paints the items of one band at a time. Each core has its own.
type scanner struct {
	// pixels are the band's, whose first row is the frame's row top.
	pixels     []uint32
	width, top int
	// own holds the band when there is no frame to paint it in.
	own []uint32

	// cells collects a row that has a polygon's corner in it; from and to bound the part in use.
	cells     []cell
	from, to  int
	inks      [bandRows]ink
	trapezoid trapezoid
	sweeper   sweeper
	hider     hider
}

func (s *scanner) row(y int) []uint32 { return s.pixels[(y-s.top)*s.width:][:s.width] }

func (s *scanner) paintBand(list *List, band int, pixels []uint32) {
	if len(s.cells) < list.width+1 {
		s.cells = make([]cell, list.width+1)
	}
	s.pixels, s.width, s.top = pixels, list.width, band*bandRows
	s.from, s.to = list.width, 0
	shown := s.hider.findShown(list, band)
	for i := len(shown) - 1; i >= 0; i-- {
		it, part := &list.items[shown[i].item], shown[i].area
		switch it.kind {
		case polygonItem:
			s.polygon(&list.polygons[it.index], list.edges, part)
		case outlineItem:
			s.outline(list, &list.outlines[it.index], int(it.area.left), int(it.area.right), part)
		case glowItem:
			s.glow(&list.glows[it.index], part)
		case copyItem:
			s.copyTile(&list.copies[it.index], it.opaque, part)
		}
	}
}

// paintAlone paints a band on nothing, in the scanner's own memory.
func (s *scanner) paintAlone(list *List, band int) {
	if size := bandRows * list.width; len(s.own) < size {
		s.own = make([]uint32, size)
	}
	pixels := s.own[:bandRows*list.width]
	clear(pixels)
	s.paintBand(list, band, pixels)
}
