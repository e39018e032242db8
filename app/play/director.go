package play

import (
	"time"

	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens/prefs"
)

const (
	stepSeconds = 1.0 / game.StepsPerSecond
	// The camera takes this long to come back from a beat.
	returnSeconds = 0.7
)

// What a director has the shell do.
type (
	// LineChanged reports the line of the script that has started, or with no key that the last has stopped.
	LineChanged struct{ Key string }
	// Faded darkens the world, as a beat asks.
	Faded struct{ stage.Fade }
	// Unfaded lifts any fade.
	Unfaded struct{}
	// Cut reports a jump of the camera, which should be hidden.
	Cut struct{}
)

func (LineChanged) EventName() string { return "line" }
func (Faded) EventName() string       { return "fade" }
func (Unfaded) EventName() string     { return "unfade" }
func (Cut) EventName() string         { return "cut" }

// Director stages a session: its beats, its camera and its spoken lines.
type Director struct {
	Camera stage.Rig

	events   *game.Queue[game.Event]
	options  *prefs.Options
	view     *View
	runner   *stage.Runner
	dialogue stage.Dialogue
	// mayTakeCamera is set while the round is in play, and so can spare it for a queued beat.
	mayTakeCamera bool
	// cardCalled and released are set as the running beat makes those decisions.
	cardCalled, released bool
	// sinceBeat is the time since a beat gave the camera back.
	sinceBeat time.Duration
}

func (d *Director) openScript(events *game.Queue[game.Event], options *prefs.Options, script stage.Script) {
	d.events = events
	d.options = options
	d.runner = stage.NewRunner((*beatListener)(d))
	d.dialogue = stage.Dialogue{Script: script, OnChange: func(key string) { events.Push(LineChanged{key}) }}
	d.sinceBeat = time.Hour
}

// InBeat reports whether a beat has the camera.
func (d *Director) InBeat() bool { return d.runner.Running() }

// Staged reports whether a beat has the screen to itself.
func (d *Director) Staged() bool { return d.runner.Running() && !d.cardCalled }

// Stage queues a beat that no phase calls for.
func (d *Director) Stage(beat string) { d.runner.Queue(beat) }

// Say speaks a line after any that are waiting.
func (d *Director) Say(key string) { d.dialogue.Queue(key) }

// Hush cuts off the line being said, and drops any that wait.
func (d *Director) Hush() { d.dialogue.Clear() }

// Speaking reports whether a line is being said, or is still to be.
func (d *Director) Speaking() bool { return d.dialogue.Busy() }

// Line returns what is being said, or the zero line.
func (d *Director) Line() stage.Line { return d.dialogue.Line() }

// MoveCamera lets the camera follow the view, or go on with a beat's move.
func (d *Director) MoveCamera(seconds float64) {
	if !d.runner.Running() {
		d.Camera.Follow(d.view.Station())
	}
	d.Camera.Advance(seconds)
}

// stepBeat reports whether a beat had the camera at any time in it.
func (d *Director) stepBeat(mode game.Mode) (staged bool) {
	staged = d.runner.Running()
	d.mayTakeCamera = mode == game.Playing
	d.runner.Advance(stepSeconds)
	if mode != game.OnPause {
		d.dialogue.Advance(stepSeconds)
	}
	return staged || d.runner.Running()
}

// takeRelease reports whether a beat has released its phase since the last call.
func (d *Director) takeRelease() bool {
	released := d.released
	d.released = false
	return released
}

// clearBeats ends all that belongs to the round that is going.
func (d *Director) clearBeats() {
	d.runner.Clear()
	d.released = false
	d.dialogue.Clear()
}

// directView cuts to a new round, since it may be a whole stair or cliff away.
func (d *Director) directView(view *View) {
	if d.view != nil {
		d.events.Push(Cut{})
	}
	d.view = view
	d.Camera.Move(stage.Move{To: view.Station()})
}

// stagePhase plays the beat that a phase calls for, and reports whether there is one. It follows
// from the phase alone, so no phase can be left waiting on a beat that is not playing.
func (d *Director) stagePhase(flow *game.Flow) bool {
	name := flow.Phase.Name
	if flow.Cause != "" {
		name += "_" + string(flow.Cause)
	}
	d.runner.Clear()
	// A beat that was cut for this one may have asked to be released.
	d.released = false
	beat, found := d.view.Beat(name)
	if found {
		d.runner.Interrupt(beat)
	}
	return found
}

// fly moves the camera to a station or, with reduced motion, cuts to it.
func (d *Director) fly(move stage.Move) {
	if d.options.ReducedMotion {
		move.Seconds = 0
		if move.To != d.Camera.Destination() {
			d.events.Push(Cut{})
		}
	}
	d.Camera.Move(move)
}

// beatListener is the director as its runner sees it.
type beatListener Director

// NextBeat makes a queued beat wait until the player can spare the camera.
func (l *beatListener) NextBeat(name string) (stage.Beat, bool) {
	if !l.mayTakeCamera || !l.view.AtRest() {
		return stage.Beat{}, false
	}
	beat, _ := l.view.Beat(name)
	return beat, true
}

func (l *beatListener) BeatBegan(name string) {
	l.cardCalled = false
	l.events.Push(trace.BeatChanged{Name: name})
}

func (l *beatListener) BeatCut() { l.dialogue.Stop() }

func (l *beatListener) Perform(act stage.Act, early bool) {
	switch act := act.(type) {
	case stage.Move:
		(*Director)(l).fly(act)
	case stage.Fade:
		l.events.Push(Faded{act})
	case stage.Say:
		if early {
			l.dialogue.Queue(act.Key)
		} else {
			l.dialogue.Say(act.Key)
		}
	case stage.Sound:
		l.events.Push(act)
	case stage.Decision:
		l.decide(act)
	}
}

func (l *beatListener) decide(decision stage.Decision) {
	switch decision {
	case stage.Release:
		l.released = true
	case stage.ShowCard:
		l.cardCalled = true
	default:
		l.events.Push(decision)
	}
}

func (l *beatListener) BeatEnded() {
	l.sinceBeat = 0
	l.events.Push(Unfaded{})
	(*Director)(l).fly(stage.Move{To: l.view.Station(), Seconds: returnSeconds})
	l.events.Push(trace.BeatChanged{})
}
