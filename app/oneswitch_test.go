package app_test

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/game/crowfeet"
	"firstlight/game/helsinki"
	"firstlight/game/lucina"
	"firstlight/game/madcaps"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

// switcher sees the screen, and has one button. It is a key that nothing is bound to.
type switcher struct {
	*testing.T
	*headless.Driver
}

const theSwitch = fyne.KeyF9

func (s switcher) press() {
	s.Tap(theSwitch)
	s.Tick(headless.Frame)
}

func (s switcher) holdFor(duration time.Duration) {
	s.Hold(theSwitch)
	s.Wait(duration)
	s.Release(theSwitch)
	s.Tick(headless.Frame)
}

func (s switcher) await(what string, done func() bool) {
	s.Helper()
	if !s.Until(5*time.Minute, done) {
		s.Fatalf("%s never came, with %s", what, labels(s.Driver))
	}
}

func (s switcher) ringed() game.Action { return s.HUD().Ring.Stop().Action }

// choose waits for the ring to come to each line in turn.
func (s switcher) choose(ids ...string) {
	s.Helper()
	for _, id := range ids {
		s.Wait(600 * time.Millisecond)
		s.await(id, func() bool { return s.Card() != nil && s.Card().Ring().ID == id })
		s.press()
	}
}

// sitWithASwitch starts from a first launch, and sets everything up unaided.
func sitWithASwitch(t *testing.T) switcher {
	config := configFor("", 7, desktop)
	config.Catalogue = shipped
	s := switcher{t, start(t, config)}
	if !shows(s.Driver, "Hold any button") {
		t.Fatalf("the shelf does not offer it: %s", labels(s.Driver))
	}
	s.holdFor(3100 * time.Millisecond)
	s.choose("yes", "options", "pace", "still_night", "back", "back")
	return s
}

func TestOneSwitchSetsItsPaceGoesBackAndPauses(t *testing.T) {
	s := sitWithASwitch(t)
	s.choose("options", "hands", "ring_time")
	s.await("the next line", func() bool { return s.Card().Ring().ID != "ring_time" })
	line := s.Card().Ring()
	if s.Wait(1900 * time.Millisecond); s.Card().Ring() != line || s.Options().RingTime != 20 {
		t.Errorf("the ring waits %d tenths, and has moved=%v", s.Options().RingTime, s.Card().Ring() != line)
	}
	s.holdFor(2 * time.Second)
	s.holdFor(2 * time.Second)
	for _, entry := range shipped {
		s.choose(entry.ID, "begin")
		if s.Line("start") != nil {
			s.choose("start")
		}
		s.await("play", func() bool { return s.Phase().Mode == game.Playing && !running(s.Driver) })
		s.Wait(time.Second)
		if s.holdFor(1600 * time.Millisecond); card(s.Driver) != "pause" {
			t.Fatalf("%s: a long hold led to %v", entry.ID, s.Phase())
		}
		s.choose("leave", "games")
	}
}

func TestOneSwitchScrollsThroughACardThatIsTallerThanTheScreen(t *testing.T) {
	s := sitWithASwitch(t)
	change(s.Driver, func(o *prefs.Options) { o.TextSize = 200 })
	if s.choose("options", "licences", "entry_2"); !s.Card().Overflows() {
		t.Fatal("the licence fits the screen")
	}
	for y := s.Card().Ring().Position().Y; y > desktop.Height; y = s.Card().Ring().Position().Y {
		s.Until(5*time.Second, func() bool { return s.Card().Ring().Position().Y != y })
		if moved := y - s.Card().Ring().Position().Y; moved <= 0 || moved > desktop.Height/4 {
			t.Fatalf("from %v the card moved by %v", y, moved)
		}
	}
	if s.choose("back"); card(s.Driver) != "licences" {
		t.Errorf("Back led to %q", card(s.Driver))
	}
}

func TestOneSwitchReachesRecordsTonightAndTheLessons(t *testing.T) {
	s := sitWithASwitch(t)
	for _, step := range [][2]string{
		{"records", "records"}, {"lucina", "record"}, {"back", "records"}, {"calendar", "calendar"}, {"next", "records"}, {"back", "shelf"},
		{"tonight", "tonight"}, {"crowfeet", "title"}, {"howto", "howto"}, {"next", "howto"}, {"back", "howto"}, {"back", "title"},
	} {
		if s.choose(step[0]); card(s.Driver) != step[1] {
			t.Fatalf("%s led to %s", step[0], card(s.Driver))
		}
	}
}

func TestOneSwitchFinishesEveryGame(t *testing.T) {
	for id, play := range map[string]func(switcher){
		"betocsin": switcher.stack, "lucina": switcher.relight, "madcaps": switcher.run, "crowfeet": switcher.climb, "helsinki": switcher.live,
	} {
		t.Run(id, func(t *testing.T) {
			s := sitWithASwitch(t)
			s.choose(id, "begin")
			for deadline := len(s.Events) + 50_000; s.Phase().Mode != game.Over && len(s.Events) < deadline; s.Tick(headless.Frame) {
				if s.Phase().Mode != game.Staging && !running(s.Driver) {
					play(s)
				}
			}
			if !s.Round().Marks()[0] {
				t.Errorf("it ended %v, %q: %+v", s.Phase(), s.Round().Phases().Cause, s.Round().Result())
			}
			s.await("the end card", s.Ended)
			s.Wait(3 * time.Second)
			if s.choose("games"); card(s.Driver) != "shelf" {
				t.Errorf("the end card led to %q", card(s.Driver))
			}
		})
	}
}

func (s switcher) stack() {
	if until := s.Round().(*betocsin.Round).UntilTrue(); until > 0 && until < 0.02 {
		s.press()
	}
}

func (s switcher) relight() {
	r := s.Round().(*lucina.Round)
	if r.Task != lucina.Working {
		return
	}
	hint := r.Level.Advise(r.Moment, r.Past, lucina.Hint{Advice: lucina.Solvable})
	hint = r.Level.Advise(r.Moment, r.Past, hint)
	s.await("the ring", func() bool {
		if hint.Advice == lucina.OpenNow {
			return s.ringed() == lucina.Shutter
		}
		return s.ringed() == lucina.Turn && r.Ring == hint.Piece
	})
	s.Wait(400 * time.Millisecond)
	s.press()
}

// run steps on until its lane has nothing tall in the next row, or has what feeds the censer.
func (s switcher) run() {
	r := s.Round().(*madcaps.Round)
	for _, thing := range r.Stair.Things[r.Next:] {
		here := thing.Lane == r.Lane
		if thing.At == r.Stair.Things[r.Next].At && (here && thing.Kind.Tall() || !here && thing.Kind.Feeds()) {
			s.press()
			s.Wait(150 * time.Millisecond)
			return
		}
	}
}

// climb pictures each hop to the side that she faces, and takes the middle of the holds that lead up.
func (s switcher) climb() {
	r := s.Round().(*crowfeet.Round)
	if r.On == crowfeet.Aloft || r.X != r.Cliff[r.On].X || r.Stood%90 > 80 {
		return
	}
	picture := func(side crowfeet.Side) (hold game.Steps, worth int) {
		holds := map[int][]game.Steps{}
		for hold := crowfeet.Tap; hold <= game.StepsIn(r.Tuning.CrouchTime); hold += 2 {
			trial := *r
			trial.Held, trial.Crouch, trial.Clock = side, hold, r.Clock+hold
			arc := trial.Arc(make([]crowfeet.Body, 200))
			end := arc[len(arc)-1]
			if to := slices.IndexFunc(r.Cliff, func(l crowfeet.Ledge) bool { return l.Y == end.Y && (end.X+end.VX*14-l.X).Abs() <= l.Half }); to > r.On {
				holds[to] = append(holds[to], hold)
			}
		}
		for to := r.On; to < len(r.Cliff); to++ {
			if value := len(holds[to]); value >= 5 {
				if r.Cliff[to].Food {
					value += 100
				}
				if value > worth {
					hold, worth = holds[to][len(holds[to])/2], value
				}
			}
		}
		return hold, worth
	}
	hold, worth := picture(r.Facing)
	_, otherWorth := picture(-r.Facing)
	for to := r.On + 1; to < min(r.On+4, len(r.Cliff)) && r.Cliff[r.On].Surface < crowfeet.Shale; to++ {
		// It lets a gull make its lunge first.
		for wait := hold; wait < hold+400 && r.Cliff[to].Surface == crowfeet.Nest && to == r.On+1; wait += 20 {
			if stir, _ := crowfeet.GullAt(to, r.Clock+wait); stir == crowfeet.Striking {
				worth = 0
			}
		}
	}
	if worth == 0 || otherWorth > worth {
		s.Wait(50 * time.Millisecond)
		return
	}
	s.Tap(theSwitch)
	s.Until(time.Second, func() bool { return r.Crouch >= hold-1 })
	s.Tap(theSwitch)
}

func (s switcher) live() {
	r := s.Round().(*helsinki.Round)
	switch {
	case s.Card() != nil:
		s.Wait(700 * time.Millisecond)
		s.press()
	case r.Phase == helsinki.Turn && !r.ComputersTurn():
		s.Wait(700 * time.Millisecond)
		s.await("the wheel", func() bool { return s.ringed() == helsinki.Act })
		s.press()
	}
}

func TestALongHoldOnlyAsks(t *testing.T) {
	for name, then := range map[string]func(*headless.Driver){
		"nothing":        func(d *headless.Driver) { d.Wait(time.Minute) },
		"the same again": func(d *headless.Driver) { d.Tap(shift) },
		"Esc, with the ring on Yes": func(d *headless.Driver) {
			d.Until(time.Minute, func() bool { return d.Card().Ring().ID == "yes" })
			d.Tap(fyne.KeyEscape)
		},
		"Shift+Tab": func(d *headless.Driver) {
			d.Until(time.Minute, func() bool { return d.Card().Ring().ID == "yes" })
			d.Hold(shift)
			d.Tap(fyne.KeyTab)
			d.Release(shift)
		},
	} {
		d := start(t, configFor("", 7, desktop))
		d.Hold(shift)
		d.Wait(10 * time.Second)
		d.Release(shift)
		if d.Tick(headless.Frame); card(d) != "switch" || d.Card().Ring().ID != "no" {
			t.Fatalf("a long hold led to %s", labels(d))
		}
		then(d)
		if d.Tick(headless.Frame); d.Options().OneSwitch {
			t.Errorf("%s turned one-switch play on", name)
		}
	}
}
