// Package storetest has disks for tests.
package storetest

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"sync"

	"firstlight/app/profile/store"
)

// Memory is a disk that several running copies can share. Its zero value is empty.
type Memory struct {
	files sync.Map
	lock  sync.Mutex
}

// Open implements [store.Disk].
func (m *Memory) Open(name string) (io.ReadCloser, error) {
	data, found := m.files.Load(name)
	if !found {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(bytes.NewReader(data.([]byte))), nil
}

// Replace implements [store.Disk].
func (m *Memory) Replace(name string, content io.Reader) error {
	data, err := io.ReadAll(content)
	m.files.Store(name, data)
	return err
}

// Lock implements [store.Disk].
func (m *Memory) Lock() (unlock func(), err error) {
	m.lock.Lock()
	return m.lock.Unlock, nil
}

// ErrFull is the failure of a [Faulty] disk.
var ErrFull = errors.New("no space left on device")

// Faulty is a disk whose writes can be made to fail, or to stop as if the program had been killed.
type Faulty struct {
	store.Disk
	mutex sync.Mutex
	// failures is how many more writes fail.
	failures int
	dying    bool
	lastGasp int
}

// Fail makes the next writes fail. A count of 0 mends the disk.
func (f *Faulty) Fail(count int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.failures = count
}

// KillAfter lets some more writes through, and loses all that follow.
func (f *Faulty) KillAfter(writes int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.dying = true
	f.lastGasp = writes
}

// Replace implements [store.Disk].
func (f *Faulty) Replace(name string, content io.Reader) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.failures > 0 {
		f.failures--
		return ErrFull
	}
	if f.dying && f.lastGasp == 0 {
		return nil
	}
	f.lastGasp--
	return f.Disk.Replace(name, content)
}
