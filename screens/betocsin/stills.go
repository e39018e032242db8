package betocsin

import (
	"firstlight/game"
	rules "firstlight/game/betocsin"
	"firstlight/game/stage"
	"firstlight/screens"
)

// sitter poses a real round for a picture.
type sitter struct{ *view }

// mute keeps a posed round's Warden quiet.
type mute struct{ screens.Host }

func (mute) Say(string) {}

// sit returns a round with courses laid, at a moment of dawn.
func (b *betocsin) sit(host screens.Host, courses int, dawn float32) sitter {
	s := sitter{newView(b, rules.New(b.tuning, 12), mute{host})}
	s.round.Answer(game.Restart)
	for course := 0; course < courses && s.round.Phase == rules.Stacking; course++ {
		s.lay([...]float64{0, 0, 0.2, 0, 0, -0.2}[course%6])
	}
	s.rubble.stones = nil
	s.pass(2, false)
	s.round.Elapsed = game.Steps(dawn * float32(s.round.Length))
	s.dawn = dawn
	return s
}

func (s sitter) step(in game.Input) {
	in.StillNight = true
	for _, event := range s.round.Step(in) {
		s.React(event)
	}
}

// hang holds the next course at that many metres from its seat.
func (s sitter) hang(metres float64) {
	s.round.Crane.Task, s.round.Crane.Offset = rules.Sliding, rules.Length(metres*1e6)
}

func (s sitter) lay(miss float64) {
	s.hang(miss)
	s.step(game.Input{Presses: []game.Press{{Action: rules.Drop}}})
	for s.round.Crane.Task == rules.Falling && s.round.Phase == rules.Stacking {
		s.step(game.Input{})
	}
}

// pass lets some seconds go by on screen and, if live, in the rules.
func (s sitter) pass(seconds float64, live bool) {
	for range game.StepsIn(seconds) / 4 {
		if s.Advance(4.0 / game.StepsPerSecond); live {
			for range 4 {
				s.step(game.Input{})
			}
		}
	}
}

func (s sitter) still(lift, halfHeight float32) screens.Still {
	station := stage.Station{Subject: s.top().Add(up(lift)), Half: vec{3, halfHeight, 1}, Pitch: 20, FOV: 36}
	return screens.Still{Station: station, Draw: s.Draw}
}

func (b *betocsin) Poster(host screens.Host) screens.Still {
	s := b.sit(host, 14, 0.72)
	s.hang(1.3)
	still := s.still(2, 4.6)
	still.Station.Subject[0]--
	still.Station.Yaw, still.Station.Pitch, still.Station.FOV = -8, 11, 46
	return still
}

func (b *betocsin) Lessons(host screens.Host) []screens.Lesson {
	lesson := func(words lesson, pose func() screens.Still) screens.Lesson {
		return screens.Lesson{Title: words.Title, Text: words.Text.Fill(screens.Blanks{"button": host.Prompt(rules.Drop)}), Pose: pose}
	}
	words := &b.words.Lessons
	return []screens.Lesson{
		lesson(words.Drop, func() screens.Still {
			s := b.sit(host, 6, 0.3)
			s.hang(1.2)
			return s.still(1, 2.5)
		}),
		lesson(words.Trim, func() screens.Still {
			s := b.sit(host, 6, 0.45)
			s.lay(1)
			s.pass(0.24, false)
			return s.still(-0.7, 2)
		}),
		lesson(words.Perfect, func() screens.Still {
			s := b.sit(host, 10, 0.6)
			s.lay(0)
			s.pass(0.3, false)
			return s.still(-0.4, 1.8)
		}),
		lesson(words.Ring, func() screens.Still {
			s := b.sit(host, b.tuning.Courses, 0.8)
			s.round.Answer(game.Staged)
			s.pass(b.tuning.SwingPeriod*0.75, true)
			station := s.bellStation()
			station.Subject, station.Half = s.top().Add(up(2.8)), vec{1.5, 1.9, 1.5}
			return screens.Still{Station: station, Draw: s.Draw}
		}),
	}
}
