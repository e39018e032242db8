package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// Version is the format that is written. Every earlier one must go on loading.
const Version = 1

const mostBytes = 8 << 20

var errNewer = errors.New("it is from a newer version")

// damage is a fault in a file's bytes, as against a failure to read them.
type damage struct{ error }

type envelope struct {
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

// File is one file of a store, holding a T.
type File[T any] struct {
	Store *Store
	Name  string
	// Fresh returns the value when there is no file. A file is read over it.
	Fresh func() T
	// Check refuses impossible values. It may be called on any goroutine.
	Check func(T) error
}

func (f File[T]) path() string     { return filepath.Join(f.Store.folder, f.Name) }
func (f File[T]) previous() string { return f.path() + ".previous" }

// Load returns the file's value, its previous copy's if it is damaged, or else a fresh one.
func (f File[T]) Load() T {
	value, _, err := f.read(f.path())
	if _, damaged := errors.AsType[damage](err); !damaged {
		f.explain(err)
		return value
	}
	// Where the folder cannot be locked or changed, the previous copy can still be read.
	if f.Store.readOnly || f.Store.locked(func() (err error) { value, _, err = f.current(); return err }) != nil {
		value, _ = f.fallBack(err)
	}
	return value
}

func (f File[T]) explain(err error) {
	switch {
	case errors.Is(err, errNewer):
		f.Store.report(Report{f.Name, Newer, err})
	case err != nil:
		f.Store.report(Report{f.Name, Failed, err})
	}
}

// Save has the file rewritten soon. merge gets what is on disk then, which another running
// copy may have changed, and returns what should be.
func (f File[T]) Save(merge func(onDisk T) T) {
	f.Store.queue(f.Name, func() error {
		value, old, err := f.current()
		if errors.Is(err, errNewer) {
			f.explain(err)
			return nil
		}
		if err != nil {
			return err
		}
		data, err := json.Marshal(merge(value))
		if err != nil {
			return err
		}
		if data, err = json.MarshalIndent(envelope{Version, data}, "", "\t"); err != nil {
			return err
		}
		if err = f.replace(old, append(data, '\n')); err == nil {
			f.Store.report(Report{File: f.Name, Outcome: Saved})
		}
		return err
	})
}

func (f File[T]) replace(old, data []byte) error {
	f.sweep()
	if bytes.Equal(old, data) {
		return nil
	}
	if old != nil {
		if _, _, err := f.read(f.previous()); err != nil {
			if err := copyAside(f.previous()); err != nil {
				return err
			}
		}
		if err := atomic.WriteFile(f.previous(), bytes.NewReader(old)); err != nil {
			return err
		}
	}
	return atomic.WriteFile(f.path(), bytes.NewReader(data))
}

// sweep removes the temporary files that a killed program has left: the name and then digits.
func (f File[T]) sweep() {
	entries, _ := os.ReadDir(f.Store.folder)
	for _, entry := range entries {
		stem := strings.TrimRight(entry.Name(), "0123456789")
		if len(entry.Name())-len(stem) > 4 && strings.TrimSuffix(stem, ".previous") == f.Name {
			_ = os.Remove(filepath.Join(f.Store.folder, entry.Name()))
		}
	}
}

// current reads the file, and mends it if it is damaged. The folder must be locked.
func (f File[T]) current() (value T, data []byte, err error) {
	value, data, err = f.read(f.path())
	if _, damaged := errors.AsType[damage](err); !damaged {
		return value, data, err
	}
	// It is copied aside and then replaced, so that a kill at any moment leaves something to mend.
	if failure := copyAside(f.path()); failure != nil {
		return value, nil, failure
	}
	if value, data = f.fallBack(err); data == nil {
		return value, nil, os.Remove(f.path())
	}
	return value, data, atomic.WriteFile(f.path(), bytes.NewReader(data))
}

func copyAside(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return atomic.WriteFile(path+".damaged-"+time.Now().Format("20060102-150405.000000"), file)
}

func (f File[T]) fallBack(cause error) (T, []byte) {
	value, data, _ := f.read(f.previous())
	if data == nil {
		f.Store.report(Report{f.Name, Lost, cause})
	} else {
		f.Store.report(Report{f.Name, Recovered, cause})
	}
	return value, data
}

// read returns a good file's value and bytes, and otherwise a fresh value and none.
func (f File[T]) read(path string) (T, []byte, error) {
	data, err := readCapped(path)
	if errors.Is(err, fs.ErrNotExist) {
		return f.Fresh(), nil, nil
	}
	if err != nil {
		return f.Fresh(), nil, err
	}
	value, err := f.decode(data)
	if err != nil {
		return f.Fresh(), nil, err
	}
	return value, data, nil
}

func (f File[T]) decode(data []byte) (T, error) {
	value := f.Fresh()
	var file envelope
	// An editor may have put a byte-order mark in front.
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file); err != nil {
		return value, damage{err}
	}
	if file.Version > Version {
		return value, errNewer
	}
	if file.Version < 1 || len(file.Data) == 0 || string(file.Data) == "null" {
		return value, damage{errors.New("it has no version or no data")}
	}
	if err := json.Unmarshal(file.Data, &value); err != nil {
		return value, damage{err}
	}
	if err := f.Check(value); err != nil {
		return value, damage{err}
	}
	return value, nil
}

func readCapped(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if len(data) > mostBytes {
		return nil, damage{fmt.Errorf("it is over %d MiB", mostBytes>>20)}
	}
	return data, err
}
