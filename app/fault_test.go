package app_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"firstlight/app"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/tools/headless"
	"firstlight/widgets"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// brittle is Betocsin with a panic in whichever part is named: once, or always if a ! follows.
// Its rules ignore every request, and keep the input that they are given.
type brittle struct {
	part  string
	heard edges
}

type edges []game.ActionEdge

func (all edges) of(edge game.Edge) edges {
	return slices.DeleteFunc(slices.Clone(all), func(e game.ActionEdge) bool { return e.Edge != edge })
}

func (b *brittle) fail(part string) {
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
	brittle *brittle
}

func (*brittleRound) Answer(game.Request) {}

func (r *brittleRound) Step(in game.Input) []game.Event {
	r.brittle.fail("rules")
	r.brittle.heard = append(r.brittle.heard, in.Edges...)
	return r.Round.Step(in)
}

func (b *brittle) load(content screens.Content) (screens.Game, error) {
	sound, err := shipped[0].Load(content)
	declared := sound
	declared.Deal = func(seed game.Seed) game.Round { return &brittleRound{sound.Deal(seed), b} }
	declared.Save.Write = func(round game.Round) game.Snapshot { return sound.Save.Write(round.(*brittleRound).Round) }
	declared.Save.Clone = func(round game.Round) game.Round {
		return &brittleRound{sound.Save.Clone(round.(*brittleRound).Round), b}
	}
	declared.Save.Read = func(snapshot game.Snapshot) (game.Round, error) {
		round, err := sound.Save.Read(snapshot)
		return &brittleRound{round, b}, err
	}
	declared.Show = func(round game.Round, ctx *screens.Context, out *screens.Commands) screens.View {
		b.fail("view")
		return b.view(sound.Show(round.(*brittleRound).Round, ctx, out))
	}
	return declared, err
}

// view has a board and a description, so that every way in to a view is there to fail.
func (b *brittle) view(sound screens.View) screens.View {
	view := sound
	view.Draw = func(s *scene.Scene) { b.fail("world"); sound.Draw(s) }
	view.Summary = func() screens.Summary { b.fail("card"); return sound.Summary() }
	view.Describe = func() string { b.fail("description"); return "" }
	view.NewHUD = func(style *widgets.Style) screens.HUD {
		hud := sound.NewHUD(style)
		hud.Board = b
		return hud
	}
	return view
}

func (*brittle) PointerDown(widgets.Pointer)    {}
func (b *brittle) PointerMoved(widgets.Pointer) { b.fail("move") }
func (b *brittle) PointerUp(widgets.Pointer)    { b.fail("lift") }
func (b *brittle) PointerLost(widgets.Pointer)  { b.fail("loss") }
func (b *brittle) Scrolled(float32)             { b.fail("wheel") }

func startBrittle(t *testing.T, strict bool) (*headless.Driver, *brittle) {
	b := new(brittle)
	config := configFor("brittle", 1, desktop)
	config.Strict = strict
	config.Catalogue = app.Catalogue{{ID: "brittle", Load: b.load}}
	return start(t, config), b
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
	config := configFor("", 1, desktop)
	config.Strict = false
	config.Catalogue = append(app.Catalogue{{ID: "absent", Load: func(content screens.Content) (screens.Game, error) {
		return screens.Game{}, content.Load("absent/text.toml", new(struct{}))
	}}}, games...)
	if d := start(t, config); d.Line("absent") != nil || d.Card().Ring().ID != games[0].ID || !shows(d, "absent cannot be played") {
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
