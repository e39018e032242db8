package stage

import "slices"

// Listener is told what a running beat does.
type Listener interface {
	// NextBeat builds a beat whose turn has come, or reports that it must wait.
	NextBeat(name string) (beat Beat, ready bool)
	// BeatBegan reports that a beat has taken the camera.
	BeatBegan(name string)
	// BeatCut reports a skip, before the cues that survive it are fired.
	BeatCut()
	// Perform carries out a cue. early is true when a skip fires it ahead of its time.
	Perform(act Act, early bool)
	// BeatEnded reports that the camera is given back.
	BeatEnded()
}

// Runner plays one beat at a time.
type Runner struct {
	listener Listener
	beat     Beat
	running  bool
	elapsed  float64
	nextCue  int
	waiting  []string
}

// NewRunner returns an idle runner.
func NewRunner(listener Listener) *Runner { return &Runner{listener: listener} }

// Running reports whether a beat has the camera.
func (r *Runner) Running() bool { return r.running }

// Queue has a beat wait its turn, unless it is already playing or waiting.
// It is built when its turn comes, from the world as it is then.
func (r *Runner) Queue(name string) {
	playing := r.running && r.beat.Name == name
	if !playing && !slices.Contains(r.waiting, name) {
		r.waiting = append(r.waiting, name)
	}
}

// Interrupt starts a beat that cannot wait, such as an ending. The one that is running ends as
// if skipped, and those that are waiting are dropped.
func (r *Runner) Interrupt(beat Beat) {
	r.Clear()
	r.begin(beat)
}

// Clear cuts the running beat and drops those that are waiting.
func (r *Runner) Clear() {
	r.Finish()
	r.waiting = nil
}

func (r *Runner) begin(beat Beat) {
	r.beat = beat
	r.running = true
	r.elapsed = 0
	r.nextCue = 0
	r.listener.BeatBegan(beat.Name)
	r.Advance(0)
}

// Advance fires the cues that fall due, or starts the next beat.
func (r *Runner) Advance(seconds float64) {
	if !r.running {
		r.beginNext()
		return
	}
	r.elapsed += seconds
	over := r.elapsed >= r.beat.Duration
	for r.nextCue < len(r.beat.Cues) && (over || r.beat.Cues[r.nextCue].At <= r.elapsed) {
		cue := r.beat.Cues[r.nextCue]
		r.nextCue++
		r.listener.Perform(cue.Act, false)
	}
	if over {
		r.end()
	}
}

func (r *Runner) beginNext() {
	if len(r.waiting) == 0 {
		return
	}
	if beat, ready := r.listener.NextBeat(r.waiting[0]); ready {
		r.waiting = r.waiting[1:]
		r.begin(beat)
	}
}

// Skip cuts the beat at the player's wish, if it allows that.
func (r *Runner) Skip() {
	if r.beat.Skippable {
		r.Finish()
	}
}

// Finish ends the beat now, leaving the game exactly as watching it would.
func (r *Runner) Finish() {
	if !r.running {
		return
	}
	r.listener.BeatCut()
	for _, cue := range r.beat.Cues[r.nextCue:] {
		if cue.Act.survivesSkip() {
			r.listener.Perform(cue.Act, true)
		}
	}
	r.end()
}

func (r *Runner) end() {
	r.running = false
	r.listener.BeatEnded()
}
