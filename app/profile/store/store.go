// Package store keeps versioned JSON files safe. A file is replaced whole or not at all, its last
// good copy is kept, a damaged one is set aside, and nothing is written that could not be read
// back. Writing is done off the caller's goroutine.
package store

import (
	"errors"
	"sync"
	"time"

	"firstlight/game/save"
)

const (
	// On Windows a scanner holds each new file for a moment, and a rename over it fails meanwhile.
	retryFor, retryEvery = 600 * time.Millisecond, 40 * time.Millisecond
	flushPatience        = 10 * time.Second
)

// Outcome is what became of a file.
type Outcome uint8

// The outcomes.
const (
	Saved Outcome = iota
	// Recovered files were damaged, and Restored ones missing. Their previous copy is in use.
	Recovered
	Restored
	// Lost files were damaged, and had no good copy.
	Lost
	// Newer files are from a later version of the program, and are neither read nor written.
	Newer
	// Refused changes were left out, because the file could not then have been read.
	Refused
	// Failed is reported each time that saving stops, and Resumed when it works again.
	Failed
	Resumed
)

// Report is news of a file. Err is the cause of any trouble.
type Report struct {
	File    string
	Outcome Outcome
	Err     error
}

// Store is the files on one disk.
type Store struct {
	disk     Disk
	readOnly bool
	files    []interface{ nextWrite() *write }

	mutex   sync.Mutex
	reports []Report
	// troubled holds what each file has been reported for, until that is over.
	troubled map[string]Outcome
	failing  map[string]bool
	// wanted is set when the writer has another pass to make.
	wanted bool
	// idle is closed when the writer stops, and is nil while there is none.
	idle chan struct{}
}

type write struct {
	name string
	run  func() error
}

// Open returns the store on a disk. One that is read-only keeps its changes in memory.
func Open(disk Disk, readOnly bool) *Store {
	return &Store{disk: disk, readOnly: readOnly, troubled: map[string]Outcome{}, failing: map[string]bool{}}
}

// Reports returns the news since the last call.
func (s *Store) Reports() []Report {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	reports := s.reports
	s.reports = nil
	return reports
}

// Retry tries again whatever has failed.
func (s *Store) Retry() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.failing) > 0 {
		s.wake()
	}
}

// Flush tries once more whatever has failed, and waits for all writing to end.
func (s *Store) Flush() {
	s.mutex.Lock()
	s.wake()
	idle := s.idle
	s.mutex.Unlock()
	if idle == nil {
		return
	}
	select {
	case <-idle:
	case <-time.After(flushPatience):
	}
}

// wake starts the writer if it is not running. The mutex must be held.
func (s *Store) wake() {
	s.wanted = true
	if s.idle == nil && !s.readOnly {
		s.idle = make(chan struct{})
		go s.work()
	}
}

func (s *Store) work() {
	for writes, more := s.nextPass(); more; writes, more = s.nextPass() {
		for _, w := range writes {
			locked := func() error { return s.locked(w.run) }
			if s.stopped() {
				s.noteWrite(w.name, locked())
			} else {
				s.noteWrite(w.name, patiently(locked))
			}
		}
	}
}

// nextPass takes every file's changes at one moment, so that none is written before an earlier
// one to a file that comes before it. With nothing wanted, it ends the writer.
func (s *Store) nextPass() (writes []*write, more bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.wanted {
		close(s.idle)
		s.idle = nil
		return nil, false
	}
	s.wanted = false
	for _, file := range s.files {
		if w := file.nextWrite(); w != nil {
			writes = append(writes, w)
		}
	}
	return writes, true
}

func (s *Store) locked(work func() error) error {
	unlock, err := s.disk.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return work()
}

// patiently gives a failure a moment to pass.
func patiently(work func() error) error {
	deadline := time.Now().Add(retryFor)
	for {
		err := work()
		if err == nil || errors.Is(err, save.ErrNewer) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(retryEvery)
	}
}

func (s *Store) stopped() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.failing) > 0
}

func (s *Store) unsaved(name string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.failing[name] || s.troubled[name] == Newer
}

// noteTrouble reports a file's trouble, if it has any, once, however often it is met.
func (s *Store) noteTrouble(report Report) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if report.Outcome != Saved && s.troubled[report.File] != report.Outcome {
		s.troubled[report.File] = report.Outcome
		s.reports = append(s.reports, report)
	}
}

func (s *Store) noteWrite(name string, err error) {
	if errors.Is(err, save.ErrNewer) {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	stopped := len(s.failing) > 0
	if err != nil {
		s.failing[name] = true
		if !stopped {
			s.reports = append(s.reports, Report{name, Failed, err})
		}
		return
	}
	delete(s.failing, name)
	// The next save of the same round would only be refused again.
	if s.troubled[name] != Refused {
		delete(s.troubled, name)
	}
	s.reports = append(s.reports, Report{File: name, Outcome: Saved})
	if stopped && len(s.failing) == 0 {
		s.reports = append(s.reports, Report{File: name, Outcome: Resumed})
	}
}
