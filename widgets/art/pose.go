package art

import (
	"cmp"

	"firstlight/widgets/paint"
)

// Pose moves some of a picture's parts. A part takes those within it along. A name that the
// picture lacks is passed over, so a player's picture needs only the parts that it wants to move.
type Pose []Move

// Move stretches a part about its joint, then turns it, then shifts it.
type Move struct {
	Part string
	// Stretch is along the page's axes, and either that is 0 counts as 1. It moves the joints of the
	// parts within, and leaves their shapes alone, so a foreshortened arm keeps a whole hand.
	Stretch paint.Point
	// Turn is clockwise, in radians.
	Turn float32
	// Shift is in heights of the page, so that it suits a picture of any size.
	Shift  paint.Point
	Hidden bool
}

// placedPart is where a part's points on the page go.
type placedPart struct {
	at, unstretched paint.Transform
	hidden          bool
}

type placedParts [mostParts]placedPart

func (p *Picture) place(parts *placedParts, at paint.Transform, pose Pose) {
	parts[0] = placedPart{at: at, unstretched: at}
	for i := 1; i < len(p.parts); i++ {
		part, outer := &p.parts[i], &parts[p.parts[i].parent]
		carried := outer.at.Apply(part.joint).Sub(outer.unstretched.Apply(part.joint))
		held := outer.unstretched.Then(paint.Shift(carried))
		parts[i] = placedPart{at: held, unstretched: held, hidden: outer.hidden}
		for _, move := range pose {
			if move.Part != part.name {
				continue
			}
			turned := paint.Turn(move.Turn).About(part.joint).Then(paint.Shift(move.Shift.Times(p.Page.Size().Y))).Then(held)
			stretch := paint.Scale(cmp.Or(move.Stretch.X, 1), cmp.Or(move.Stretch.Y, 1)).About(part.joint)
			parts[i] = placedPart{at: stretch.Then(turned), unstretched: turned, hidden: outer.hidden || move.Hidden}
		}
	}
}

// Joint returns where on the page a pose takes a part's joint. For a part that the picture lacks, it is the foot.
func (p *Picture) Joint(name string, pose Pose) paint.Point {
	var parts placedParts
	p.place(&parts, paint.Identity, pose)
	for i := 1; i < len(p.parts); i++ {
		if p.parts[i].name == name {
			return parts[i].at.Apply(p.parts[i].joint)
		}
	}
	return p.Foot
}
