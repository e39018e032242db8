package screens

import (
	"firstlight/game/night"
	"firstlight/widgets"
)

// DawnRail shows how much of a night has gone, and the time that is left.
type DawnRail struct {
	*widgets.Rail
	night *night.Night
	ctx   *Context
}

// DawnReading is what a dawn rail puts into words.
type DawnReading struct {
	Seconds int
	Still   bool
}

// NewDawnRail returns a rail that is notched at first light, if the night has one, and at any other moments.
func NewDawnRail(style *widgets.Style, ctx *Context, n *night.Night, notches ...float32) DawnRail {
	if n.FirstLight > 0 {
		notches = append(notches, float32(n.FirstLight))
	}
	return DawnRail{Rail: widgets.NewRail(style, notches...), night: n, ctx: ctx}
}

// Read returns what there is to say now.
func (r DawnRail) Read() DawnReading {
	return DawnReading{Seconds: WholeSeconds(r.night.Left()), Still: r.ctx.Options.StillNight}
}

// Follow moves the knob.
func (r DawnRail) Follow() { r.SetValue(float32(r.night.Dawn())) }

// MarkBest points at when the best round reached the stage that comes next, if it ever did.
func (r DawnRail) MarkBest() {
	marker := float32(-1)
	if best, stage := r.ctx.Best.Splits, len(r.night.Splits); stage < len(best) {
		marker = float32(best[stage]) / float32(r.night.Length)
	}
	r.SetMarker(marker)
}

// Write captions the rail with a name and a reading.
func (r DawnRail) Write(name string, reading DawnReading) {
	words := &r.ctx.Words.Night
	if reading.Still {
		r.SetCaptions(name, words.Still)
		return
	}
	r.SetCaptions(name, words.ToSunrise.Fill(Blanks{"time": Minutes(r.night.Left())}))
}
