package play_test

import (
	"slices"
	"testing"
	"time"

	"firstlight/app/play"
	"firstlight/app/profile"
	"firstlight/app/profile/store/storetest"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/crowfeet"
	"firstlight/game/gametest"
	"firstlight/game/stage"
	"firstlight/screens/prefs"
)

const frame = time.Second / 60

var usual = game.Choice{Variant: game.Standard}

// sitting is a session with no window: a low cliff, and a view that has only an opening.
type sitting struct {
	*play.Session
	profile *profile.Profile
	view    play.View
	heard   []game.Event
}

func sit(t *testing.T, disk *storetest.Memory, skill game.Skill) *sitting {
	tuning := gametest.Shipped[crowfeet.Tuning](t, "crowfeet/tuning.toml")
	tuning.Height, tuning.HighTide = 16, 4
	rules := play.Rules{
		ID: "crowfeet", Save: crowfeet.SaveFormat, CountsIn: true, Actions: []game.Action{crowfeet.Left, crowfeet.Right},
		Deal: func(_ game.Variant, seed game.Seed) game.Round { return crowfeet.New(tuning, seed) },
	}
	s := &sitting{profile: profile.Open(disk, false)}
	s.profile.AddGame(rules.ID, rules.Save)
	t.Cleanup(s.profile.Flush)
	setup := play.Setup{Profile: s.profile, Counts: true, Seed: new(game.Seed(3)), Today: func() game.Seed { return 2027_01_02 }}
	if skill != "" {
		setup.Pilot = func(round game.Round) game.Player { return round.Player(skill, game.Seed(1).Stream("player")) }
	}
	s.view = play.View{
		Beat: func(name string) (stage.Beat, bool) {
			return stage.NewBeat(name, stage.Cue{At: 2, Act: stage.Release}), name == "opening"
		},
		AtRest: func() bool { return true }, Station: func() stage.Station { return stage.Station{} }, Note: func() string { return "" },
	}
	s.Session = play.Open(rules, setup, prefs.Defaults(), usual)
	s.settle()
	return s
}

func (s *sitting) settle() {
	for {
		for event, found := s.Events.Pop(); found; event, found = s.Events.Pop() {
			s.heard = append(s.heard, event)
		}
		if !s.Unsettled() {
			return
		}
		s.Settle(&s.view)
	}
}

func (s *sitting) wait(duration time.Duration) {
	for s.settle(); duration >= frame/2; duration -= frame {
		steps, _ := s.Advance(frame)
		for range steps {
			s.Step(false)
			s.settle()
		}
	}
}

func (s *sitting) ask(request game.Request) {
	s.Ask(request)
	s.wait(frame)
}

func (s *sitting) crow() *crowfeet.Round { return s.Round().(*crowfeet.Round) }

func (s *sitting) act(edge game.Edge) bool {
	return s.Act(game.ActionEdge{Edge: edge, Press: game.Press{Action: crowfeet.Right}})
}

func TestARoundGoesFromItsTitleThroughItsBeatToARecord(t *testing.T) {
	s := sit(t, new(storetest.Memory), game.Expert)
	s.Begin(usual, nil)
	s.wait(2 * time.Minute)
	var story []string
	for _, event := range s.heard {
		switch e := event.(type) {
		case trace.PhaseEntered:
			story = append(story, e.Phase)
		case trace.BeatChanged:
			story = append(story, "beat "+e.Name)
		}
	}
	if want := []string{"title", "opening", "beat opening", "beat ", "play", "won"}; !slices.Equal(story, want) {
		t.Errorf("%q, want %q", story, want)
	}
	if record := s.profile.Record("crowfeet"); !record.Best[game.Standard].Won || len(s.profile.Waiting("crowfeet")) > 0 {
		t.Errorf("the record is %+v", record)
	}
}

func TestAPressJustAfterASkipIsNotTheGames(t *testing.T) {
	s := sit(t, new(storetest.Memory), "")
	s.Begin(usual, nil)
	s.wait(time.Second / 2)
	s.Skip()
	s.wait(time.Second / 5)
	early := s.act(game.Pressed)
	s.wait(time.Second / 5)
	if !s.Playing() || early || s.crow().Crouching() || !s.act(game.Pressed) {
		t.Errorf("in %v, the early press was heard=%v", s.Phase(), early)
	}
}

func TestTheCountKeepsTheRulesWaitingAndThenHearsWhatIsHeld(t *testing.T) {
	s := sit(t, new(storetest.Memory), "")
	s.Begin(usual, nil)
	s.wait(3 * time.Second)
	s.ask(game.Pause)
	s.ask(game.Resume)
	clock := s.crow().Clock
	s.act(game.Pressed)
	s.wait(1400 * time.Millisecond)
	if s.crow().Clock != clock || s.Count() != 1 || s.Lead() != 0 {
		t.Fatalf("the count is at %d, and the clock has gone from %d to %d", s.Count(), clock, s.crow().Clock)
	}
	s.wait(time.Second / 4)
	if counted := gametest.Count[play.Counted](s.heard); counted != 3 || !s.crow().Crouching() {
		t.Errorf("it counted %d, and she is %+v", counted, s.crow().Crow)
	}
}

func TestStepsAndLeadAddUpToEvenTimeAtEverySpeed(t *testing.T) {
	for speed := prefs.Speeds.Least; speed <= prefs.Speeds.Most; speed += prefs.Speeds.Step {
		s := sit(t, new(storetest.Memory), "")
		s.Options.Speed = speed
		s.Begin(usual, nil)
		s.wait(3 * time.Second)
		for range 60 {
			before := s.Lead().After(s.crow().Clock)
			s.wait(frame)
			moved, want := s.Lead().After(s.crow().Clock)-before, frame.Seconds()*float64(speed)/100
			if max(moved-want, want-moved) > 1e-6 {
				t.Fatalf("at %d%% a frame moved the picture by %v s, want %v", speed, moved, want)
			}
		}
	}
}

func TestBeginningOverAWaitingRoundNeedsThatVerySaveGivenUp(t *testing.T) {
	disk := new(storetest.Memory)
	busy, other := sit(t, disk, game.Expert), sit(t, disk, "")
	busy.Begin(usual, nil)
	busy.wait(6 * time.Second)
	busy.profile.Flush()
	seen := other.Begin(usual, nil)
	if len(seen) != 1 || len(other.Begin(game.Choice{Variant: game.Standard, Tonight: true}, nil)) > 0 {
		t.Fatalf("%d rounds are in the way", len(seen))
	}

	other = sit(t, disk, "")
	busy.wait(6 * time.Second)
	busy.profile.Flush()
	newer := other.Begin(usual, []profile.Revision{seen[0].Revision})
	if len(newer) != 1 || newer[0].Played <= seen[0].Played {
		t.Fatal("a round that had been played further was given up unasked")
	}
	other.Begin(usual, []profile.Revision{newer[0].Revision})
	other.wait(3 * time.Second)
	if waiting := other.profile.Waiting("crowfeet"); len(waiting) != 1 || waiting[0].ID == newer[0].ID {
		t.Errorf("%d rounds wait", len(waiting))
	}
}
