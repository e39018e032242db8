package app_test

import (
	"bytes"
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/trace"
	"firstlight/game"
	"firstlight/game/madcaps"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

func openWhole(t *testing.T, id string, seed game.Seed, size fyne.Size, pilot game.Skill) *headless.Driver {
	config := configFor(id, seed, size)
	if config.Catalogue = shipped; pilot != "" {
		config.Pilot = headless.Pilot(pilot, seed)
	}
	d := start(t, config)
	begin(t, d)
	return d
}

// changed counts the pixels that differ plainly between two pictures.
func changed(a, b *image.RGBA) (count int) {
	for at := 0; at < len(a.Pix); at += 4 {
		if sum := int(a.Pix[at]) + int(a.Pix[at+1]) - int(b.Pix[at]) - int(b.Pix[at+1]); max(sum, -sum) > 24 {
			count++
		}
	}
	return count
}

func TestEverythingOnTheStairIsSeenInTimeEvenInADash(t *testing.T) {
	for seed := range game.Seed(counted(2, 20)) {
		shape := headless.Shapes[seed%2]
		d := openWhole(t, "madcaps", seed, shape, game.Expert)
		r := d.Round().(*madcaps.Round)
		warning := r.Tuning.Reach(madcaps.Warning * r.Tuning.DashSpeed)
		for i := range r.Stair.Things {
			thing := &r.Stair.Things[i]
			d.Until(time.Minute, func() bool { return thing.At-r.Along < warning+game.Metre/4 || r.Phase.Mode == game.Over })
			if r.Phase.Mode == game.Over {
				break
			}
			with, at := pictureOf(d), thing.At
			thing.At = -game.Metre * 100
			// The picture is at half size, so this is a patch ten points square.
			if seen := changed(with, pictureOf(d)); seen < 25 {
				t.Errorf("seed %d, %v: only %d pixels show %v at %v", seed, shape, seen, thing.Kind, at.Metres())
			}
			thing.At = at
		}
	}
}

func TestBothAlertsLoopOnWhileTheirWordsAndTheHUDChange(t *testing.T) {
	d := openWhole(t, "madcaps", 1, desktop, "")
	r := d.Round().(*madcaps.Round)
	r.Stair.Things, r.Ember, r.Elapsed, r.Along = nil, game.Full/20, r.Length*9/10, r.Stair.Length*9/10
	d.Tick(headless.Frame)
	d.Wait(4 * time.Second)
	alerts := d.Layers().Alert.Object().(*fyne.Container).Objects[0].(*widgets.Alerts)
	if !shows(d, "Censer out") || !shows(d, "First light") || min(alerts.Age(0), alerts.Age(1)) < 3.99 {
		t.Errorf("the loops have run %v and %v s, with %s", alerts.Age(0), alerts.Age(1), labels(d))
	}
}

func TestAnEndingsLastLineIsSaidOverItsCard(t *testing.T) {
	everyBeat(t, func(r *rehearsal) {
		if r.config.Game != "madcaps" || r.config.Rehearse == "opening" {
			return
		}
		for _, r.config.Size = range headless.Shapes {
			d := r.begin()
			d.Until(time.Minute, d.Ended)
			d.Wait(2 * time.Second)
			if line := r.script[headless.Last[trace.Said](d).Key]; line.Speaker != "Wahab'il" || !shows(d, line.Text) {
				r.Errorf("%v: %s", r.config.Size, labels(d))
			}
			checkText(r.T, d.Layers().Subtitle.Object(), box{0, 0, r.config.Size.Width, r.config.Size.Height}, r.config.Rehearse)
		}
	})
}

func TestAQuickGameResumesAfterACount(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		entry, _ := games.Find(config.Game)
		counts := load(t, entry).CountsIn
		config.Data = t.TempDir()
		d := start(t, config)
		begin(t, d)
		for _, way := range [][]string{{"resume"}, {"leave", "continue"}} {
			d.Tap(fyne.KeyEscape)
			d.Take(way...)
			before := snapshot(t, d.Round())
			d.Wait(1400 * time.Millisecond)
			if held := bytes.Equal(before, snapshot(t, d.Round())); held != counts || counts && !shows(d, `"1"`) {
				t.Errorf("%v: held=%v, with %s", way, held, labels(d))
			}
			if d.Wait(200 * time.Millisecond); bytes.Equal(before, snapshot(t, d.Round())) {
				t.Errorf("%v: the round never went on", way)
			}
		}
	})
}
