package store

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"time"

	"firstlight/game/save"
)

// File is one file of a store. Its methods belong to one goroutine, which never waits for a write.
type File[T any] struct {
	store  *Store
	format Format[T]
	// value is what was last read, with every change since.
	value T
	// pending are the changes that are not yet on disk. The store's mutex guards them.
	pending []*change[T]
	// The writer remembers the file and its previous copy as it left them, to save decoding them again.
	written, replaced contents[T]
}

type change[T any] struct {
	key   string
	apply func(T) T
}

// found is the best that the disk has of a file.
type found[T any] struct {
	contents[T]
	// trouble says why that is not the file itself. Its Outcome is Saved if it is.
	trouble Report
}

// Load reads a file, or else its previous copy, or else starts afresh. Files are written in the order of their loading.
func Load[T any](s *Store, format Format[T]) *File[T] {
	f := &File[T]{store: s, format: format, value: format.Fresh()}
	s.mutex.Lock()
	s.files = append(s.files, f)
	s.mutex.Unlock()

	var best found[T]
	err := patiently(func() (err error) {
		best, err = f.find(contents[T]{})
		return err
	})
	if err != nil {
		s.noteWrite(format.Name, err)
	} else {
		f.value = best.value
		s.noteTrouble(best.trouble)
	}
	if err != nil || best.trouble.Outcome != Saved {
		// An empty change has the writer mend the file, or go on trying to.
		f.Change("", func(value T) T { return value })
	}
	return f
}

// Value returns what the file holds, or will. It is the same when the disk fails.
func (f *File[T]) Value() T { return f.value }

// Change applies a change now, and soon again to whatever is on disk then, which another running
// copy may have written. So it must not alter its argument, and must be safe to apply twice.
// It replaces any change with the same key that is still waiting.
func (f *File[T]) Change(key string, apply func(T) T) {
	f.value = apply(f.value)
	f.store.mutex.Lock()
	defer f.store.mutex.Unlock()
	f.pending = slices.DeleteFunc(f.pending, func(c *change[T]) bool { return c.key == key })
	f.pending = append(f.pending, &change[T]{key, apply})
	f.store.wake()
}

// Refresh takes in what another running copy has written.
func (f *File[T]) Refresh() {
	// Taken before the read, so that a change which is written meanwhile is in one or both.
	f.store.mutex.Lock()
	changes := slices.Clone(f.pending)
	f.store.mutex.Unlock()

	if onDisk, err := f.format.read(f.store.disk, f.format.Name, contents[T]{}); err == nil {
		f.value = applied(onDisk.value, changes...)
	}
}

// Encode returns the value as it would be saved.
func (f *File[T]) Encode() ([]byte, error) { return f.format.encode(f.value) }

// Decode upgrades and checks a file of the same kind from elsewhere.
func (f *File[T]) Decode(data []byte) (T, error) { return f.format.decode(data) }

// Unsaved reports whether changes to the file are failing to reach the disk.
func (f *File[T]) Unsaved() bool { return f.store.unsaved(f.format.Name) }

func applied[T any](value T, changes ...*change[T]) T {
	for _, c := range changes {
		value = c.apply(value)
	}
	return value
}

func (f *File[T]) previous() string { return f.format.Name + ".previous" }

// find changes nothing. Its error is a failure of the disk.
func (f *File[T]) find(known contents[T]) (found[T], error) {
	name := f.format.Name
	current, cause := f.format.read(f.store.disk, name, known)
	if cause == nil {
		return found[T]{contents: current}, nil
	}
	missing := errors.Is(cause, fs.ErrNotExist)
	err := cause
	var previous contents[T]
	if missing || isDamage(cause) {
		previous, err = f.format.read(f.store.disk, f.previous(), known)
	}

	fresh := contents[T]{value: f.format.Fresh()}
	switch {
	case err == nil && missing:
		return found[T]{previous, Report{name, Restored, cause}}, nil
	case err == nil:
		return found[T]{previous, Report{name, Recovered, cause}}, nil
	case errors.Is(err, save.ErrNewer):
		return found[T]{fresh, Report{name, Newer, err}}, nil
	case !isDamage(err) && !errors.Is(err, fs.ErrNotExist):
		return found[T]{}, err
	case missing:
		return found[T]{contents: fresh}, nil
	}
	return found[T]{fresh, Report{name, Lost, cause}}, nil
}

// nextWrite returns the write of all that is waiting now, or nil. The store's mutex must be held.
func (f *File[T]) nextWrite() *write {
	changes := slices.Clone(f.pending)
	if len(changes) == 0 {
		return nil
	}
	return &write{name: f.format.Name, run: func() error { return f.write(changes) }}
}

// write needs the disk to be locked.
func (f *File[T]) write(changes []*change[T]) error {
	old, err := f.find(f.written)
	if err != nil {
		return err
	}
	f.store.noteTrouble(old.trouble)
	if old.trouble.Outcome == Newer {
		return save.ErrNewer
	}
	next, err := f.format.seal(applied(old.value, changes...))
	if err != nil {
		next = f.sealWhatCanBeRead(old.value, changes)
	}
	if err := f.replace(old, next); err != nil {
		return err
	}
	f.written = next

	f.store.mutex.Lock()
	defer f.store.mutex.Unlock()
	f.pending = slices.DeleteFunc(f.pending, func(c *change[T]) bool { return slices.Contains(changes, c) })
	return nil
}

// sealWhatCanBeRead leaves out each change that would make the file unreadable, so that it costs no other.
func (f *File[T]) sealWhatCanBeRead(value T, changes []*change[T]) contents[T] {
	good, _ := f.format.seal(value)
	for _, c := range changes {
		if next, err := f.format.seal(c.apply(good.value)); err == nil {
			good = next
		} else {
			f.store.noteTrouble(Report{f.format.Name, Refused, err})
		}
	}
	return good
}

// replace keeps whatever it overwrites, so that a kill at any moment leaves a good copy.
func (f *File[T]) replace(old found[T], next contents[T]) error {
	var err error
	switch outcome := old.trouble.Outcome; {
	case outcome == Recovered, outcome == Lost:
		err = f.copyAside(f.format.Name)
	case outcome == Restored, old.data == nil:
	case bytes.Equal(old.data, next.data):
		return nil
	default:
		err = f.keepAsPrevious(old.data)
	}
	if err != nil {
		return err
	}
	return f.store.disk.Replace(f.format.Name, bytes.NewReader(next.data))
}

func (f *File[T]) keepAsPrevious(data []byte) error {
	_, err := f.format.read(f.store.disk, f.previous(), f.replaced)
	if isDamage(err) || errors.Is(err, save.ErrNewer) {
		if err := f.copyAside(f.previous()); err != nil {
			return err
		}
	}
	f.replaced.data = data
	return f.store.disk.Replace(f.previous(), bytes.NewReader(data))
}

func (f *File[T]) copyAside(name string) error {
	file, err := f.store.disk.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return f.store.disk.Replace(name+".damaged-"+time.Now().Format("20060102-150405.000000"), file)
}
