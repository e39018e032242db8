package app_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens"
	"firstlight/screens/prefs"
	"firstlight/screens/sound"
	"firstlight/tools/headless"
)

func startTaped(t *testing.T, config app.Config) (*headless.Driver, *headless.Tape) {
	t.Helper()
	d, tape, err := headless.StartTaped(config)
	if err != nil {
		t.Fatal(err)
	}
	return d, tape
}

// spoken is a line and the frame of the tape at which it began.
type spoken struct {
	key   string
	frame int
}

// record tapes a round from its title. A fidgety player skips, pauses and changes volume in mid-word.
func record(t *testing.T, config app.Config, skill game.Skill, fidget bool, edit func(*prefs.Options)) (frames [][2]float32, lines []spoken) {
	config.Pilot = headless.Pilot(skill, 1)
	d, tape := startTaped(t, config)
	change(d, edit)
	d.Wait(time.Second)
	for d.Begin("begin"); !d.Ended(); d.Tick(headless.Frame) {
		said := headless.Heard[trace.Said](d)
		if len(said) == len(lines) {
			continue
		}
		lines = append(lines, spoken{said[len(lines)].Key, len(tape.Frames)})
		if fidget {
			d.Wait(700 * time.Millisecond)
			if d.Tap(fyne.KeyEscape); d.Phase() == game.Paused {
				change(d, func(o *prefs.Options) { o.Music, o.Voice = 130-o.Music, 150-o.Voice })
				d.Wait(300 * time.Millisecond)
				d.Tap(fyne.KeyEscape)
			}
		}
	}
	d.Wait(3 * time.Second)
	d.Take("games")
	d.Wait(2 * time.Second)
	return tape.Frames, lines
}

// clicks finds kinks in the wave that are far sharper than any in the 12 ms on either side.
// A struck stone starts as sharply, but goes on being rough.
func clicks(frames [][2]float32) (seconds []float64) {
	const near, far, least, times = 8, 530, 0.002, 3
	for side := range 2 {
		kinks := make([]float64, len(frames))
		for i := 2; i < len(frames); i++ {
			kinks[i] = math.Abs(float64(frames[i][side] - 2*frames[i-1][side] + frames[i-2][side]))
		}
		for i := far; i < len(kinks)-far; i++ {
			rival := func(kink float64) bool { return kink*times > kinks[i] }
			if kinks[i] > least && !slices.ContainsFunc(kinks[i+near:i+far], rival) && !slices.ContainsFunc(kinks[i-far:i-near], rival) {
				seconds = append(seconds, sound.Rate.D(i).Seconds())
			}
		}
	}
	return seconds
}

func power(frames [][2]float32) (decibels float64) {
	var sum float64
	for _, frame := range frames {
		sum += float64(frame[0]*frame[0] + frame[1]*frame[1])
	}
	return 10 * math.Log10(sum/float64(2*len(frames)))
}

func asItComes(*prefs.Options) {}

func TestARoundNeverClipsOrClicks(t *testing.T) {
	everyGameWith(t, hasMusic, func(t *testing.T, config app.Config) {
		for skill, fidget := range map[game.Skill]bool{game.Expert: false, game.Regular: true, game.Novice: false} {
			frames, _ := record(t, config, skill, fidget, asItComes)
			var peak float64
			for _, frame := range frames {
				peak = max(peak, math.Abs(float64(frame[0])), math.Abs(float64(frame[1])))
			}
			t.Logf("%s: peak %.3f, mean %.1f dB", skill, peak, power(frames))
			if found := clicks(frames); !(peak > 0.3 && peak < 0.9) || len(found) > 0 {
				t.Errorf("%s: peak %v, clicks at %.3f s", skill, peak, found)
			}

			// The ear that listens for clicks must hear one: the last second's music, cut at its loudest.
			cut := frames[len(frames)-int(sound.Rate):]
			middle := cut[1000 : len(cut)-1000]
			loudest := slices.MaxFunc(middle, func(a, b [2]float32) int { return cmp.Compare(a[0], b[0]) })
			if clear(cut[1000+slices.Index(middle, loudest):]); len(clicks(cut)) == 0 {
				t.Errorf("a planted click of %v was missed", loudest)
			}
		}
	})
}

func TestTheVoiceStandsSixDecibelsOverTheRest(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		entry, _ := games.Find(config.Game)
		script, least := load(t, entry).Script, math.Inf(1)
		for _, skill := range []game.Skill{game.Expert, game.Novice}[:counted(1, 2)] {
			rest, lines := record(t, config, skill, false, asItComes)
			voice, _ := record(t, config, skill, false, func(o *prefs.Options) { o.Music, o.Effects = 0, 0 })
			for i := range rest {
				rest[i] = [2]float32{rest[i][0] - voice[i][0], rest[i][1] - voice[i][1]}
				if voice[i][0] != voice[i][1] && math.Abs(float64(voice[i][0]-voice[i][1])) > 1e-6 {
					t.Fatal("the voice is not centred")
				}
			}
			for _, line := range lines {
				// The whole time that the subtitle stands, pauses and all.
				end := line.frame + int(script[line.key].Seconds()*float64(sound.Rate))
				margin := power(voice[line.frame:end]) - power(rest[line.frame:end])
				if least = min(least, margin); !(margin >= 6) {
					t.Errorf("%s is %.1f dB over the rest", line.key, margin)
				}
			}
		}
		t.Logf("the least margin is %.1f dB", least)
	})
}

func TestSoundOptions(t *testing.T) {
	heard := func(edit func(*prefs.Options)) [][2]float32 {
		config := configFor("betocsin", 1, desktop)
		config.Rehearse = "hoist"
		d, tape := startTaped(t, config)
		change(d, edit)
		d.Wait(4 * time.Second)
		return tape.Frames[sound.Rate/4:]
	}
	full := heard(asItComes)
	if half := power(heard(func(o *prefs.Options) { o.Master = 50 })) - power(full); math.Abs(half+12) > 0.5 {
		t.Errorf("half volume is %.1f dB", half)
	}
	if none := power(heard(func(o *prefs.Options) { o.Music, o.Effects, o.Voice = 0, 0, 0 })); none > -70 {
		t.Errorf("with every channel at 0 there is %.1f dB", none)
	}
	apart := func(frame [2]float32) bool { return frame[0] != frame[1] }
	if !slices.ContainsFunc(full, apart) || slices.ContainsFunc(heard(func(o *prefs.Options) { o.Mono = true }), apart) {
		t.Error("stereo must differ between the ears, and mono must not")
	}
}

func TestAFailedDeviceChangesNothingButOptions(t *testing.T) {
	hushLog(t)
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Pilot = headless.Pilot(game.Regular, 1)
		play := func(failure error) (*headless.Driver, []game.Event) {
			d, tape := startTaped(t, config)
			begin(t, d)
			d.Wait(5 * time.Second)
			tape.Failure = failure
			d.Wait(15 * time.Second)
			events := slices.DeleteFunc(rulesEvents(d), func(e game.Event) bool { return e == trace.SoundLost{} })
			d.Tap(fyne.KeyEscape)
			d.Take("options")
			return d, events
		}
		d, want := play(nil)
		if shows(d, "No sound device") {
			t.Error("a working device is reported missing")
		}
		d, got := play(errors.New("unplugged"))
		if sameEvents(t, "after the failure", got, want); !shows(d, "No sound device") {
			t.Error("Options does not say that there is no sound")
		}
	})
}

func TestCaptionsTellSoundsOnlyWhenAskedFor(t *testing.T) {
	for _, captions := range []bool{false, true} {
		config := configFor("betocsin", 1, desktop)
		config.Rehearse = "won"
		d := start(t, config)
		change(d, func(o *prefs.Options) { o.Captions = captions })
		if d.Wait(time.Second); shows(d, "The great bell") != captions {
			t.Errorf("captions=%v: %s", captions, labels(d))
		}
		if d.Wait(time.Second); shows(d, "The great bell") {
			t.Error("the caption stayed")
		}
	}
}

// overhear notes which events make a sound that has no caption.
func overhear(uncaptioned map[string]bool) func(*screens.View, *screens.Commands) {
	return func(view *screens.View, out *screens.Commands) {
		react := view.React
		view.React = func(event game.Event) {
			name := event.EventName()
			if cued, is := event.(stage.Sound); is {
				name = string(cued)
			}
			react(event)
			// The shell has emptied the queue before each event, so all of this is the event's.
			sent := out.Queue
			out.Queue = game.Queue[screens.Command]{}
			for command, found := sent.Pop(); found; command, found = sent.Pop() {
				if effect, is := command.(screens.Sound); is && effect.Caption == "" {
					uncaptioned[name] = true
				}
				out.Push(command)
			}
		}
	}
}

func TestOnlySoundsThatEchoWhatIsOnScreenGoUncaptioned(t *testing.T) {
	// Each of these answers the player's own press, or goes with words or a card that say the same.
	echoes := strings.Fields("drop set_down levelStart ringMoved turn undo hint veer jump land flight crouch shuffle hop lost " +
		"moveStep draw choice choiceFocus spinResult")
	for _, entry := range shipped {
		loaded, uncaptioned := load(t, entry), map[string]bool{}
		for _, skill := range []game.Skill{game.Expert, game.Novice} {
			config := configFor(entry.ID, 2, desktop)
			config.Catalogue = altered(entry.ID, loaded, overhear(uncaptioned))
			config.Autoplay = skill
			for d := start(t, config); !d.Ended(); {
				d.Tick(100 * time.Millisecond)
			}
		}
		for event := range uncaptioned {
			if !slices.Contains(echoes, event) {
				t.Errorf("%s: the sound of %s has no caption", entry.ID, event)
			}
		}
	}
}
