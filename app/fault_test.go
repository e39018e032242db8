package app_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/app/headless"
	"firstlight/game"
	"firstlight/screens"
	"firstlight/widgets/paint"
	"firstlight/widgets/scene"
)

// brittle wraps a game, and panics once in whichever part is named.
type brittle struct {
	screens.Game
	part *string
}

func (b brittle) fail(part string) {
	if *b.part == part {
		*b.part = ""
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

func (b brittle) Show(round game.Round, host screens.Host) screens.View {
	return brittleView{b.Game.Show(round.(*brittleRound).Round, host), b}
}

func (r *brittleRound) Step(in game.Input) []game.Event {
	r.brittle.fail("rules")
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

func startBrittle(t *testing.T, strict bool) (*headless.Driver, *string) {
	part := new(string)
	config := headless.Config("brittle", 1, desktop)
	config.Strict = strict
	config.Catalogue = app.Catalogue{{ID: "brittle", Load: func(content screens.Content) (screens.Game, error) {
		loaded, err := app.Games[0].Load(content)
		return brittle{loaded, part}, err
	}}}
	return start(t, config), part
}

// exercise calls on the rules, the world and a card.
func exercise(d *headless.Driver) {
	d.Tap(fyne.KeyEscape)
	var list paint.List
	list.Reset(64, 64)
	d.Draw(&list)
	d.Tick(headless.Frame)
}

func TestAGameThatPanicsReturnsToItsTitleAndSaysSo(t *testing.T) {
	hushLog(t)
	for _, name := range []string{"rules", "world", "card"} {
		d, part := startBrittle(t, false)
		begin(t, d)
		*part = name
		exercise(d)
		if d.Phase() != game.Title || card(d) != "title" || !shows(d, "Something went wrong") {
			t.Fatalf("a panic in the %s led to %v and card %q", name, d.Phase(), card(d))
		}
		begin(t, d)
	}
}

func TestStrictnessHidesNoPanic(t *testing.T) {
	d, part := startBrittle(t, true)
	*part = "rules"
	defer func() {
		if recover() != "broken rules" {
			t.Error("the panic was hidden")
		}
	}()
	exercise(d)
}
