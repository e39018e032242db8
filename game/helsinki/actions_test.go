package helsinki_test

import (
	"slices"
	"testing"

	"firstlight/game"
	"firstlight/game/helsinki"
)

// cardUp has just raised a card for the first of two people.
func cardUp(t *testing.T) *table {
	t.Helper()
	g := playing(t, plain(t, eventTiles(12)...), people(2), 1)
	g.spin(1)
	g.in(helsinki.Reading)
	return g
}

// choiceUp has just raised a choice of four for the first of two people.
func choiceUp(t *testing.T) *table {
	t.Helper()
	g := playing(t, plain(t, helsinki.HomeStop), people(2), 1)
	g.spin(1)
	g.in(helsinki.Choosing)
	return g
}

// mash presses act five times a second.
func (g *table) mash(seconds int) {
	for range 5 * seconds {
		g.press(helsinki.Act)
		g.idle(0.2)
	}
}

func TestActReadsThePhase(t *testing.T) {
	g := atTitle(t, plain(t, helsinki.WeddingStop), people(1), 1)
	actLeadsTo := func(phase game.Phase) {
		t.Helper()
		g.act()
		g.in(phase)
	}
	actLeadsTo(helsinki.Setup)
	actLeadsTo(helsinki.Intro)
	actLeadsTo(helsinki.Turn)
	actLeadsTo(helsinki.Spinning)
	g.Answer(game.Pause)
	g.in(game.Paused)
	actLeadsTo(helsinki.Spinning)
	g.until(func() bool { return g.Phase == helsinki.Moving })
	g.press(helsinki.Act)
	g.in(helsinki.Moving)
	g.settle()
	g.press(helsinki.Next)
	actLeadsTo(helsinki.Turn)
	same(t, "option taken", only[helsinki.Chose](g.log)[0].Index, 1)
	g.spin(1)
	g.in(helsinki.Reading)
	actLeadsTo(helsinki.Over)
	g.idle(10)
	actLeadsTo(game.Title)
	same(t, "plays again", g.Again, true)
}

func TestAnIntroWhoseBeatNeverAnswersEnds(t *testing.T) {
	g := atTitle(t, shipped(t), people(1), 1)
	g.act()
	g.act()
	g.until(func() bool { return g.Phase != helsinki.Intro })
	g.in(helsinki.Turn)
}

func TestPauseFreezesASpin(t *testing.T) {
	g, unpaused := playing(t, shipped(t), people(2), 1), playing(t, shipped(t), people(2), 1)
	g.act()
	g.idle(g.Tuning.Spin / 2)
	g.Answer(game.Pause)
	before, reported := g.saved(), len(g.log)
	for _, action := range []game.Action{helsinki.Spin, helsinki.Confirm, helsinki.Choose, helsinki.Next} {
		g.press(action)
		g.idle(10)
	}
	same(t, "frozen", g.saved() == before && len(g.log) == reported, true)

	g.Answer(game.Resume)
	same(t, "rest of the spin", g.until(func() bool { return g.Phase == helsinki.Moving }), game.StepsIn(g.Tuning.Spin/2)-1)
	g.settle()
	unpaused.act()
	unpaused.settle()
	same(t, "events", g.log, unpaused.log)
}

func TestACardCannotBeClosedBeforeItsLeastTime(t *testing.T) {
	for _, action := range []game.Action{helsinki.Act, helsinki.Confirm} {
		g := cardUp(t)
		for range game.StepsIn(g.Tuning.Card) {
			g.press(action)
			g.in(helsinki.Reading)
		}
		g.press(action)
		g.in(helsinki.Turn)
	}
}

func TestAPersonsCardWaitsForThem(t *testing.T) {
	for _, g := range []*table{cardUp(t), choiceUp(t)} {
		phase := g.Phase
		g.idle(60)
		g.in(phase)
	}
}

func TestMashingNeitherSpinsTwiceNorTakesTheNextTurn(t *testing.T) {
	g := playing(t, plain(t, eventTiles(12)...), people(2), 1)
	g.ponder()
	g.mash(30)
	same(t, "spins", len(only[helsinki.SpinResult](g.log)), 1)
	g.in(helsinki.Turn)
	same(t, "player", g.Current, 1)
	g.act()
	g.in(helsinki.Spinning)
}

func TestMashingPastTheEndNeverPlaysOnASpentRound(t *testing.T) {
	g := playing(t, plain(t), people(1), 1)
	for range 200 {
		g.ponder()
		g.press(helsinki.Act)
	}
	g.in(game.Title)
	same(t, "spins", len(only[helsinki.SpinResult](g.log)), 1)
}

func TestMashingNeverAnswersAChoice(t *testing.T) {
	g := playing(t, plain(t, helsinki.HomeStop), people(2), 1)
	g.ponder()
	g.mash(30)
	g.in(helsinki.Choosing)
	same(t, "answers", len(only[helsinki.Chose](g.log)), 0)
}

func TestMashingOutOfAPauseNeverAnswersAChoice(t *testing.T) {
	g := choiceUp(t)
	g.ponder()
	g.Answer(game.Pause)
	g.mash(1)
	same(t, "answers", len(only[helsinki.Chose](g.log)), 0)
}

func TestAChoiceCannotBeAnsweredAsItAppears(t *testing.T) {
	g := choiceUp(t)
	g.press(helsinki.Act)
	g.in(helsinki.Choosing)
}

func TestTheFocusWrapsAndIsReported(t *testing.T) {
	g := choiceUp(t)
	g.ponder()
	g.press(helsinki.Previous)
	g.press(helsinki.Next)
	for _, index := range []int{2, 2, -1, 4} {
		g.step(game.Press{Action: helsinki.Focus, Target: index})
	}
	home := helsinki.HomeStop
	same(t, "events", only[helsinki.ChoiceFocus](g.log), []helsinki.ChoiceFocus{{Index: 3, Choice: home}, {Index: 0, Choice: home}, {Index: 2, Choice: home}})
	g.choose(4)
	g.choose(-1)
	g.in(helsinki.Choosing)
}

func TestActHurriesAComputerWithoutChangingItsTurnOrTakingTheNext(t *testing.T) {
	seats := slices.Concat(computers(1, game.Regular), people(1))
	calm, hurried := playing(t, shipped(t), seats, 1), playing(t, shipped(t), seats, 1)
	slow := calm.until(func() bool { return calm.Current == 1 })
	quick := hurried.until(func() bool {
		hurried.press(helsinki.Act)
		return hurried.Current == 1
	})
	// Each of the hurried table's counted steps is two.
	if 2*quick > slow/2 {
		t.Errorf("hurried, it took %d steps of the usual %d", 2*quick, slow)
	}
	hurried.mash(5)
	same(t, "events", hurried.log, calm.log)
}

func TestTraceNames(t *testing.T) {
	for want, event := range map[string]game.Event{
		"setupChanged": helsinki.SetupChanged{}, "choiceFocus": helsinki.ChoiceFocus{}, "spinResult": helsinki.SpinResult{},
		"moveStep": helsinki.MoveStep{}, "moveEnd": helsinki.MoveEnd{}, "payday": helsinki.Paid{Reason: helsinki.ForPayday},
	} {
		same(t, "name", event.EventName(), want)
	}
}
