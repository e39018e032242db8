package betocsin

import (
	rules "firstlight/game/betocsin"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

const (
	stoneLength = 0.78
	jointWidth  = 0.028
	// A course smaller than this on screen is drawn without its joints.
	jointPixels = 7
)

// drawTower draws the courses below the eye from the bottom up and those above it from the
// top down, so that each hides the level face of its neighbour.
func (v *view) drawTower(s *scene.Scene) {
	standing := len(v.round.Tower) - v.toppled
	atEye := min(max(int((s.Eye()[1]-plinthHeight)/courseHeight), 0), standing)
	for course := standing; course > atEye; course-- {
		if course != atEye+1 {
			v.drawStanding(s, course)
		}
	}
	v.drawPlinth(s)
	for course := 1; course <= min(atEye+1, standing); course++ {
		v.drawStanding(s, course)
	}
}

func (v *view) drawStanding(s *scene.Scene, course int) {
	place := courseAt(v.round.Tower[course-1], heightOf(course-1))
	if !s.Sees(place.Origin, 3) {
		return
	}
	colour := v.stoneOf(course)
	if since := v.Now - v.seatedAt; course == len(v.round.Tower) && v.perfect && since < 1 {
		t := scene.EaseOut(since, 0, 0.3)
		place.Origin = scene.Between(v.landed.Origin, place.Origin, t)
		place.X, place.Z = scene.Between(v.landed.X, place.X, t), scene.Between(v.landed.Z, place.Z, t)
		colour = colour.Mix(v.ctx.Look.Palette.Gold.Scaled(1.7), 0.55*scene.Ramp(since, 0.55, 0))
	}
	drawMasonry(s, place, course, colour)
}

// stoneOf bands the tower with brick, so that its height can be read at a glance.
func (v *view) stoneOf(course int) paint.Colour {
	if course%4 == 0 && course > 0 {
		return v.colours.Brick
	}
	return v.colours.Stone
}

// drawMasonry draws a course as dressed stones, whose joints break with those of the next.
func drawMasonry(s *scene.Scene, place scene.Place, course int, colour paint.Colour) {
	s.Solid(scene.Box, place, scene.Finish{Wall: colour, Roof: colour.Scaled(1.04), Foot: 0.1})
	if _, scale := s.Project(place.Origin); scale*place.Y.Len() < jointPixels {
		return
	}
	for side := range scene.Sides {
		wall, facing := s.Side(place, side)
		if !facing {
			continue
		}
		stone, joint := stoneLength/wall.Width(), jointWidth/wall.Width()
		mortar := wall.Lit(colour.Scaled(0.56), false)
		left := -stone * (0.15 + 0.5*float32((course+side)%2))
		for n := 0; left < 1; n++ {
			grain := scene.Noise(course*scene.Sides+side, n)
			right := left + stone*(0.9+0.25*grain)
			if tone := scene.Noise(n, course*scene.Sides+side); tone < 0.4 {
				wall.Patch(max(left, 0), 0, min(right, 1), 1, wall.Lit(colour.Scaled(0.8+0.25*tone), false))
			}
			if left > 2*joint && left < 1-2*joint {
				wall.Patch(left-joint/2, 0, left+joint/2, 1, mortar)
			}
			left = right
		}
		wall.Patch(0, 0, 1, jointWidth/place.Y.Len(), mortar)
	}
}

// drawHangingCourse draws the course on the crane and its shadow, which shows what would be kept.
func (v *view) drawHangingCourse(s *scene.Scene) {
	place, opacity, carried := v.hanging()
	if !carried {
		return
	}
	r := v.round
	if kept, _ := r.Top().Trim(rules.AxisOf(r.Course()), v.offset()); s.Eye()[1] > v.top()[1] {
		shadow := courseAt(kept, heightOf(len(r.Tower))).Corners(0)
		s.Face(v.colours.Iron.Faded(0.58), 0, shadow[:]...)
		if v.stoneOf(len(r.Tower)) == v.colours.Brick && kept[rules.AxisOf(r.Course())].Edge() > 0 {
			// On dark brick the shadow needs a chalk line to be read.
			s.Outline(shadow, 0.035, v.colours.Stone.Faded(0.7))
		}
	}
	drawMasonry(s, place, r.Course(), v.stoneOf(r.Course()).Faded(opacity))
	if r.Crane.Task == rules.Falling {
		// The slings slip from the stone and swing in under the hook.
		slack, hook := 1-0.85*scene.Smooth(v.taskDone(), 0, 1), v.tackle().hookAt()
		place = place.Part(0, 0, 0, slack, 1, slack)
		place.Origin = hook.Sub(scene.Rise(slingHeight + courseHeight))
	} else if r.Crane.Task == rules.Fetching && r.Course() > 1 {
		taut := scene.Smooth(v.taskDone(), 0, 0.7)
		place = place.Part(0, 0, 0, scene.Lerp(0.15, 1, taut), 1, scene.Lerp(0.15, 1, taut))
		place.Origin = scene.Between(v.tackle().hookAt().Sub(scene.Rise(slingHeight+courseHeight)), place.Origin, taut)
	}
	v.drawSlings(s, place)
}

// hanging returns where the crane's course is. A new one rises into view as it is fetched.
func (v *view) hanging() (place scene.Place, opacity float32, carried bool) {
	r := v.round
	if v.round.Built() || r.Cause == rules.Fell || v.spilled {
		return place, 0, false
	}
	gap, opacity := float32(hangGap), float32(1)
	switch t := v.taskDone(); {
	case r.Crane.Task == rules.Falling:
		gap *= 1 - t*t
	case r.Crane.Task == rules.Fetching && r.Course() > 1:
		gap, opacity = gap*scene.EaseOut(t, 0, 1), scene.Ramp(t, 0.05, 0.6)
	}
	return courseAt(r.Top().Shifted(rules.AxisOf(r.Course()), v.offset()), heightOf(len(r.Tower))+gap), opacity, true
}

// taskDone is how far a fall or a fetch has gone, from 0 to 1.
func (v *view) taskDone() float32 {
	seconds := v.round.Tuning.FetchTime
	if v.round.Crane.Task == rules.Falling {
		seconds = v.round.Tuning.FallTime
	}
	return scene.Ramp(float32(v.ctx.Lead.After(v.round.Crane.Age)), 0, float32(seconds))
}

// drawPlan outlines the tower that is still to be built, as a mason's drawing would.
func (v *view) drawPlan(s *scene.Scene) {
	if v.planned < 0.02 || v.round.Built() {
		return
	}
	r, chalk := v.round, v.colours.Stone.Mix(v.colours.Iron, scene.Ramp(v.Dawn, 0.8, 1)).Faded(0.6*v.planned)
	for course := r.Course(); course <= r.Tuning.Courses; course++ {
		place := courseAt(r.Top(), heightOf(course-1))
		for _, corner := range place.Corners(0.2) {
			s.Line(corner, corner.Add(scene.Rise(0.6*courseHeight)), 0.06, chalk)
		}
		if course%4 == 0 {
			s.Outline(place.Corners(1), 0.05, chalk.Faded(0.7))
		}
	}
	chamber := lozenge(centreOf(r.Top(), heightOf(r.Tuning.Courses)), belfryEdge, eavesHeight, belfryEdge)
	s.Outline(chamber.Corners(1), 0.05, chalk)
	for _, corner := range chamber.Corners(1) {
		s.Line(corner, corner.Sub(chamber.Y), 0.06, chalk)
		s.Line(corner, chamber.Origin.Add(scene.Rise(belfryHeight-1)), 0.06, chalk)
	}
	s.Solid(bellShape, lozenge(chamber.At(0, 0.35, 0), bellWidth, bellHeight, bellWidth), scene.Plain(chalk.Scaled(2).Faded(0.7)))
}
