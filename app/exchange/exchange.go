// Package exchange carries exported saves out of the program, and into it.
package exchange

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const namePrefix, nameSuffix = "first-light-", ".json"

// A folder offers at most this many files.
const mostOffered = 3

// Exchange is where exported files go, and where others are found.
type Exchange interface {
	// Put hands the player a file, and returns where it went.
	Put(name string, data []byte) (place string, err error)
	// Sources are the ways to get one.
	Sources() []Source
}

// Source is a file to import or, with no name, a way to have the player choose one.
type Source struct {
	Name string
	// Open calls take on the UI goroutine, now or once a file has been chosen.
	Open func(take Take)
}

// Take receives a file, or the reason that it cannot be read.
type Take func(name string, content io.Reader, err error)

// NameAt is that of a file exported at some moment.
func NameAt(now time.Time) string { return namePrefix + now.Format("2006-01-02-1504") + nameSuffix }

// Folder is an exchange in which a browser's downloads arrive too.
type Folder string

// Put implements [Exchange]. It never writes over a file.
func (f Folder) Put(name string, data []byte) (place string, err error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return "", err
	}
	place = filepath.Join(string(f), name)
	for copies := 2; ; copies++ {
		file, err := os.OpenFile(place, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			place = filepath.Join(string(f), fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, nameSuffix), copies, nameSuffix))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		return place, errors.Join(err, file.Close())
	}
}

// Sources implements [Exchange]. They are the newest files that are named as exports are.
func (f Folder) Sources() (sources []Source) {
	entries, _ := os.ReadDir(string(f))
	var found []fs.FileInfo
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), namePrefix) || !strings.Contains(entry.Name(), nameSuffix) {
			continue
		}
		if info, err := entry.Info(); err == nil {
			found = append(found, info)
		}
	}
	slices.SortStableFunc(found, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range found[:min(len(found), mostOffered)] {
		sources = append(sources, File(filepath.Join(string(f), info.Name())))
	}
	return sources
}

// File is the source at a path.
func File(path string) Source {
	name := filepath.Base(path)
	return Source{Name: name, Open: func(take Take) {
		file, err := os.Open(path)
		take(name, file, err)
		if err == nil {
			_ = file.Close()
		}
	}}
}
