package paint

// cell holds the change in coverage from the pixel on its left.
type cell int32

// crossOneCell adds an edge that stays within one pixel as it goes from low to high. Its height is
// negative if it takes coverage away.
func crossOneCell(cells []cell, low, high, height fixed) {
	covered := (onePixel - (low+high)>>1&fracMask) * height >> fracBits
	cells[0] += cell(covered)
	cells[1] += cell(height - covered)
}

// crossCells does the same for one that crosses all of the cells but the last.
func crossCells(cells []cell, low, high, height fixed) {
	inverse := inverseOf(high - low)
	distance := onePixel - low&fracMask
	coverage := wedge(distance, inverse) * height >> fracBits
	cells[0] += cell(coverage)
	// Between its ends the coverage rises evenly.
	rise := inverse * height >> (fracBits - 1)
	exact := (distance + onePixel/2) * rise >> fracBits
	// A level edge has none to speak of.
	for i := 1; i < len(cells)-2 && abs(height) > 1; i++ {
		cells[i] += cell(exact>>fracBits - coverage)
		coverage = exact >> fracBits
		exact += rise
	}
	covered := (onePixel - wedge(high&fracMask, inverse)) * height >> fracBits
	cells[len(cells)-2] += cell(covered - coverage)
	cells[len(cells)-1] += cell(height - covered)
}
