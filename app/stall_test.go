package app_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app"
	"firstlight/game"
)

func TestAPressDuringAStallIsNeitherRepeatedNorTakenForALongHold(t *testing.T) {
	for key, want := range map[fyne.KeyName]string{fyne.KeyTab: "lucina", fyne.KeyZ: "betocsin"} {
		d := start(t, configFor("", 7, desktop))
		d.Hold(key)
		d.Tick(10 * time.Second)
		if d.Release(key); card(d) != "shelf" || d.Card().Ring().ID != want {
			t.Errorf("%s led to %s, on %s", key, d.Card().Ring().ID, card(d))
		}
	}
}

func TestASlowDealDoesNotPauseTheRoundThatItBegins(t *testing.T) {
	everyGame(t, func(t *testing.T, config app.Config) {
		config.Strict = false
		d := start(t, config)
		begin(t, d)
		d.Tap(fyne.KeyP)
		d.Take("restart")
		if d.Tick(2 * game.Stall); d.Phase().Mode == game.OnPause {
			t.Error("it is paused")
		}
		reach(t, d, game.Playing)
		if d.Tick(2 * game.Stall); d.Phase().Mode != game.OnPause {
			t.Errorf("a later stall left it in %v", d.Phase())
		}
	})
}
