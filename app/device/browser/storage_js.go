package browser

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"syscall/js"
)

// Every copy of the game on one site shares its saves.
const keyPrefix = "firstlight/"

var (
	errFull      = errors.New("this browser's storage for the site is full")
	errForbidden = errors.New("this browser does not let the site store anything")
)

// Storage implements [store.Disk] on localStorage. Of a browser's stores only that is written at
// once, and so can take a save while the page is closing.
type Storage struct{}

func use(method string, args ...any) (result js.Value, err error) {
	// Even asking for it throws where it is forbidden, and Go catches only what a call throws.
	thrown := try(func() { result = window.Get("Reflect").Call("get", window, "localStorage") })
	if thrown != "" || !result.Truthy() {
		return result, errForbidden
	}
	switch try(func() { result = result.Call(method, args...) }) {
	case "":
		return result, nil
	case "QuotaExceededError":
		return result, errFull
	}
	return result, errForbidden
}

// Open implements [store.Disk].
func (Storage) Open(name string) (io.ReadCloser, error) {
	text, err := use("getItem", keyPrefix+name)
	if err != nil {
		return nil, err
	}
	if text.IsNull() {
		return nil, fs.ErrNotExist
	}
	return io.NopCloser(strings.NewReader(text.String())), nil
}

// Replace implements [store.Disk].
func (Storage) Replace(name string, content io.Reader) error {
	text, err := io.ReadAll(content)
	if err == nil {
		_, err = use("setItem", keyPrefix+name, string(text))
	}
	return err
}

// Lock implements [store.Disk]. There is nothing to wait for: a file is read, changed and written in
// one turn of the browser's, and only the tab that is being played has anything to write.
func (Storage) Lock() (unlock func(), err error) { return func() {}, nil }
