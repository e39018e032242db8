// Playtest has a modelled player play many rounds with no window, and prints how it fared as JSON.
//
//	go run ./tools/playtest GAME --skill SKILL --rounds N --seed S
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"firstlight/app"
	"firstlight/app/content"
	"firstlight/game"
	"firstlight/tools/survey"
	"firstlight/tools/survey/helsinki"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "playtest:", err)
		os.Exit(2)
	}
}

func run(args []string, out io.Writer) error {
	flags := pflag.NewFlagSet("playtest GAME", pflag.ContinueOnError)
	skill := game.Regular
	flags.Var(&skill, "skill", "novice, regular or expert")
	rounds := flags.Int("rounds", 2000, "how many rounds to play")
	seed := flags.Uint64("seed", 1, "the first round's seed; each round takes the next")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 1 {
		return fmt.Errorf("name one game: %s", app.Games())
	}
	if *rounds < 1 {
		return fmt.Errorf("--rounds must be at least 1, not %d", *rounds)
	}
	entry, err := app.Games().Find(flags.Arg(0))
	if err != nil {
		return err
	}
	loaded, err := entry.Load(new(content.Library))
	if err != nil {
		return err
	}
	if entry.ID == "helsinki" {
		return printBalance(out, skill, game.Seed(*seed), *rounds)
	}
	return json.NewEncoder(out).Encode(survey.Playtest(loaded.Deal, skill, game.Seed(*seed), *rounds))
}

// printBalance gives Helsinki Life's fuller figures, since a life is never lost.
func printBalance(out io.Writer, skill game.Skill, first game.Seed, rounds int) error {
	box, err := helsinki.ShippedBox()
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(helsinki.Playtest(box, skill, first, rounds))
}
