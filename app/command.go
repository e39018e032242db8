package app

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/spf13/pflag"

	"firstlight/app/content"
	"firstlight/game"
)

// A window's sides, in points.
const leastSide, mostSide = 320, 8192

// Command is what the command line asks for.
type Command struct {
	// Game is the ID of the game to open, or empty.
	Game string
	// Seed fixes the night of every round. With none, each round has a new one.
	Seed *game.Seed
	// Data is the folder for saves and content. With none, nothing is kept.
	Data string
	// Size is zero unless a flag gives it.
	Size     fyne.Size
	Autoplay game.Skill
	// Rehearse names a beat to play alone.
	Rehearse string
	Speak    bool
	Strict   bool
	// Trace is a file for the trace, "-" for standard output, or empty.
	Trace                  string
	Help, Version, Notices bool
	// Checking is set by "check", and CheckFolder is the folder named after it, if any.
	Checking    bool
	CheckFolder string
}

// counts reports whether this is a person's real play, and so is to be saved.
func (c *Command) counts() bool { return c.Autoplay == "" && c.Rehearse == "" }

func (c *Command) flags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("firstlight", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	flags.Func("seed", "play night number `N` in every round", c.setSeed)
	flags.StringVar(&c.Data, "data", "", "keep saves and the content folder in `DIR`")
	flags.Func("size", "the window's size in points, as `WxH` (default: as you left it)", c.setSize)
	flags.Var(&c.Autoplay, "autoplay", "a modelled player (novice, regular or expert) plays round after round; nothing is saved")
	flags.StringVar(&c.Rehearse, "rehearse", "", "play one `BEAT` of the game alone, then exit")
	flags.BoolVar(&c.Speak, "speak", false, "start with the screen spoken")
	flags.BoolVar(&c.Strict, "strict", false, "for tests: a panic ends the program, and a stall does not pause")
	flags.StringVar(&c.Trace, "trace", "", "write events to `FILE` as JSON Lines (- is standard output)")
	flags.BoolVar(&c.Notices, "notices", false, "print the licences of all that is built in")
	flags.BoolVar(&c.Version, "version", false, "print the version")
	flags.BoolVarP(&c.Help, "help", "h", false, "print this help")
	return flags
}

// ParseCommand reads the arguments after the program's name. An error is one line that names the wrong one.
func ParseCommand(args []string) (Command, error) {
	var c Command
	flags := c.flags()
	if err := flags.Parse(args); err != nil {
		return c, err
	}
	if flags.Arg(0) == "check" {
		c.Checking = true
		c.CheckFolder = flags.Arg(1)
		if flags.NArg() > 2 {
			return c, fmt.Errorf("unexpected argument %q: name one folder", flags.Arg(2))
		}
		return c, nil
	}
	c.Game = flags.Arg(0)
	if err := c.Check(); err != nil {
		return c, err
	}
	if flags.NArg() > 1 {
		return c, fmt.Errorf("unexpected argument %q: name one game", flags.Arg(1))
	}
	return c, nil
}

// Check reports a game or a beat that does not exist.
func (c *Command) Check() error {
	if c.Game == "" {
		if c.Rehearse != "" {
			return fmt.Errorf("--rehearse needs a game: %s", Games())
		}
		return nil
	}
	entry, err := Games().Find(c.Game)
	if err != nil || c.Rehearse == "" {
		return err
	}
	if c.Autoplay != "" {
		return errors.New("--rehearse cannot go with --autoplay")
	}
	loaded, err := entry.Load(new(content.Library))
	if err != nil {
		return err
	}
	var names []string
	for _, rehearsal := range loaded.Rehearsals {
		names = append(names, rehearsal.Beat)
	}
	if !slices.Contains(names, c.Rehearse) {
		return fmt.Errorf("unknown beat %q: want %s", c.Rehearse, strings.Join(names, ", "))
	}
	return nil
}

const usage = `Usage: firstlight [GAME] [flags]
       firstlight check [DIR]    list the faults in a content folder

Games: %s

Flags:
%s`

// Usage is the text of --help.
func Usage() string {
	return fmt.Sprintf(usage, Games(), new(Command).flags().FlagUsages())
}

func (c *Command) setSeed(text string) error {
	number, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return fmt.Errorf("want a whole number from 0 to %d", uint64(math.MaxUint64))
	}
	c.Seed = new(game.Seed(number))
	return nil
}

func (c *Command) setSize(text string) error {
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if widthErr != nil || heightErr != nil {
		return errors.New("want a width and a height, such as 1280x720")
	}
	if min(width, height) < leastSide || max(width, height) > mostSide {
		return fmt.Errorf("each side must be from %d to %d points", leastSide, mostSide)
	}
	c.Size = fyne.NewSize(float32(width), float32(height))
	return nil
}
