package store_test

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"firstlight/app/store"
)

func tally(s *store.Store) store.File[map[string]bool] {
	return store.File[map[string]bool]{
		Store: s, Name: "tally.json",
		Fresh: func() map[string]bool { return map[string]bool{} },
		Check: func(map[string]bool) error { return nil },
	}
}

func TestWritersThatRaceLoseNothing(t *testing.T) {
	const copies, each = 4, 15
	folder := t.TempDir()
	var running sync.WaitGroup
	for copy := range copies {
		running.Go(func() {
			s := store.Open(folder, false)
			for n := range each {
				tally(s).Save(func(onDisk map[string]bool) map[string]bool {
					onDisk[strconv.Itoa(copy*each+n)] = true
					return onDisk
				})
				s.Flush()
			}
		})
	}
	running.Wait()
	if got := len(tally(store.Open(folder, true)).Load()); got != copies*each {
		t.Errorf("%d of %d entries survive", got, copies*each)
	}
}

func TestADamagedPreviousCopyIsKeptTooAndADeletedFileStartsAfresh(t *testing.T) {
	folder := t.TempDir()
	path, s := filepath.Join(folder, "tally.json"), store.Open(folder, false)
	if os.WriteFile(path, []byte("one"), 0o600) != nil || os.WriteFile(path+".previous", []byte("two"), 0o600) != nil {
		t.Fatal("cannot write")
	}
	for _, key := range []string{"a", "b", "c"} {
		tally(s).Save(func(map[string]bool) map[string]bool { return map[string]bool{key: true} })
		s.Flush()
	}
	if aside, _ := filepath.Glob(path + "*.damaged-*"); len(aside) != 2 {
		t.Errorf("set aside: %v", aside)
	}
	if err := os.Remove(path); err != nil || len(tally(s).Load()) > 0 {
		t.Errorf("the deleted file came back: %v", err)
	}
}

func TestASaveKeepsTheCopyBeforeAndSweepsOnlyItsOwnLitter(t *testing.T) {
	folder := t.TempDir()
	kept := map[string]bool{"tally.json123456789": false, "tally.json.previous4000000000": false, "tally.json2": true, "tally.json.damaged-20270102-101010.123456": true}
	for name := range kept {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := store.Open(folder, false)
	for _, key := range []string{"old", "new"} {
		tally(s).Save(func(map[string]bool) map[string]bool { return map[string]bool{key: true} })
		s.Flush()
	}
	for name, want := range kept {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := os.Truncate(filepath.Join(folder, "tally.json"), 9); err != nil || !tally(s).Load()["old"] {
		t.Errorf("the previous copy was not the one before: %v", err)
	}
}
