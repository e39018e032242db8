package store

import (
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	// Another running copy holds the lock only while it writes.
	lockPatience = 2 * time.Second
	// A chain of links longer than this is a loop.
	mostLinks = 40
)

// Disk is where a store's files are kept.
type Disk interface {
	// Open fails with [fs.ErrNotExist] if there is no such file.
	Open(name string) (io.ReadCloser, error)
	// Replace writes a file whole or not at all.
	Replace(name string, content io.Reader) error
	// Lock keeps every other running copy from writing until it is unlocked.
	Lock() (unlock func(), err error)
}

// Folder is a disk that is a folder. It is made when something is first saved.
type Folder string

// Open implements [Disk].
func (f Folder) Open(name string) (io.ReadCloser, error) {
	return os.Open(filepath.Join(string(f), name))
}

// Replace implements [Disk]. A file that is a symbolic link stays one, and its target changes.
func (f Folder) Replace(name string, content io.Reader) error {
	path := followLinks(filepath.Join(string(f), name))
	sweep(path)
	return atomic.WriteFile(path, content)
}

// Lock implements [Disk].
func (f Folder) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(string(f), ".lock"))
	_, err = lock.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = lock.Close() }, err
}

// followLinks is [filepath.EvalSymlinks] for a link whose target need not exist yet.
func followLinks(path string) string {
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.EvalSymlinks(filepath.Dir(path))
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// sweep removes the temporary files that a killed program has left: a file's name and then digits.
// Most have nine or ten. Any with fewer could be a player's own numbered or dated copy.
func sweep(path string) {
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(folder))
	for _, entry := range entries {
		digits, ours := strings.CutPrefix(entry.Name(), name)
		if ours && len(digits) > 8 && len(digits) <= 10 && strings.Trim(digits, "0123456789") == "" {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// Nowhere is a disk with nothing on it, for a store that is read-only.
type Nowhere struct{}

// Open implements [Disk].
func (Nowhere) Open(string) (io.ReadCloser, error) { return nil, fs.ErrNotExist }

// Replace implements [Disk].
func (Nowhere) Replace(string, io.Reader) error { return fs.ErrPermission }

// Lock implements [Disk].
func (Nowhere) Lock() (unlock func(), err error) { return nil, fs.ErrPermission }
