package stage

// Audience is told what a running beat does.
type Audience interface {
	// BeatBegan reports that a beat has taken the camera.
	BeatBegan(name string)
	// Perform carries out a cue. skipped is true when it fires ahead of its time.
	Perform(act Act, skipped bool)
	// BeatEnded reports that the camera is given back.
	BeatEnded(skipped bool)
}

// Runner plays one beat at a time.
type Runner struct {
	audience Audience
	beat     Beat
	running  bool
	elapsed  float64
	nextCue  int
}

// NewRunner returns an idle runner.
func NewRunner(audience Audience) *Runner { return &Runner{audience: audience} }

// Running reports whether a beat has the camera.
func (r *Runner) Running() bool { return r.running }

// Play starts a beat. One that is already running ends as if skipped.
func (r *Runner) Play(beat Beat) {
	r.Cut()
	r.beat, r.running, r.elapsed, r.nextCue = beat, true, 0, 0
	r.audience.BeatBegan(beat.Name)
	r.Advance(0)
}

// Advance fires the cues that fall due.
func (r *Runner) Advance(seconds float64) {
	if !r.running {
		return
	}
	r.elapsed += seconds
	over := r.elapsed >= r.beat.Duration
	for ; r.nextCue < len(r.beat.Cues) && (over || r.beat.Cues[r.nextCue].At <= r.elapsed); r.nextCue++ {
		r.audience.Perform(r.beat.Cues[r.nextCue].Act, false)
	}
	if over {
		r.end(false)
	}
}

// Skip cuts the beat at the player's wish, if it allows that.
func (r *Runner) Skip() {
	if r.beat.Skippable {
		r.Cut()
	}
}

// Cut ends the beat now, leaving the game exactly as watching it would.
func (r *Runner) Cut() {
	if !r.running {
		return
	}
	for _, cue := range r.beat.Cues[r.nextCue:] {
		if cue.Act.survivesSkip() {
			r.audience.Perform(cue.Act, true)
		}
	}
	r.end(true)
}

func (r *Runner) end(skipped bool) {
	r.running = false
	r.audience.BeatEnded(skipped)
}
