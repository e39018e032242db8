package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
)

const (
	longestRound = 30 * time.Minute
	cardSettles  = 1200 * time.Millisecond
	beatEvery    = 1100 * time.Millisecond
	eventShows   = 200 * time.Millisecond
	playEvery    = 13 * time.Second
	tiresAfter   = 26 * game.StepsPerSecond
	motionFrames = 24
)

// shoot photographs one game at one shape. It knows no game: it plays three rounds and takes
// each card, beat and kind of event the first time that it comes up.
type shoot struct {
	id           string
	seed         game.Seed
	shape        fyne.Size
	folder, data string
	sheet        *contactSheet

	driver *headless.Driver
	now    time.Duration
	read   int
	seen   map[string]bool
	due    []shot
	taken  int
	err    error
}

type shot struct {
	at   time.Duration
	name string
	// beat is the beat that must still be running.
	beat string
}

// tiring is a good player who stops, and so runs out of night.
type tiring struct {
	game.Player
	played game.Steps
}

func (t *tiring) Play(in *game.Input) {
	if t.played++; t.played < tiresAfter {
		t.Player.Play(in)
	}
}

func (s *shoot) run() error {
	if err := errors.Join(os.RemoveAll(s.folder), os.MkdirAll(s.folder, 0o755)); err != nil {
		return err
	}
	s.seen = map[string]bool{}
	if s.data, s.err = os.MkdirTemp("", "shots"); s.err != nil {
		return s.err
	}
	defer os.RemoveAll(s.data)
	if s.tourCards(); s.err != nil {
		return s.err
	}
	expert := headless.Pilot(game.Expert, s.seed)
	for take, pilot := range []func(game.Round) game.Player{
		expert,
		headless.Pilot(game.Novice, s.seed),
		func(round game.Round) game.Player { return &tiring{Player: expert(round)} },
	} {
		config := s.config(s.id)
		config.Pilot = pilot
		if s.driver, s.err = headless.Start(config); s.err != nil {
			break
		}
		s.play(take == 0)
		if s.driver.Close(); s.err != nil {
			break
		}
	}
	if s.err == nil {
		s.comeBack()
	}
	return s.err
}

// tourCards takes the shelf and the overlays, then a few cards as other players have them.
func (s *shoot) tourCards() {
	if s.driver, s.err = headless.Start(s.config("")); s.err != nil {
		return
	}
	d := s.driver
	defer d.Close()
	d.Wait(cardSettles)
	s.take("card-shelf")
	for _, line := range []string{"records", s.id, "back", "calendar", "back", "back"} {
		if d.Take(line); line != "back" {
			d.Wait(cardSettles)
			s.take("card-records-" + line)
		}
	}
	d.Take(s.id)
	d.Tour(func(name string) {
		if d.Wait(cardSettles); name != "title" {
			s.take("card-" + name)
		}
	})

	if d.Take("begin"); d.Card() != nil {
		d.Wait(cardSettles)
		s.take("card-" + d.Phase().Name)
	}
	d.Close()
	if s.driver, s.err = headless.Start(s.config(s.id)); s.err != nil {
		return
	}
	d = s.driver
	defer d.Close()

	options := d.Options()
	options.TextSize, options.HighContrast = prefs.TextSizes.Most, true
	d.SetOptions(options)
	d.Wait(cardSettles)
	s.take("large-title")
	d.Begin("begin")
	d.Touch(fyne.NewPos(1, s.shape.Height/2))
	d.Wait(cardSettles)
	s.take("large-play")
	d.SetOptions(prefs.Defaults())
	d.Wait(cardSettles)
	s.take("thumb-play")
}

func (s *shoot) config(id string) app.Config {
	config := headless.Config(id, s.seed, s.shape)
	config.Data = s.data
	return config
}

// comeBack takes what a player with a record sees: each other kind of round, and the title
// and the shelf with a round waiting.
func (s *shoot) comeBack() {
	config := s.config(s.id)
	config.Pilot = headless.Pilot(game.Expert, s.seed)
	if s.driver, s.err = headless.Start(config); s.err != nil {
		return
	}
	d := s.driver
	defer d.Close()
	for _, line := range d.Card().Lines() {
		if slices.Contains([]string{"continue", "begin", "howto", "options", "games"}, line.ID) {
			continue
		}
		d.Begin(line.ID)
		d.Until(100*time.Second, func() bool { return d.Phase().Mode == game.Over })
		s.take("late-" + line.ID)
		d.Until(longestRound, d.Ended)
		d.Wait(cardSettles)
		s.take("card-" + line.ID)
		d.Tap(fyne.KeyEscape)
	}
	d.Begin("begin")
	d.Wait(2 * playEvery)
	s.take("play-against-best")
	d.Tap(fyne.KeyEscape)
	for _, line := range []string{"leave", "games"} {
		d.Take(line)
		d.Wait(cardSettles)
		s.take("card-after-" + line)
	}
}

func (s *shoot) play(thorough bool) {
	d := s.driver
	s.now, s.read, s.due = 0, 0, nil
	s.wait(2 * cardSettles)
	d.Begin("begin")
	for turn := 1; d.Phase().Mode != game.Over && s.now < longestRound; turn++ {
		s.wait(playEvery)
		if d.Phase().Mode != game.Playing {
			continue
		}
		if thorough && turn <= 8 || turn == 5 {
			s.take(fmt.Sprintf("play-%d", turn))
		}
		if thorough && turn == 2 {
			s.takeMotion()
			d.Tap(fyne.KeyEscape)
			s.wait(2 * cardSettles)
			d.Tap(fyne.KeyEscape)
		}
	}
	s.wait(playEvery)
}

func (s *shoot) wait(duration time.Duration) {
	for end := s.now + duration; s.now < end; s.now += headless.Frame {
		s.driver.Tick(headless.Frame)
		for ; s.read < len(s.driver.Events); s.read++ {
			s.plan(s.driver.Events[s.read])
		}
		waiting := s.due[:0]
		for _, shot := range s.due {
			switch {
			case shot.at > s.now:
				waiting = append(waiting, shot)
			case shot.beat == "" || shot.beat == headless.Last[trace.BeatChanged](s.driver).Name:
				s.take(shot.name)
			}
		}
		s.due = waiting
	}
}

func (s *shoot) plan(event game.Event) {
	switch e := event.(type) {
	case trace.CardShown:
		if e.Card == "" {
			return
		}
		// Cards of play come and go, so one of each length is taken before it does.
		name, wait := "card-"+e.Card+string(s.driver.Round().Phases().Cause), cardSettles
		if s.driver.Phase().Mode == game.Playing && s.driver.Card() != nil {
			name, wait = fmt.Sprintf("%s-%d", name, len(s.driver.Card().Lines())), cardSettles*2/3
		}
		if s.first(name) {
			s.due = append(s.due, shot{at: s.now + wait, name: name})
		}
	case trace.BeatChanged:
		if e.Name != "" && s.first("beat-"+e.Name) {
			for i := range 8 {
				s.due = append(s.due, shot{s.now + beatEvery/2 + time.Duration(i)*beatEvery, fmt.Sprintf("beat-%s-%d", e.Name, i+1), e.Name})
			}
		}
	case trace.PhaseEntered:
		if s.driver.Phase().Mode == game.Playing && s.first(e.Phase) {
			s.due = append(s.due, shot{at: s.now + beatEvery/2, name: "hud-" + e.Phase})
		}
	case trace.Ready, trace.FocusMoved, trace.FramesCounted, trace.Said, trace.ScriptRead, trace.Saved, trace.Reloaded, game.Dealt:
	default:
		if name := "event-" + e.EventName(); s.first(name) {
			s.due = append(s.due, shot{at: s.now + eventShows, name: name})
		}
	}
}

func (s *shoot) first(name string) bool {
	seen := s.seen[name]
	s.seen[name] = true
	return !seen
}

func (s *shoot) take(name string) {
	picture := s.driver.Window().Canvas().Capture()
	s.taken++
	name = fmt.Sprintf("%02d-%s", s.taken, name)
	s.sheet.add(name, picture)
	s.write(name, picture)
}

// takeMotion writes every fourth frame of a stretch of play on one sheet.
func (s *shoot) takeMotion() {
	var frames []image.Image
	for range motionFrames {
		frames = append(frames, thumbnail(s.driver.Window().Canvas().Capture(), 300))
		s.wait(4 * headless.Frame)
	}
	s.write("motion", grid(frames, 6))
}

func (s *shoot) write(name string, picture image.Image) {
	s.err = errors.Join(s.err, writePNG(filepath.Join(s.folder, name+".png"), picture))
}
