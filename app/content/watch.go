package content

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// An editor's save is several events. They have all come when there has been none for this long.
const settleTime = 150 * time.Millisecond

// Watcher notices changes in a content folder, even one that is made later.
type Watcher struct {
	folder  string
	events  *fsnotify.Watcher
	changed atomic.Bool
}

// Watch starts watching. Where the system cannot, there is no hot reload and nothing else differs.
func Watch(folder string) *Watcher {
	w := &Watcher{}
	var err error
	w.folder, err = filepath.Abs(folder)
	if err == nil {
		w.events, err = fsnotify.NewWatcher()
	}
	if err != nil {
		slog.Warn("edits to the content folder will show at the next launch", "cause", err)
		return w
	}
	w.addWatches()
	go w.run()
	return w
}

// TakeChange reports whether anything has changed since the last call.
func (w *Watcher) TakeChange() bool { return w.changed.Swap(false) }

// Close stops watching.
func (w *Watcher) Close() {
	if w.events != nil {
		_ = w.events.Close()
	}
}

// addWatches watches folders and not files, since a file's watch dies when an editor renames over it:
// the content folder, those in it, their pictures, and the nearest one above it that exists.
func (w *Watcher) addWatches() {
	above := filepath.Dir(w.folder)
	for {
		err := w.events.Add(above)
		parent := filepath.Dir(above)
		if err == nil || parent == above {
			break
		}
		above = parent
	}
	_ = w.events.Add(w.folder)
	entries, _ := os.ReadDir(w.folder)
	for _, entry := range entries {
		inner := filepath.Join(w.folder, entry.Name())
		if info, err := os.Stat(inner); err == nil && info.IsDir() {
			_ = w.events.Add(inner)
			_ = w.events.Add(filepath.Join(inner, picturesFolder))
		}
	}
}

func (w *Watcher) run() {
	within := func(inner, outer string) bool {
		return strings.HasPrefix(inner+string(filepath.Separator), outer+string(filepath.Separator))
	}
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if within(event.Name, w.folder) || within(w.folder, event.Name) {
				settled = time.After(settleTime)
			}
		case err := <-w.events.Errors:
			slog.Debug("changes may have been missed, so the folder is read again", "cause", err)
			settled = time.After(settleTime)
		case <-settled:
			w.addWatches()
			w.changed.Store(true)
		}
	}
}
