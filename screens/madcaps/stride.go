package madcaps

import (
	"math"
	"strconv"

	"firstlight/widgets/art"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// gait is how the runner is moving. All but phase and swing run from 0 to 1.
type gait struct {
	// phase runs round once a stride, in radians.
	phase float32
	// effort is 0 at a stand, and tuck 1 at the top of a jump.
	effort, tuck, rush, tripped, offering float32
	// roll leans her to the right, swing is the censer's, and wind makes cloth stir at a stand. All are angles.
	roll, swing, wind float32
	flame             float32
}

// limbs names the parts on one side of her picture. side is -1 on the left and 1 on the right.
type limbs struct {
	side                                  float32
	thigh, shin, heel, sole, arm, forearm string
}

func limbsOn(name string, side float32) limbs {
	return limbs{side, name + "_thigh", name + "_shin", name + "_heel", name + "_sole", name + "_arm", name + "_forearm"}
}

func links(name string, count int) (names []string) {
	for link := range count {
		names = append(names, name+"_"+strconv.Itoa(link+1))
	}
	return names
}

var (
	left, right  = limbsOn("left", -1), limbsOn("right", 1)
	scarf, braid = links("scarf", 10), links("braid", 6)
)

func cos(angle float32) float32 { return scene.Sin(angle + math.Pi/2) }

// shortened is a bone that is seen at a share of its length.
func shortened(part string, turn, share float32) art.Move {
	return art.Move{Part: part, Turn: turn, Stretch: paint.Point{Y: share}}
}

// pose adds her moves to a list.
func (g gait) pose(pose art.Pose) art.Pose {
	bounce := 0.03 * g.effort * (1 - g.tuck) * scene.Sin(2*g.phase)
	twist := 0.1 * g.effort * (1 - g.tuck) * scene.Sin(g.phase)
	pose = append(pose,
		art.Move{Part: "hips", Turn: g.roll + twist, Shift: paint.Point{Y: 0.2*g.tripped - bounce}},
		shortened("chest", 0.4*twist, 1-0.06*g.effort-0.12*g.rush-0.45*g.tripped),
		art.Move{Part: "head", Turn: -1.4 * twist, Shift: paint.Point{Y: 0.012*g.rush + 0.03*g.tripped}},
		art.Move{Part: "skirt", Turn: -twist, Stretch: paint.Point{X: 1 + 0.15*g.tuck, Y: 1 - 0.15*g.tuck - 2*bounce}})
	pose = g.poseLeg(g.poseLeg(pose, left), right)
	pose = g.poseArms(pose, g.roll+1.4*twist)
	pose = g.poseStreamer(pose, scarf, 1+0.3*g.rush-g.swing, 1+0.35*g.rush)
	return g.poseStreamer(pose, braid, -0.9-0.6*g.tuck-g.swing, 1)
}

// poseLeg swings a leg towards the camera and away, which shows as its bones' getting shorter.
func (g gait) poseLeg(pose art.Pose, l limbs) art.Pose {
	beat := g.phase + l.side*math.Pi/2
	forward := scene.Lerp(0.15+0.7*scene.Sin(beat), 0.45+0.6*l.side, g.tuck)*g.effort + 0.8*g.tripped
	fold := scene.Lerp(0.95+0.85*scene.Sin(beat+1.9), 1.3, g.tuck)*g.effort + 1.6*g.tripped
	// A knee that is raised goes out to the side, and its foot comes back under her.
	splay := -l.side * (0.05 + 0.06*g.effort + 0.75*max(forward, 0)*min(forward, 0.9))
	kick := scene.Smooth(fold-forward, 0.3, 1.1)
	return append(pose,
		shortened(l.thigh, splay, cos(0.9*forward)),
		shortened(l.shin, -1.3*splay, cos(forward-fold)),
		art.Move{Part: l.heel, Hidden: kick > 0.5},
		art.Move{Part: l.sole, Stretch: paint.Point{Y: kick}, Hidden: kick < 0.15})
}

// poseArms pumps the left, and holds the censer out with the right. lean is that of her shoulders.
func (g gait) poseArms(pose art.Pose, lean float32) art.Pose {
	pump := (0.5 + 0.5*scene.Sin(g.phase+math.Pi/2)) * g.effort
	flung := max(g.tuck, g.tripped)
	upper := scene.Lerp(0.2+0.35*g.effort+0.6*pump, 1.8, flung)
	fore := scene.Lerp(0.1+1.7*pump, 0.45, flung)

	held := scene.Lerp(-0.6-0.2*(g.effort-pump)-0.9*flung, -2.3, g.offering)
	wrist := scene.Lerp(-0.95+0.5*flung, -0.45, g.offering)
	hanging := -held - wrist - lean - 0.9*g.swing - 0.3*g.effort*scene.Sin(g.phase) - 0.3*g.rush
	flicker := scene.Sin(8*g.wind) * scene.Sin(3.1*g.wind)
	return append(pose,
		shortened(left.arm, upper, 1), shortened(left.forearm, fore, 1-0.25*g.effort),
		shortened(right.arm, held, 1), shortened(right.forearm, wrist, 0.9),
		art.Move{Part: "censer", Turn: hanging},
		art.Move{
			Part: "flame", Turn: 0.5*g.swing + 0.12*flicker, Hidden: g.flame == 0,
			Stretch: paint.Point{X: 0.5 + 0.5*g.flame, Y: g.flame * (1.15 + 0.12*flicker)},
		})
}

// poseStreamer sends a wave down some links. They hang at a stand, and fly out at an angle as she runs.
func (g gait) poseStreamer(pose art.Pose, links []string, flying, length float32) art.Pose {
	var before float32
	for i, link := range links {
		along := float32(i) / float32(len(links))
		wave := scene.Sin(g.phase-6.5*along)*(0.25+0.45*along)*g.effort + 0.08*scene.Sin(2*g.wind-5*along)
		heading := flying*(0.2+0.8*g.effort) + wave
		pose = append(pose, shortened(link, heading-before, length))
		before = heading
	}
	return pose
}
