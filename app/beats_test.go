package app_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// rehearsal is one beat of one game, and what its view made of it.
type rehearsal struct {
	*testing.T
	config app.Config
	script stage.Script
	beat   stage.Beat
	// decisions are the game's own that reached its view.
	decisions []game.Event
}

func (r *rehearsal) watch(view *screens.View, _ *screens.Commands) {
	plain := *view
	view.Beat = func(name string) (stage.Beat, bool) {
		beat, found := plain.Beat(name)
		if beat.Name == r.config.Rehearse {
			r.beat = beat
		}
		return beat, found
	}
	view.React = func(event game.Event) {
		if _, is := event.(stage.Decision); is {
			r.decisions = append(r.decisions, event)
		}
		plain.React(event)
	}
}

// everyBeat runs a test on each beat of each game of the catalogue.
func everyBeat(t *testing.T, test func(*rehearsal)) {
	for _, entry := range games {
		loaded := load(t, entry)
		for _, beat := range loaded.Rehearsals {
			t.Run(entry.ID+"/"+beat.Beat, func(t *testing.T) {
				r := &rehearsal{T: t, config: configFor(entry.ID, 3, desktop), script: loaded.Script}
				r.config.Rehearse = beat.Beat
				r.config.Catalogue = altered(entry.ID, loaded, r.watch)
				test(r)
			})
		}
	}
}

func running(d *headless.Driver) bool { return headless.Last[trace.BeatChanged](d).Name != "" }

func (r *rehearsal) enter(d *headless.Driver) *headless.Driver {
	r.Helper()
	r.decisions = nil
	if !d.Until(time.Second, func() bool { return headless.Last[trace.BeatChanged](d).Name == r.config.Rehearse }) {
		r.Fatal("the beat never began")
	}
	return d
}

func (r *rehearsal) begin() *headless.Driver { return r.enter(start(r.T, r.config)) }

// outcome runs to the beat's end, a step at a time, and describes the game as the beat leaves it.
func (r *rehearsal) outcome(d *headless.Driver) string {
	const step = time.Second / game.StepsPerSecond
	for d.Tick(0); running(d) || d.Phase().Mode == game.Staging; {
		d.Tick(step)
	}
	// What is left of a time-out means nothing once its phase is over.
	d.Round().Phases().Timeout = 0
	state, err := json.Marshal(d.Round())
	if err != nil {
		r.Fatal(err)
	}
	return fmt.Sprintf("%s\ncard %q, decisions %v, phases %v", state, card(d), r.decisions, headless.Heard[trace.PhaseEntered](d))
}

func saidCount(d *headless.Driver, key string) (count int) {
	for _, said := range headless.Heard[trace.Said](d) {
		if said.Key == key {
			count++
		}
	}
	return count
}

func TestEveryBeatCanBeRehearsedInAStillNight(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		r.config.Data = r.TempDir()
		write(r.T, `{"version": 1, "data": {"stillNight": true}}`, r.config.Data, "options.json")
		if d := r.begin(); !d.Options().StillNight {
			r.Error("the night is not still")
		}
	})
}

func TestSkippingAtAnyMomentLeavesTheGameAsWatchingDoes(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		want := r.outcome(r.begin())
		for at := 0.0; at < r.beat.Duration-0.05; at += 0.19 * float64(counted(3, 1)) {
			d := r.begin()
			d.Wait(time.Duration(at * float64(time.Second)))
			saidBefore, ending := slices.Clone(headless.Heard[trace.Said](d)), d.Phase().Mode == game.Over
			d.Hold(fyne.KeyEscape)
			d.Tick(0)
			if running(d) && (!ending || at > 0.5) {
				r.Fatalf("at %.2f s it was not skipped", at)
			}
			if got := r.outcome(d); got != want {
				r.Fatalf("skipped at %.2f s:\n%s\nwatched:\n%s", at, got, want)
			}

			if !d.Until(time.Minute, func() bool { return d.Quit }) {
				r.Fatal("the rehearsal never ended")
			}
			for _, cue := range r.beat.Cues {
				say, is := cue.Act.(stage.Say)
				begun := slices.ContainsFunc(saidBefore, func(s trace.Said) bool { return s.Key == say.Key })
				if once := say.Kept || begun || ending && at <= 0.5; is && (saidCount(d, say.Key) == 1) != once || saidCount(d, say.Key) > 1 {
					r.Errorf("skipped at %.2f s, %s was said %d times", at, say.Key, saidCount(d, say.Key))
				}
			}
		}
	})
}

func TestEveryDeviceSkipsEveryBeatAndCutsItsLine(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		bank := pads{0: {}}
		r.config.Pads = bank.read
		for device, skip := range map[string]func(*headless.Driver){
			"keyboard": func(d *headless.Driver) { d.Tap(fyne.KeyReturn) },
			"pad":      func(d *headless.Driver) { bank.tap(d, 0, screens.PadSouth) },
			"mouse":    func(d *headless.Driver) { d.Click(fyne.NewPos(600, 300)) },
			"touch":    func(d *headless.Driver) { d.Touch(fyne.NewPos(1250, 30)) },
		} {
			d := r.begin()
			d.Until(time.Minute, func() bool { return len(headless.Heard[trace.Said](d)) > 0 || !running(d) })
			d.Wait(600 * time.Millisecond)
			line := r.script[headless.Last[trace.Said](d).Key]
			if skip(d); running(d) || line.Text != "" && shows(d, line.Text) {
				r.Errorf("%s: running=%v, with %s", device, running(d), labels(d))
			}
		}
	})
}

// aspects are 9:19.5, 3:4, 16:9, 19.5:9 and 21:9.
var aspects = []fyne.Size{{Width: 360, Height: 780}, {Width: 768, Height: 1024}, {Width: 1280, Height: 720}, {Width: 702, Height: 324}, {Width: 2520, Height: 1080}}

func TestEverySubjectIsInFrameInsideTheLetterbox(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		r.begin()
		moves := 0
		for _, cue := range r.beat.Cues {
			move, is := cue.Act.(stage.Move)
			if !is {
				continue
			}
			moves++
			// One shell is resized through every shape, in mid-beat and with no tick between.
			d := start(r.T, r.config)
			change(d, func(o *prefs.Options) { o.ReducedMotion = true })
			r.enter(d).Wait(time.Duration(cue.At*float64(time.Second)) + headless.Frame)
			for _, size := range aspects {
				d.Window().Resize(size)
				shot, window := d.Shot()
				var list paint.List
				var s scene.Scene
				list.Reset(int(size.Width), int(size.Height))
				s.Begin(&list, scene.Camera{Eye: shot.Eye(), Target: shot.Subject, FOV: shot.FOV, Window: window})
				inside := box{0, screens.Letterbox.Top * size.Height, size.Width, screens.Letterbox.Bottom * size.Height}
				for _, corner := range move.To.Corners() {
					// A shot of a face promises only its middle.
					if move.To.MaxHalfW > 0 {
						corner = move.To.Subject
					}
					if at, scale := s.Project(corner); scale == 0 || !inside.holds(box{at.X, at.Y, at.X, at.Y}) {
						r.Errorf("%v, the station at %.1f s: a corner is at %v", size, cue.At, at)
					}
				}
			}
		}
		if moves == 0 {
			r.Error("the beat has no station")
		}
	})
}

func TestEachLineIsOnScreenOnceInTwoRowsClearOfTheBands(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		for _, r.config.Size = range aspects {
			d, seen := r.begin(), map[string]float64{}
			for ; !d.Quit; d.Tick(5 * headless.Frame) {
				if running(d) && d.Card() == nil && (d.Layers().HUD.Shown() || shows(d, "Pause")) {
					r.Fatal("the HUD is up during the beat")
				}
				for key, line := range r.script {
					switch count := strings.Count(labels(d), line.Text); count {
					case 0:
					case 1:
						seen[key] += (5 * headless.Frame).Seconds()
						r.checkSubtitle(d, line, seen[key] > 0.4 && running(d))
					default:
						r.Fatalf("%s is on screen %d times", key, count)
					}
				}
			}
			for _, cue := range r.beat.Cues {
				if say, is := cue.Act.(stage.Say); is && math.Abs(seen[say.Key]-r.script[say.Key].Seconds()) > 0.1 {
					r.Errorf("%s stood for %.2f s, and takes %.2f s to read", say.Key, seen[say.Key], r.script[say.Key].Seconds())
				}
			}
		}
	})
}

func (r *rehearsal) checkSubtitle(d *headless.Driver, line stage.Line, bandsIn bool) {
	size := r.config.Size
	walk(d.Layers().Subtitle.Object(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		if label, is := object.(*widgets.Label); is && label.Text() == line.Text && len(label.CreateRenderer().Objects()) > 2 {
			r.Fatalf("%v: %q takes more than two rows", size, line.Text)
		}
		inside := box{0, screens.Letterbox.Top * size.Height, size.Width, screens.Letterbox.Bottom * size.Height}
		if _, is := object.(*widgets.Caption); is && bandsIn && !inside.holds(boxOf(object, at)) {
			r.Fatalf("%v: the subtitle is at %v", size, boxOf(object, at))
		}
	})
	if !shows(d, strings.ToUpper(line.Speaker)) {
		r.Fatalf("%q does not name its speaker", line.Text)
	}
}

func TestABeatIsAsLongWithItsClipsMissingOrNoDevice(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		length := func(d *headless.Driver, voiced bool) (frames int) {
			for r.enter(d); !d.Quit; frames++ {
				d.Tick(headless.Frame)
			}
			for _, said := range headless.Heard[trace.Said](d) {
				if said.Voiced != voiced {
					r.Errorf("%+v", said)
				}
			}
			if report := headless.Last[trace.ScriptRead](d); report.Lines != len(r.script) || (report.Voiced == report.Lines) != voiced {
				r.Errorf("the stage reports %+v", report)
			}
			return frames
		}
		taped, _ := startTaped(r.T, r.config)
		heard, deviceless := length(taped, true), length(start(r.T, r.config), true)
		r.config.Voices = fstest.MapFS{}
		// An ending's last line may run on over its card.
		seconds := r.beat.Duration
		for _, cue := range r.beat.Cues {
			if say, is := cue.Act.(stage.Say); is {
				seconds = max(seconds, cue.At+r.script[say.Key].Seconds())
			}
		}
		taped, _ = startTaped(r.T, r.config)
		if clipless := length(taped, false); heard != deviceless || heard != clipless || math.Abs(float64(heard)/60-seconds) > 0.05 {
			r.Errorf("%d frames, %d with no device, %d with no clips, for %v s", heard, deviceless, clipless, seconds)
		}
	})
}
