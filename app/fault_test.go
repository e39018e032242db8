package app_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"firstlight/app"
	"firstlight/app/headless"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// brittle wraps a game, and panics in whichever part is named: once, or always if a ! follows.
// Its rules ignore every request, and keep the input that they are given.
type brittle struct {
	screens.Game
	*probe
}

type probe struct {
	part  string
	heard game.Input
}

func (b brittle) fail(part string) {
	if b.part == part {
		b.part = ""
		panic("broken " + part)
	}
	if b.part == part+"!" {
		panic("broken " + part)
	}
}

type brittleRound struct {
	game.Round
	brittle brittle
}

type brittleView struct {
	screens.View
	brittle brittle
}

func (b brittle) Deal(seed game.Seed) game.Round { return &brittleRound{b.Game.Deal(seed), b} }

func (b brittle) About() screens.About {
	about := b.Game.About()
	format := about.Save
	about.Save = game.SaveFormat{
		Write: func(round game.Round) game.Snapshot { return format.Write(round.(*brittleRound).Round) },
		Read: func(snapshot game.Snapshot) (game.Round, error) {
			round, err := format.Read(snapshot)
			return &brittleRound{round, b}, err
		},
	}
	return about
}

func (b brittle) Show(round game.Round, host screens.Host) screens.View {
	b.fail("view")
	return brittleView{b.Game.Show(round.(*brittleRound).Round, host), b}
}

func (*brittleRound) Answer(game.Request) {}

func (r *brittleRound) Step(in game.Input) []game.Event {
	r.brittle.fail("rules")
	heard := &r.brittle.heard
	heard.Presses, heard.Releases, heard.Cancels = append(heard.Presses, in.Presses...), append(heard.Releases, in.Releases...), append(heard.Cancels, in.Cancels...)
	return r.Round.Step(in)
}

func (v brittleView) Draw(s *scene.Scene) {
	v.brittle.fail("world")
	v.View.Draw(s)
}

func (v brittleView) Summary() screens.Summary {
	v.brittle.fail("card")
	return v.View.Summary()
}

// brittleHUD is a board that can be described, so that every way in to a HUD is there to fail.
type brittleHUD struct {
	screens.HUD
	brittle brittle
}

func (v brittleView) NewHUD(style *widgets.Style) screens.HUD {
	return &brittleHUD{v.View.NewHUD(style), v.brittle}
}

func (h *brittleHUD) Strip() screens.Strip         { return screens.Strip{} }
func (h *brittleHUD) Focused() fyne.Focusable      { return nil }
func (h *brittleHUD) Hear(game.Press)              {}
func (h *brittleHUD) PointerDown(widgets.Pointer)  {}
func (h *brittleHUD) PointerMoved(widgets.Pointer) { h.brittle.fail("move") }
func (h *brittleHUD) PointerUp(widgets.Pointer)    { h.brittle.fail("lift") }
func (h *brittleHUD) PointerLost(widgets.Pointer)  { h.brittle.fail("loss") }
func (h *brittleHUD) Scrolled(float32)             { h.brittle.fail("wheel") }
func (h *brittleHUD) Describe() string             { h.brittle.fail("description"); return "" }

func startBrittle(t *testing.T, strict bool) (*headless.Driver, *probe) {
	part := new(probe)
	config := headless.Config("brittle", 1, desktop)
	config.Strict = strict
	config.Catalogue = app.Catalogue{{ID: "brittle", Load: func(content screens.Content) (screens.Game, error) {
		loaded, err := app.Games[0].Load(content)
		return brittle{loaded, part}, err
	}}}
	return start(t, config), part
}

// exercise calls on the HUD, the rules, the world and a card.
func exercise(d *headless.Driver) {
	if surface := d.Layers().Surface; d.Phase().Mode == game.Playing {
		surface.MouseMoved(&fynedesktop.MouseEvent{})
		surface.MouseUp(&fynedesktop.MouseEvent{Button: fynedesktop.MouseButtonPrimary})
		surface.MouseOut()
		surface.Scrolled(&fyne.ScrollEvent{})
		d.Hold(fyne.KeyF3)
		d.Release(fyne.KeyF3)
		d.Tap(fyne.KeyEscape)
	}
	var list paint.List
	list.Reset(64, 64)
	d.Draw(&list)
	d.Tick(headless.Frame)
}

func TestAGameThatPanicsReturnsToItsTitleAndSaysSo(t *testing.T) {
	hushLog(t)
	for _, name := range []string{"rules", "world", "card", "move", "lift", "loss", "wheel", "description"} {
		d, part := startBrittle(t, false)
		begin(t, d)
		part.part = name
		exercise(d)
		if d.Phase() != game.Title || card(d) != "title" || !shows(d, "Something went wrong") {
			t.Fatalf("a panic in the %s led to %v and card %q", name, d.Phase(), card(d))
		}
		begin(t, d)
	}
}

func TestAGameThatKeepsPanickingGoesOffTheShelf(t *testing.T) {
	for _, name := range []string{"rules!", "world!", "view!"} {
		logged := hushLog(t)
		d, part := startBrittle(t, false)
		begin(t, d)
		d.Tap(fyne.KeyEscape)
		d.Card().RingTo("restart")
		part.part = name
		d.Tap(fyne.KeyReturn)
		for range 20 {
			exercise(d)
		}
		if card(d) != "shelf" || d.Line("brittle") != nil || !shows(d, "cannot be played") || strings.Count(logged.String(), "a game failed") > 3 {
			t.Errorf("%s: card %q after %d logs", name, card(d), strings.Count(logged.String(), "a game failed"))
		}
	}
}

func TestTheShelfListsOnlyGamesThatLoad(t *testing.T) {
	hushLog(t)
	config := headless.Config("", 1, desktop)
	config.Strict = false
	config.Catalogue = append(app.Catalogue{{ID: "absent", Load: func(content screens.Content) (screens.Game, error) {
		return nil, content.Load("absent/text.toml", new(struct{}))
	}}}, app.Games...)
	if d := start(t, config); d.Line("absent") != nil || d.Card().Ring().ID != app.Games[0].ID || !shows(d, "absent cannot be played") {
		t.Errorf("the ring is on %s", d.Card().Ring().ID)
	}
}

func TestCardsMoveAGameThatIgnoresThem(t *testing.T) {
	d, _ := startBrittle(t, true)
	begin(t, d)
	for line, want := range map[string]game.Mode{"resume": game.Playing, "restart": game.Playing} {
		if d.Tap(fyne.KeyEscape); d.Phase() != game.Paused {
			t.Fatalf("pause led to %v", d.Phase())
		}
		if d.Take(line); d.Phase().Mode != want {
			t.Fatalf("%s led to %v", line, d.Phase())
		}
	}
	d.Tap(fyne.KeyEscape)
	if d.Take("leave"); d.Phase() != game.Title {
		t.Errorf("leave led to %v", d.Phase())
	}
}

func TestStrictnessHidesNoPanic(t *testing.T) {
	d, part := startBrittle(t, true)
	part.part = "rules"
	defer func() {
		if recover() != "broken rules" {
			t.Error("the panic was hidden")
		}
	}()
	exercise(d)
}
