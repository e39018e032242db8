// Voice records every line of every script with a speech synthesiser, and removes the clips of
// lines that have changed or gone. It needs flite, sox and oggenc; a build does not.
//
//	go run ./tools/voice [--all]
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"firstlight/app"
	"firstlight/app/audio"
	"firstlight/app/content"
)

func main() {
	all := pflag.Bool("all", false, "record the lines that already have a clip too")
	pflag.Parse()
	for _, entry := range app.Games() {
		if err := recordGame(entry, *all); err != nil {
			fmt.Fprintln(os.Stderr, "voice:", err)
			os.Exit(1)
		}
	}
}

func recordGame(entry app.Entry, all bool) error {
	loaded, err := entry.Load(new(content.Library))
	if err != nil {
		return err
	}
	if _, err := os.Stat("assets/voice"); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	wanted := map[string]bool{}
	for key, line := range loaded.Script {
		path := filepath.Join("assets", audio.ClipPath(entry.ID, key, line))
		wanted[path] = true
		if _, err := os.Stat(path); err == nil && !all {
			continue
		}
		if err := record(line, path); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		fmt.Println(path)
	}
	present, err := filepath.Glob(filepath.Join("assets", "voice", entry.ID, "*.ogg"))
	for _, path := range present {
		if !wanted[path] {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
