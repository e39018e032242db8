package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"firstlight/app/content"
	"firstlight/app/trace"
	"firstlight/assets"
)

// ID is the application's name to the system. FyneApp.toml has the same.
const ID = "games.firstlight"

// Version is the version of this source. FyneApp.toml has the same.
const Version = "0.1.0"

// Exit statuses.
const (
	exitFailed = 1
	exitUsage  = 2
)

// Platform is what only code built with C can provide.
type Platform struct {
	Devices
	// NewApp is called only when a display is needed.
	NewApp func(id string) fyne.App
	// Guard runs the window, and explains a failure to open it.
	Guard func(run func()) error
	// Alert, if set, shows that failure where standard error is not seen.
	Alert func(title, message string)
}

// Run is the whole program, and returns its exit status.
func Run(args []string, stdout, stderr io.Writer, platform Platform) int {
	launched := time.Now()
	fail := func(status int, err error) int {
		fmt.Fprintln(stderr, "firstlight:", err)
		if platform.Page != nil {
			platform.Page.Refuse(err.Error())
		}
		return status
	}
	if platform.Page != nil {
		var err error
		if args, err = ArgsOfQuery(platform.Page.Query()); err != nil {
			return fail(exitUsage, err)
		}
	}

	command, err := ParseCommand(args)
	switch {
	case err != nil:
		return fail(exitUsage, err)
	case command.Help:
		fmt.Fprint(stdout, Usage())
		return 0
	case command.Version:
		fmt.Fprintln(stdout, "firstlight", Version)
		return 0
	case command.Notices:
		fmt.Fprint(stdout, assets.Notices)
		return 0
	case command.Checking:
		return check(command, stdout, platform, fail)
	}

	config := Config{Command: command, Devices: platform.Devices, Catalogue: Games(), Now: time.Now}
	switch command.Trace {
	case "":
	case "-":
		config.Observe = trace.NewWriter(stdout, launched).Write
	default:
		file, err := os.Create(command.Trace)
		if err != nil {
			return fail(exitUsage, fmt.Errorf("--trace: %w", err))
		}
		defer file.Close()
		config.Observe = trace.NewWriter(file, launched).Write
	}

	// The first frame needs these, and opening a window leaves a core free.
	go content.ReadAhead("*/pictures/landmark.svg", "shell/pictures/*")

	id := ID
	// With an ID Fyne reads its own preferences, and crashes in a browser that forbids storage.
	if platform.Page != nil {
		id = ""
	}
	noWindow := platform.Guard(func() { err = show(platform.NewApp(id), config) })
	if err := errors.Join(err, noWindow); err != nil {
		if platform.Alert != nil {
			defer platform.Alert("First Light", err.Error())
		}
		return fail(exitFailed, err)
	}
	return 0
}

func show(application fyne.App, config Config) error {
	if config.Page == nil {
		config.Phone = application.Driver().Device().IsMobile()
		config.Data = cmp.Or(config.Data, dataFolder(application))
	}
	application.SetIcon(fyne.NewStaticResource("icon.png", assets.Icon))
	shell, err := NewShell(application, config)
	if err != nil {
		return err
	}
	defer shell.Close()
	lifecycle := application.Lifecycle()
	// Android starts again, in the same process, whenever it remakes the activity.
	lifecycle.SetOnStarted(sync.OnceFunc(func() { application.Driver().StartAnimation(newTicker(shell.Tick)) }))
	lifecycle.SetOnExitedForeground(shell.LoseFocus)
	lifecycle.SetOnEnteredForeground(shell.GainFocus)
	if err := shell.Show(); err != nil {
		return err
	}
	application.Run()
	return nil
}

func dataFolder(application fyne.App) string { return application.Storage().RootURI().Path() }

// newTicker returns the one endless animation that drives everything. Fyne runs it on the UI
// goroutine, after reading input and before painting.
func newTicker(tick func(elapsed time.Duration)) *fyne.Animation {
	var last time.Time
	return &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) {
		now := time.Now()
		if last.IsZero() {
			last = now
		}
		tick(now.Sub(last))
		last = now
	}}
}
