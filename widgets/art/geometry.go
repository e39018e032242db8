package art

import (
	"cmp"
	"fmt"

	"firstlight/widgets/paint"
)

// pathData returns the outline of any kind of shape, written as a <path> would have it.
func (v *values) pathData(page paint.Box) (data string, isShape bool) {
	has := v.of.attributes
	across := func(name string) float32 { return v.length(has[name], page.Size().X) }
	down := func(name string) float32 { return v.length(has[name], page.Size().Y) }
	switch v.of.name {
	case "path":
		return has["d"], true
	case "polyline":
		return pointsData(has["points"], ""), true
	case "polygon":
		return pointsData(has["points"], "Z"), true
	case "line":
		return fmt.Sprint("M", across("x1"), down("y1"), across("x2"), down("y2")), true
	case "circle":
		return ellipseData(across("cx"), down("cy"), across("r"), across("r")), true
	case "ellipse":
		return ellipseData(across("cx"), down("cy"), across("rx"), down("ry")), true
	case "rect":
		corner := paint.Point{X: cmp.Or(across("rx"), down("ry")), Y: cmp.Or(down("ry"), across("rx"))}
		return rectData(across("x"), down("y"), across("width"), down("height"), corner), true
	}
	return "", false
}

func pointsData(points, end string) string {
	if points == "" {
		return ""
	}
	return "M" + points + end
}

func ellipseData(x, y, across, down float32) string {
	return rectData(x-across, y-down, 2*across, 2*down, paint.Point{X: across, Y: down})
}

func rectData(left, top, width, height float32, corner paint.Point) string {
	if width <= 0 || height <= 0 {
		return ""
	}
	x, y := min(max(corner.X, 0), width/2), min(max(corner.Y, 0), height/2)
	right, bottom := left+width, top+height
	round := fmt.Sprint("A", x, y, " 0 0 1 ")
	return fmt.Sprint("M", left+x, top,
		"H", right-x, round, right, top+y, "V", bottom-y, round, right-x, bottom,
		"H", left+x, round, left, bottom-y, "V", top+y, round, left+x, top, "Z")
}
