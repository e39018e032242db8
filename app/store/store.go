// Package store keeps options, records and suspended rounds on disk, as versioned JSON files.
// A file is replaced whole or not at all, its last good copy is kept, and a damaged one is set
// aside. Writing is done off the caller's goroutine.
package store

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Another running copy holds the lock only while it writes.
const lockPatience = 2 * time.Second

// Outcome is what became of a file.
type Outcome uint8

// The outcomes.
const (
	Saved Outcome = iota
	// Recovered files were damaged, and their previous copy is in use. Lost ones had none.
	Recovered
	Lost
	// Newer files are from a later version of the program, and are neither read nor written.
	Newer
	Failed
)

// Report is news of a file. Err is the cause of damage or failure.
type Report struct {
	File    string
	Outcome Outcome
	Err     error
}

// Store is one data folder.
type Store struct {
	folder string
	// readOnly stores change nothing on disk.
	readOnly bool

	mutex   sync.Mutex
	reports []Report
	// waiting holds each file's next write, and failed those that are to be tried again.
	// A write is of the caller's whole state, so a newer one replaces an older.
	waiting, failed map[string]func() error
	// idle is closed when the writer stops, and is nil while there is none.
	idle chan struct{}
}

// Open returns the store in a folder, which is made when something is first saved.
func Open(folder string, readOnly bool) *Store {
	return &Store{folder: folder, readOnly: readOnly, waiting: map[string]func() error{}, failed: map[string]func() error{}}
}

// Reports returns the news since the last call.
func (s *Store) Reports() []Report {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	reports := s.reports
	s.reports = nil
	return reports
}

func (s *Store) report(report Report) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.reports = append(s.reports, report)
}

// Flush tries once more whatever has failed, and waits for all writing to end.
func (s *Store) Flush() {
	s.mutex.Lock()
	s.wake()
	idle := s.idle
	s.mutex.Unlock()
	select {
	case <-idle:
	case <-time.After(5 * lockPatience):
	}
}

func (s *Store) queue(name string, write func() error) {
	if s.readOnly {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waiting[name] = write
	s.wake()
}

// wake starts the writer if it is not running. The mutex must be held.
func (s *Store) wake() {
	maps.Copy(s.failed, s.waiting)
	s.waiting, s.failed = s.failed, map[string]func() error{}
	if s.idle == nil {
		s.idle = make(chan struct{})
		go s.work()
	}
}

func (s *Store) work() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for len(s.waiting) > 0 {
		name := slices.Min(slices.Collect(maps.Keys(s.waiting)))
		write := s.waiting[name]
		delete(s.waiting, name)

		s.mutex.Unlock()
		err := s.locked(write)
		s.mutex.Lock()

		if delete(s.failed, name); err != nil {
			s.failed[name] = write
			s.reports = append(s.reports, Report{name, Failed, err})
		}
	}
	close(s.idle)
	s.idle = nil
}

// locked runs work while no other copy of the program can touch the folder.
func (s *Store) locked(work func() error) error {
	if err := os.MkdirAll(s.folder, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(s.folder, ".lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	return work()
}
