package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"firstlight/game/save"
)

const mostBytes = 8 << 20

// Format is one kind of file, holding a T.
type Format[T any] struct {
	Name     string
	Upgrades save.Upgrades
	// Fresh returns the value when there is no file. A file is read over it.
	Fresh func() T
	// Check refuses impossible values, or returns [save.ErrNewer]. It may be called on any goroutine.
	Check func(T) error
}

type envelope struct {
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

// damage is a fault in a file's bytes, as against a failure to read them.
type damage struct{ error }

func isDamage(err error) bool {
	_, is := errors.AsType[damage](err)
	return is
}

// contents is a good file: its bytes, and what they hold.
type contents[T any] struct {
	data  []byte
	value T
}

func (f Format[T]) encode(value T) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	data, err = json.MarshalIndent(envelope{Version: f.Upgrades.Version(), Data: data}, "", "\t")
	return append(data, '\n'), err
}

func (f Format[T]) decode(data []byte) (T, error) {
	value := f.Fresh()
	if len(data) > mostBytes {
		return value, fmt.Errorf("it is over %d MiB", mostBytes>>20)
	}
	var file envelope
	// An editor may have put a byte-order mark in front.
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file); err != nil {
		return value, err
	}
	if len(file.Data) == 0 || string(file.Data) == "null" {
		file.Version = 0
	}
	current, err := f.Upgrades.Apply(file.Version, file.Data)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(current, &value); err != nil {
		return value, err
	}
	return value, f.Check(value)
}

// seal returns a value as a file, if that file could be read back.
func (f Format[T]) seal(value T) (contents[T], error) {
	data, err := f.encode(value)
	if err == nil {
		_, err = f.decode(data)
	}
	return contents[T]{data, value}, err
}

// read returns a file by any name. Bytes that are those of known are not decoded again.
func (f Format[T]) read(disk Disk, name string, known contents[T]) (contents[T], error) {
	file, err := disk.Open(name)
	if err != nil {
		return contents[T]{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if err != nil {
		return contents[T]{}, err
	}
	if known.data != nil && bytes.Equal(data, known.data) {
		return known, nil
	}
	value, err := f.decode(data)
	if err != nil && !errors.Is(err, save.ErrNewer) {
		err = damage{err}
	}
	return contents[T]{data, value}, err
}
