// Shots writes every card, HUD state and beat of every game at five shapes, a run of
// consecutive frames, and a contact sheet for each game.
//
//	go run ./tools/shots [GAME...] [--shape WxH] [--seed N] [--out DIR]
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"github.com/spf13/pflag"

	"firstlight/app"
	"firstlight/game"
	"firstlight/tools/headless"
)

func main() {
	out := pflag.String("out", "shots", "the folder to write to")
	only := pflag.StringSlice("shape", nil, "only these of the five shapes, such as 360x700")
	seed := pflag.Uint64("seed", 7, "the night to play")
	pflag.Parse()

	shapes := slices.DeleteFunc(slices.Clone(headless.Shapes), func(shape fyne.Size) bool {
		return *only != nil && !slices.Contains(*only, headless.Name(shape))
	})
	if err := run(pflag.Args(), shapes, game.Seed(*seed), *out); err != nil {
		fmt.Fprintln(os.Stderr, "shots:", err)
		os.Exit(1)
	}
}

func run(ids []string, shapes []fyne.Size, seed game.Seed, out string) error {
	if len(shapes) == 0 {
		return fmt.Errorf("--shape names none of %v", headless.Shapes)
	}
	if len(ids) == 0 {
		for _, entry := range app.Games() {
			ids = append(ids, entry.ID)
		}
	}
	for _, id := range ids {
		var sheet contactSheet
		for _, shape := range shapes {
			shoot := shoot{id: id, seed: seed, shape: shape, folder: filepath.Join(out, id, headless.Name(shape)), sheet: &sheet}
			if err := shoot.run(); err != nil {
				return err
			}
		}
		path := filepath.Join(out, id+".png")
		if err := writePNG(path, sheet.image()); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}
