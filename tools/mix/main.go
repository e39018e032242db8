// Mix has a modelled player play a round, or rehearses a beat, and writes what is heard to a WAV file.
//
//	go run ./tools/mix GAME FILE [--skill SKILL] [--seed N] [--rehearse BEAT]
package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/faiface/beep"
	"github.com/faiface/beep/wav"
	"github.com/spf13/pflag"

	"firstlight/game"
	"firstlight/screens/sound"
	"firstlight/tools/headless"
)

func main() {
	skill := game.Regular
	pflag.Var(&skill, "skill", "novice, regular or expert")
	seed := pflag.Uint64("seed", 7, "the night to play")
	beat := pflag.String("rehearse", "", "play only this beat")
	pflag.Parse()
	if err := run(pflag.Args(), skill, game.Seed(*seed), *beat); err != nil {
		fmt.Fprintln(os.Stderr, "mix:", err)
		os.Exit(1)
	}
}

func run(args []string, skill game.Skill, seed game.Seed, beat string) error {
	if len(args) != 2 {
		return errors.New("name a game and a file to write")
	}
	config := headless.Config(args[0], seed, headless.Shapes[0])
	config.Pilot, config.Rehearse = headless.Pilot(skill, seed), beat
	if err := config.Check(); err != nil {
		return err
	}
	d, tape, err := headless.StartTaped(config)
	if err != nil {
		return err
	}
	if beat == "" {
		d.Begin("begin")
	}
	d.Until(time.Hour, func() bool { return d.Quit || d.Ended() })
	d.Wait(6 * time.Second)

	file, err := os.Create(args[1])
	if err != nil {
		return err
	}
	rest := tape.Frames
	frames := beep.StreamerFunc(func(out [][2]float64) (int, bool) {
		n := min(len(out), len(rest))
		for i, frame := range rest[:n] {
			out[i] = [2]float64{float64(frame[0]), float64(frame[1])}
		}
		rest = rest[n:]
		return n, n > 0
	})
	return errors.Join(wav.Encode(file, frames, beep.Format{SampleRate: sound.Rate, NumChannels: 2, Precision: 2}), file.Close())
}
