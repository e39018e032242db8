package app_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/profile/store/storetest"
	"firstlight/game"
	"firstlight/game/betocsin"
	"firstlight/tools/headless"
)

// twoCopies is two running copies on one disk, and what their player is owed.
// Every deal has a seed of its own, so a seed names a round wherever it is continued.
type twoCopies struct {
	*testing.T
	random *game.Random
	disk   storetest.Memory
	seed   game.Seed
	copies [2]runningCopy
	// owed is the most that each round has been saved with, since the player last gave it up or ended it.
	owed  map[game.Seed]game.Steps
	story []string
}

type runningCopy struct {
	*headless.Driver
	disk *storetest.Faulty
}

func (c runningCopy) round() *betocsin.Round { return c.Round().(*betocsin.Round) }

func (w *twoCopies) launch(i int) {
	config := configFor("betocsin", 0, desktop)
	disk := &storetest.Faulty{Disk: &w.disk}
	w.seed++
	config.Catalogue, config.Disk, config.Seed = config.Catalogue[:1], disk, &w.seed
	config.Now = func() time.Time { return time.Date(2027, 1, int(w.seed), 0, 0, 0, 0, time.UTC) }
	w.copies[i] = runningCopy{start(w.T, config), disk}
}

// waiting returns the rounds on disk, of Tonight's or of the usual kind.
func (w *twoCopies) waiting(tonight ...bool) (rounds []*betocsin.Round) {
	_, waiting := onDisk(&w.disk, "betocsin", betocsin.SaveFormat)
	for _, saved := range waiting {
		if round, _ := betocsin.SaveFormat.Read(saved.Snapshot); slices.Contains(tonight, saved.Choice.Tonight) {
			rounds = append(rounds, round.(*betocsin.Round))
		}
	}
	return rounds
}

func (w *twoCopies) giveUp(rounds ...*betocsin.Round) {
	for _, round := range rounds {
		if w.owed[round.Seed] <= round.Played {
			delete(w.owed, round.Seed)
		}
	}
}

// act does one thing that the copy's screen allows, and names it.
func (w *twoCopies) act(c runningCopy) string {
	w.seed++
	roll := w.random.IntN(10)
	switch mode := c.Phase().Mode; {
	case mode == game.AtTitle && roll < 5 && c.Line("continue") != nil:
		c.Take("continue")
		return "continue"
	case mode == game.AtTitle:
		return w.begin(c, roll%2 == 0)
	case mode == game.Over:
		c.Until(time.Minute, c.Ended)
		c.Wait(time.Second)
		c.Tap(fyne.KeyEscape)
		return "to the title"
	case mode == game.Playing && roll < 6:
		c.Wait(time.Duration(w.random.IntN(5000)) * time.Millisecond)
		return "play"
	case mode == game.Playing && roll == 6:
		c.Until(time.Minute, func() bool {
			c.Tap(fyne.KeySpace)
			return c.Phase().Mode == game.Over
		})
		return "lose"
	case mode == game.Playing:
		c.Tap(fyne.KeyP)
		return "pause"
	case roll == 0:
		w.giveUp(c.round())
		c.Take("restart")
		return "start again"
	case roll < 5:
		c.Take("leave")
		return "leave"
	}
	c.Take("resume")
	return "resume"
}

func (w *twoCopies) begin(c runningCopy, tonight bool) string {
	line, waiting := map[bool]string{false: "begin", true: "tonight"}[tonight], w.waiting(tonight)
	c.Take(line)
	if asked := card(c.Driver) == "confirm"; asked != (len(waiting) > 0) {
		w.Fatalf("asked=%v with %d waiting, after %q", asked, len(waiting), w.story)
	}
	if len(waiting) > 0 {
		answer := c.Card().Lines()[w.random.IntN(len(c.Card().Lines()))].ID
		if answer == "discard" {
			w.giveUp(waiting...)
		}
		c.Take(answer)
		line += " " + answer
	}
	c.Until(time.Minute, func() bool { return c.Phase().Mode != game.Staging })
	return line
}

func (w *twoCopies) turn() {
	i := w.random.IntN(2)
	c, fate := w.copies[i], w.random.IntN(8)
	const killed, quits = 0, 1
	if fate == killed {
		c.disk.KillAfter(w.random.IntN(3))
	}
	worked, deed := c.round().Played, w.act(c)
	// A round can also end in plain play, when it was saved with a stone in the air.
	if c.Phase().Mode == game.Over {
		w.giveUp(c.round())
	}
	if fate == quits {
		c.Close()
	}
	c.AwaitSaves()
	w.story = append(w.story, fmt.Sprint(i, " ", deed, map[int]string{killed: ", killed", quits: ", quit"}[fate]))

	// What a player is told is kept is owed, even if it never reaches the disk.
	playing := c.Phase().Mode == game.Playing
	if fate != killed && (deed == "pause" || fate == quits && playing) {
		w.owed[c.round().Seed] = max(w.owed[c.round().Seed], min(worked, c.round().Played))
	}
	w.settle()
	if fate == killed || fate == quits {
		w.launch(i)
	}
}

// settle checks that the disk has all that is owed, and adds what more it has.
func (w *twoCopies) settle() {
	saved := map[game.Seed]game.Steps{}
	for _, round := range w.waiting(false, true) {
		saved[round.Seed] = max(saved[round.Seed], round.Played)
	}
	for seed, owed := range w.owed {
		if saved[seed] < owed {
			w.Fatalf("round %d went from %d steps to %d, after %q", seed, owed, saved[seed], w.story)
		}
	}
	maps.Copy(w.owed, saved)
}

func TestTwoCopiesNeverLoseProgressUnasked(t *testing.T) {
	for seed := range game.Seed(counted(25, 1000)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := &twoCopies{T: t, random: seed.Stream("copies"), owed: map[game.Seed]game.Steps{}}
			w.launch(0)
			w.launch(1)
			for range 50 {
				w.turn()
			}
		})
	}
}
