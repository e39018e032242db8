package store_test

import (
	"errors"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"firstlight/app/profile/store"
	"firstlight/app/profile/store/storetest"
	"firstlight/game/save"
)

type names map[string]bool

const file = "names.json"

var format = store.Format[names]{
	Name:  file,
	Fresh: func() names { return names{} },
	Check: func(n names) error {
		if n["impossible"] {
			return errors.New("impossible")
		}
		return nil
	},
}

// opened is a running copy with one file.
type opened struct {
	*store.Store
	*store.File[names]
}

func open(disk store.Disk) opened {
	s := store.Open(disk, false)
	return opened{s, store.Load(s, format)}
}

func (o opened) add(all ...string) {
	for _, name := range all {
		o.Change(name, func(n names) names {
			n = maps.Clone(n)
			n[name] = true
			return n
		})
		o.Flush()
	}
}

func (o opened) troubles() (outcomes []store.Outcome) {
	for _, report := range o.Reports() {
		if report.Outcome != store.Saved {
			outcomes = append(outcomes, report.Outcome)
		}
	}
	return outcomes
}

func onDisk(disk store.Disk) string {
	return strings.Join(slices.Sorted(maps.Keys(store.Load(store.Open(disk, true), format).Value())), " ")
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func newFolder(t *testing.T) (folder store.Folder, path string) {
	folder = store.Folder(t.TempDir())
	return folder, filepath.Join(string(folder), file)
}

func TestWritersThatRaceLoseNothing(t *testing.T) {
	const copies, each = 4, 15
	folder, _ := newFolder(t)
	var running sync.WaitGroup
	for copy := range copies {
		running.Go(func() {
			o := open(folder)
			for n := range each {
				o.add(strconv.Itoa(copy*each + n))
			}
		})
	}
	running.Wait()
	if got := len(strings.Fields(onDisk(folder))); got != copies*each {
		t.Errorf("%d of %d entries survive", got, copies*each)
	}
}

func TestADamagedPreviousCopyIsKeptToo(t *testing.T) {
	folder, path := newFolder(t)
	must(t, os.WriteFile(path, []byte("one"), 0o600), os.WriteFile(path+".previous", []byte("two"), 0o600))
	open(folder).add("a", "b", "c")
	if aside, _ := filepath.Glob(path + "*.damaged-*"); len(aside) != 2 || onDisk(folder) != "a b c" {
		t.Errorf("it holds %q, with %v set aside", onDisk(folder), aside)
	}
}

func TestAMissingFileComesBackFromItsPreviousCopy(t *testing.T) {
	for _, when := range []string{"before launch", "while running"} {
		folder, path := newFolder(t)
		o := open(folder)
		o.add("a", "b")
		must(t, os.Remove(path))
		if when == "before launch" {
			o = open(folder)
		}
		o.add("c", "d")
		if told := o.troubles(); onDisk(folder) != "a c d" || !slices.Equal(told, []store.Outcome{store.Restored}) {
			t.Errorf("%s: it holds %q, and told %v", when, onDisk(folder), told)
		}
		must(t, os.Remove(path), os.Remove(path+".previous"))
		if o = open(folder); len(o.Value()) > 0 || len(o.troubles()) > 0 {
			t.Errorf("%s: deleting both did not start afresh", when)
		}
	}
}

func TestAKillAtAnyWriteLeavesTheOldValueOrTheNew(t *testing.T) {
	for _, damaged := range []bool{false, true} {
		for writes := range 5 {
			disk := new(storetest.Memory)
			open(disk).add("a", "b")
			old := "a b"
			if damaged {
				old = "a"
				must(t, disk.Replace(file, strings.NewReader("{")))
			}
			dying := &storetest.Faulty{Disk: disk}
			dying.KillAfter(writes)
			open(dying).add("c")
			if got := onDisk(disk); got != old && got != old+" c" {
				t.Errorf("damaged=%v, after %d writes: %q", damaged, writes, got)
			}
		}
	}
}

func TestASaveSweepsOnlyItsOwnLitter(t *testing.T) {
	folder, path := newFolder(t)
	kept := map[string]bool{"123456789": false, ".previous4000000000": false, "2": true, "20270102": true, ".damaged-20270102-101010.123456": true}
	for ending := range kept {
		must(t, os.WriteFile(path+ending, nil, 0o600))
	}
	open(folder).add("old", "new")
	for ending, want := range kept {
		if _, err := os.Stat(path + ending); (err == nil) != want {
			t.Errorf("%s: %v", ending, err)
		}
	}
	must(t, os.Truncate(path, 9))
	if onDisk(folder) != "old" {
		t.Errorf("the previous copy holds %q", onDisk(folder))
	}
}

func TestALinkStaysAndItsTargetChanges(t *testing.T) {
	for _, kind := range []string{"absolute", "relative", "chained", "to nothing yet", "to a damaged file"} {
		folder, link := newFolder(t)
		synced, target := newFolder(t)
		open(synced).add("a")
		to, want := target, "a b c"
		switch kind {
		case "relative":
			to, _ = filepath.Rel(string(folder), target)
		case "chained":
			to = filepath.Join(t.TempDir(), "between")
			_ = os.Symlink(target, to)
		case "to nothing yet":
			want = "b c"
			must(t, os.Remove(target))
		case "to a damaged file":
			want = "b c"
			must(t, os.Truncate(target, 3))
		}
		_ = os.Symlink(to, link)
		if _, err := os.Readlink(link); err != nil {
			t.Skip("this system makes no links:", err)
		}
		open(folder).add("b", "c")
		if now, err := os.Readlink(link); now != to || onDisk(synced) != want {
			t.Errorf("%s: it leads to %q (%v), and the target holds %q", kind, now, err, onDisk(synced))
		}
	}
}

func TestAChangeThatCouldNotBeReadBackCostsOnlyItself(t *testing.T) {
	for _, bad := range []string{"impossible", strings.Repeat("huge", 3<<20)} {
		disk := new(storetest.Memory)
		o := open(disk)
		o.add("a", bad, "b", bad)
		if told := o.troubles(); onDisk(disk) != "a b" || !slices.Equal(told, []store.Outcome{store.Refused}) {
			t.Errorf("%.10s: it holds %.20q, and told %v", bad, onDisk(disk), told)
		}
	}
}

func TestEachStopOfSavingIsReportedOnce(t *testing.T) {
	disk := &storetest.Faulty{Disk: new(storetest.Memory)}
	o := open(disk)
	for _, name := range []string{"a", "b"} {
		disk.Fail(math.MaxInt)
		o.add(name, name+"2")
		if told := o.troubles(); !o.Unsaved() || !slices.Equal(told, []store.Outcome{store.Failed}) {
			t.Errorf("a full disk told %v", told)
		}
		disk.Fail(0)
		o.Flush()
		if told := o.troubles(); o.Unsaved() || !slices.Equal(told, []store.Outcome{store.Resumed}) {
			t.Errorf("a freed disk told %v", told)
		}
	}
	if onDisk(disk) != "a a2 b b2" {
		t.Errorf("it holds %q", onDisk(disk))
	}
}

func TestAFailureThatPassesIsNotReported(t *testing.T) {
	disk := &storetest.Faulty{Disk: new(storetest.Memory)}
	o := open(disk)
	disk.Fail(2)
	o.add("a")
	if told := o.troubles(); len(told) > 0 || onDisk(disk) != "a" {
		t.Errorf("it holds %q, and told %v", onDisk(disk), told)
	}
}

// On Windows, nothing can be renamed over a file that is open.
func TestAFileThatAScannerHoldsIsSaved(t *testing.T) {
	folder, path := newFolder(t)
	o := open(folder)
	o.add("a")
	held, err := os.Open(path)
	must(t, err)
	time.AfterFunc(100*time.Millisecond, func() { _ = held.Close() })
	o.add("b")
	if told := o.troubles(); len(told) > 0 || onDisk(folder) != "a b" {
		t.Errorf("it holds %q, and told %v", onDisk(folder), told)
	}
}

func TestUpgradesRunInTurnFromTheFilesVersion(t *testing.T) {
	third := format
	third.Upgrades = save.Upgrades{
		save.Converting(strings.Fields),
		save.Converting(func(list []string) names { return names{list[0]: true} }),
	}
	for text, want := range map[string]bool{
		`{"version": 1, "data": "a b"}`: true, `{"version": 2, "data": ["a"]}`: true, `{"version": 3, "data": {"a": true}}`: true,
		`{"version": 4, "data": {"a": true}}`: false, `{"version": 2, "data": "a"}`: false,
	} {
		disk := new(storetest.Memory)
		must(t, disk.Replace(file, strings.NewReader(text)))
		if got := store.Load(store.Open(disk, true), third).Value(); got["a"] != want {
			t.Errorf("%s is read as %v", text, got)
		}
	}
}
