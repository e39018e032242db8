package app_test

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/input"
	"firstlight/app/trace"
	"firstlight/app/web"
	"firstlight/assets"
	"firstlight/game"
	"firstlight/screens/prefs"
	"firstlight/tools/headless"
	"firstlight/widgets"
)

// fakePage keeps all that the shell tells a page.
type fakePage struct {
	*headless.Driver
	queue    *input.Queue
	mirror   web.Mirror
	news     string
	voices   fs.FS
	pictures int
}

func (*fakePage) Query() string                { return "" }
func (*fakePage) Refuse(string)                {}
func (*fakePage) Size() fyne.Size              { return fyne.NewSize(320, 320) }
func (*fakePage) Touched() bool                { return false }
func (*fakePage) Reveal()                      {}
func (*fakePage) KeepAwake(bool)               {}
func (p *fakePage) Backdrop() widgets.Backdrop { return p }
func (p *fakePage) Show(*image.RGBA, float32)  { p.pictures++ }
func (p *fakePage) Voices() fs.FS              { return p.voices }
func (p *fakePage) Mirror(mirror web.Mirror)   { p.mirror = mirror }
func (p *fakePage) Announce(news string)       { p.news += news + "\n" }

func (p *fakePage) Listen(queue *input.Queue, _ fyne.Canvas, _ func(bool)) { p.queue = queue }

func onAPage(t *testing.T, config app.Config) *fakePage {
	p := new(fakePage)
	config.Page, config.Voices = p, nil
	p.Driver = start(t, config)
	p.Wait(time.Second / 2)
	return p
}

func (p *fakePage) press(items ...string) {
	for _, item := range items {
		p.queue.Push(input.Event{Kind: input.ItemUsed, Use: &input.ItemUse{Item: item}})
		p.Wait(time.Second / 2)
	}
}

// beginByMirror presses whatever has the focus, until there is a pause button.
func (p *fakePage) beginByMirror(t *testing.T) {
	for presses := 0; !slices.ContainsFunc(p.mirror.Items, func(item web.Item) bool { return item.ID == "pause" }); presses++ {
		if p.press(p.mirror.Focus); presses > 5 {
			t.Fatalf("it is stuck at %+v", p.mirror)
		}
	}
}

func TestEveryGameIsBegunAndPausedThroughTheMirror(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		p := onAPage(t, config)
		p.beginByMirror(t)
		for _, control := range load(t, mustFind(t, config.Game)).Controls {
			if !slices.ContainsFunc(p.mirror.Items, func(item web.Item) bool { return item.Words == control.Name && item.Role == web.Button }) {
				t.Errorf("no button %q in %+v", control.Name, p.mirror)
			}
		}
		// These are late presses, meant for screens that have gone.
		if p.press("title/options", "skip", "resume"); p.Phase().Mode != game.Playing || p.Card() != nil {
			t.Errorf("late presses led to %v under %q", p.Phase(), card(p.Driver))
		}
		p.press("pause", "title/options")
		pictures := p.pictures
		if p.Wait(time.Second); p.mirror.Focus != "pause/resume" || !strings.Contains(p.news, "Paused") || p.pictures != pictures || pictures == 0 {
			t.Errorf("%d more pictures under %+v, after the news\n%s", p.pictures-pictures, p.mirror, p.news)
		}
	})
}

func mustFind(t *testing.T, id string) app.Entry {
	entry, err := games.Find(id)
	must(t, err)
	return entry
}

func TestAScreenReaderCrouchesWithOnePressAndHopsWithTheNext(t *testing.T) {
	p := onAPage(t, configFor("crowfeet", 7, desktop))
	p.beginByMirror(t)
	p.Wait(time.Second)
	hops := func() int {
		return len(slices.DeleteFunc(slices.Clone(p.Events), func(e game.Event) bool { return e.EventName() != "hop" }))
	}
	if p.press(p.mirror.Focus); hops() != 0 {
		t.Error("one press hopped")
	}
	if p.press(p.mirror.Focus); hops() != 1 {
		t.Errorf("two presses made %d hops", hops())
	}
}

func TestVoicesThatComeLateReachTheOpenGame(t *testing.T) {
	p := onAPage(t, configFor("betocsin", 7, desktop))
	before := headless.Last[trace.ScriptRead](p.Driver)
	p.voices = assets.Voices
	p.Tick(headless.Frame)
	if after := headless.Last[trace.ScriptRead](p.Driver); before.Voiced != 0 || after.Voiced != after.Lines {
		t.Errorf("%+v, and then %+v", before, after)
	}
}

func TestARoundDealtAheadIsTheOneThatItsSeedDeals(t *testing.T) {
	for _, id := range []string{"crowfeet", "madcaps"} {
		config := configFor("", 7, desktop)
		config.Seed = nil
		p := onAPage(t, config)
		p.press("shelf/" + id)
		entry := load(t, mustFind(t, id))
		seed := headless.Last[game.Dealt](p.Driver).Seed
		if got, want := entry.Save.Write(p.Round()), entry.Save.Write(entry.Deal(seed)); string(got.JSON) != string(want.JSON) {
			t.Errorf("%s is not the round of seed %d", id, seed)
		}
	}
}

func TestAFieldNeverTakesTheOneSwitch(t *testing.T) {
	for _, oneSwitch := range []bool{false, true} {
		p := onAPage(t, configFor("helsinki", 7, desktop))
		p.press("title/begin", "setup/seat_1", "seat/type")
		change(p.Driver, func(o *prefs.Options) { o.OneSwitch = oneSwitch })
		p.Wait(time.Second / 2)
		hasField := slices.ContainsFunc(p.mirror.Items, func(item web.Item) bool { return item.Role == web.Field })
		if card(p.Driver) != "name" || hasField == oneSwitch {
			t.Errorf("with one switch %v, the mirror is %+v", oneSwitch, p.mirror)
		}
	}
}
