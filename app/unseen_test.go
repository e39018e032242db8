package app_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/cmplx"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/screens/prefs"
	"firstlight/screens/sound"
	"firstlight/tools/headless"
)

// listener has the keyboard and the spoken text, and nothing else.
type listener struct {
	*testing.T
	tap  func(...fyne.KeyName)
	wait func(time.Duration)
	// said is what has been spoken since it last listened, and all is everything.
	said, all string
	hushes    int
}

func (*listener) Available() bool   { return true }
func (*listener) Busy() bool        { return false }
func (l *listener) Hush()           { l.hushes++ }
func (l *listener) Say(text string) { l.said, l.all = l.said+" "+text, l.all+"\n"+text }

func listen(t *testing.T, edit func(*app.Config)) *listener {
	l, config := &listener{T: t}, configFor("", 7, desktop)
	config.Catalogue, config.Speech = firstFive, l
	edit(&config)
	d := start(t, config)
	l.tap, l.wait = d.Tap, d.Wait
	return l
}

func speaking(config *app.Config) { config.Speak = true }

// press returns what is said in answer to a key.
func (l *listener) press(key fyne.KeyName) string {
	l.said = ""
	l.tap(key)
	l.wait(150 * time.Millisecond)
	return l.said
}

// until waits for words, and returns all that was said on the way.
func (l *listener) until(pattern string) string {
	l.Helper()
	for waited := 0; !regexp.MustCompile(pattern).MatchString(l.said); waited++ {
		if l.wait(100 * time.Millisecond); waited > 3000 {
			l.Fatalf("never heard %q after:%s", pattern, l.all[max(len(l.all)-1500, 0):])
		}
	}
	return l.said
}

// choose goes through a card's lines until it hears the one that it wants.
func (l *listener) choose(words string) {
	l.Helper()
	for tabs := 0; !strings.Contains(l.press(fyne.KeyTab), words); tabs++ {
		if tabs > 12 {
			l.Fatalf("no %q in:%s", words, l.all)
		}
	}
	l.press(fyne.KeyReturn)
}

func TestAFirstLaunchOffersSpeechAloudAndOneKeyTakesIt(t *testing.T) {
	l := listen(t, func(*app.Config) {})
	if !strings.Contains(l.all, "F2 speaks the screen") || l.press(fyne.KeyTab) != "" {
		t.Fatalf("%q", l.all)
	}
	for _, step := range [][2]string{
		{"F2", `Speech is on.*First Light.*Lucina: The lens is dark.* 0 of 3 marks.* 2 of 9`},
		{"Up", `Tonight: 4 March\. 6 of 9`}, {"Right", `Records\. 7 of 9`}, {"Right", `Options\. 8 of 9`}, {"Return", `Options\. Sound: .* 1 of 7`},
		{"Return", `All sound: 100%\. 1 of 6`}, {"Left", `^ All sound: 90%\. 1 of 6\.$`}, {"F3", `Sound\..*All sound: 90%`}, {"F2", `^ Speech is off\.$`},
	} {
		hushes := l.hushes
		if said := l.press(fyne.KeyName(step[0])); !regexp.MustCompile(step[1]).MatchString(said) || l.hushes == hushes {
			t.Errorf("%s was answered with %q, and cut off the last=%v", step[0], said, l.hushes > hushes)
		}
	}
}

func TestRecordsLessonsAndCreditsAreSpoken(t *testing.T) {
	l := listen(t, speaking)
	for _, step := range [][2]string{
		{"Records", `Records\. 0 of 15 marks\. Betocsin: unearned`},
		{"Lucina", `unearned, Relight the lens.*No round has been finished`},
		{"Back", `Lucina`},
		{"Calendar", `4 March.*0 played, 0 won`},
		{"Back", `Calendar`}, {"Back", `Records`}, {"Options", `Sound`}, {"Credits", `Credits and licences`},
		{"Credits", `made in Go`},
		{"Back", `Credits`}, {"Back", `Credits and licences`}, {"Back", `Options`}, {"Betocsin", `Begin`},
		{"How to play", `Drop the stone\. Space lets it go`},
	} {
		// A card of one line has nowhere for Tab to go.
		if strings.HasSuffix(l.said, "1 of 1.") {
			l.press(fyne.KeyReturn)
		} else {
			l.choose(step[0])
		}
		if !regexp.MustCompile(step[1]).MatchString(l.said) {
			t.Fatalf("%s was answered with %q", step[0], l.said)
		}
	}
}

func TestF3InPlaySaysWhereTheRoundStandsAndNoOldCard(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Speech, config.Speak = &listener{}, true
		d := start(t, config)
		begin(t, d)
		d.Tap(fyne.KeyEscape, fyne.KeyEscape)
		d.Events = nil
		if d.Tap(fyne.KeyF3); len(headless.Heard[trace.Spoke](d)) == 0 || strings.Contains(headless.Last[trace.Spoke](d).Text, "Resume") {
			t.Errorf("F3 said %q", headless.Heard[trace.Spoke](d))
		}
	})
}

func TestOptionsSaysWhereThereIsNoSpeech(t *testing.T) {
	d := start(t, configFor("", 1, desktop))
	if shows(d, "F2") {
		t.Error("the shelf offers speech that there is not")
	}
	if d.Take("options", "speech"); !shows(d, "no speech") {
		t.Errorf("%s", labels(d))
	}
}

func TestHelsinkiLifeIsFinishedByEar(t *testing.T) {
	const name = `"; $(x) --help`
	l := &listener{T: t}
	config := helsinkiConfig(desktop)
	config.Game, config.Speak, config.Speech = "", true, l
	d := start(t, config)
	l.tap, l.wait = d.Tap, d.Wait
	l.choose("Helsinki Life")
	l.press(fyne.KeyReturn)
	l.choose("A person")
	l.choose("Type")
	typeText(d, name)
	l.press(fyne.KeyReturn)
	l.press(fyne.KeyEscape)
	l.choose("Start")
	turns, choices := 0, 0
	for heard := ""; !strings.Contains(heard, "The lives"); {
		heard = l.until(`Space spins|\d of \d\.$`)
		l.wait(2 * time.Second)
		switch {
		case strings.Contains(heard, "The lives"):
		case strings.HasSuffix(heard, "Space spins."):
			turns++
			l.press(fyne.KeySpace)
		case !strings.HasSuffix(heard, " 1 of 1."):
			choices++
			l.press(fyne.KeyTab)
			fallthrough
		default:
			l.press(fyne.KeyReturn)
		}
	}
	for _, words := range []string{name + "'s turn, at", name + " reaches", name + " €", "payday", "hearts"} {
		if !strings.Contains(strings.ToLower(l.all), strings.ToLower(words)) {
			t.Errorf("never heard %q", words)
		}
	}
	if turns < 10 || choices < 4 || !d.Ended() {
		t.Errorf("%d turns and %d choices", turns, choices)
	}
}

var (
	heardPlace = regexp.MustCompile(`(?:Mirror|Splitter) at (\w\d)`)
	heardPlate = regexp.MustCompile(`needs (\d+), would get (\d+)`)
)

// worth is all the light that the plates would get, or -1 if any would get too much.
func worth(heard string) (total int) {
	for _, plate := range heardPlate.FindAllStringSubmatch(heard, -1) {
		need, _ := strconv.Atoi(plate[1])
		gets, _ := strconv.Atoi(plate[2])
		if total += gets; gets > need {
			return -1
		}
	}
	return total
}

func TestLucinasFirstThreeLevelsAreFinishedByEar(t *testing.T) {
	l := listen(t, speaking)
	l.choose("Lucina")
	l.press(fyne.KeyReturn)
	// Tab goes past the buttons too.
	nextPiece := func() string {
		for {
			if place := heardPlace.FindStringSubmatch(l.press(fyne.KeyTab)); place != nil {
				return place[1]
			}
		}
	}
	for tier := 1; tier <= 3; tier++ {
		l.until(fmt.Sprintf(`Tier %d of 7.*Lamp at.*You are on`, tier))
		l.wait(time.Second)
		var places []string
		for place := ""; len(places) < 2 || place != places[0]; places = append(places, place) {
			place = nextPiece()
		}
		places = places[:len(places)-1]
		turn := func(piece int) string {
			for nextPiece() != places[piece] {
				continue
			}
			return l.press(fyne.KeySpace)
		}
		// It tries every setting, one turn at a time, then goes round again to the best that it heard.
		next := func(step int) int { return min(bits.TrailingZeros(uint(step)), len(places)-1) }
		for exposures := 0; !strings.Contains(l.said, "goes up into the lens"); exposures++ {
			best := 0
			for step := 1; step <= 1<<len(places); step++ {
				best = max(best, worth(turn(next(step))))
			}
			for step := 1; worth(turn(next(step))) != best; step++ {
				continue
			}
			if l.press(fyne.KeyReturn); exposures > 3 {
				t.Fatalf("tier %d: %s", tier, l.said)
			}
		}
	}
}

// ear has the sound and one key. It picks out the pips, and presses a beat after the third.
type ear struct {
	// pips holds when each of the first three was last heard, in seconds.
	pips    [3]float64
	ringing [3]bool
	read    int
}

func loudness(frames [][2]float32, pitch float64) float64 {
	var sum complex128
	for i, frame := range frames {
		sum += complex(float64(frame[0]+frame[1]), 0) * cmplx.Rect(1, 2*math.Pi*pitch*float64(i)/float64(sound.Rate))
	}
	return cmplx.Abs(sum) / float64(len(frames))
}

// hear returns the time of the fourth pip, once it has heard three at an even pace.
func (e *ear) hear(frames [][2]float32) (fourth float64, counted bool) {
	const window, stride = 882, 220
	for ; e.read+window <= len(frames); e.read += stride {
		slice := frames[e.read : e.read+window]
		for i, pitch := range [...]float64{1400, 1750, 2100} {
			level := loudness(slice, pitch)
			pure := level > 0.012 && level > 2.5*max(loudness(slice, pitch-100), loudness(slice, pitch+100))
			if pure && !e.ringing[i] {
				e.pips[i] = sound.Rate.D(e.read).Seconds()
				if beat := (e.pips[2] - e.pips[0]) / 2; i == 2 && beat > 0.1 && beat < 0.4 && math.Abs(e.pips[0]+beat-e.pips[1]) < 0.03 {
					fourth, counted = e.pips[2]+beat, true
				}
			}
			e.ringing[i] = pure
		}
	}
	return fourth, counted
}

func TestBetocsinIsWonFromItsSoundAlone(t *testing.T) {
	// The sound reaches the ear as late as a device makes it, and the hand has an expert's error.
	const buffer = 0.04
	for seed := range game.Seed(counted(2, 20)) {
		d, tape := startTaped(t, configFor("betocsin", seed, desktop))
		change(d, func(o *prefs.Options) { o.SoundCues = true })
		d.Tap(fyne.KeyReturn)
		listening, hand, pressAt := ear{}, seed.Stream("hand"), math.Inf(1)
		for !d.Ended() {
			d.Tick(time.Second / game.StepsPerSecond)
			now := sound.Rate.D(len(tape.Frames)).Seconds()
			if fourth, counted := listening.hear(tape.Frames[:max(sound.Rate.N(time.Duration((now-buffer)*1e9)), 0)]); counted {
				pressAt = fourth + buffer + hand.NormFloat64()*game.Expert.Reflexes().TimingError
			}
			if now >= pressAt {
				pressAt = math.Inf(1)
				d.Hold(fyne.KeySpace)
				d.Release(fyne.KeySpace)
			}
		}
		round := d.Round().(*betocsin.Round)
		if t.Logf("seed %d: %d perfect, a ring of %v, %.0f s left", seed, round.Perfects, round.Quality, round.Left().Seconds()); !round.Won() || round.Quality < 0.8 {
			t.Errorf("seed %d: lost to %q on course %d", seed, round.Cause, round.Course())
		}
		// A blurred cue can still scrape a win, but makes few drops perfect.
		if 2*round.Perfects < round.Tuning.Courses {
			t.Errorf("seed %d: only %d drops were perfect", seed, round.Perfects)
		}
	}
}
