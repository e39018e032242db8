// Package content reads the TOML files that hold the words, colours and tuning.
package content

import (
	"bytes"
	"fmt"

	"github.com/pelletier/go-toml/v2"

	"firstlight/assets"
)

// Library is where content comes from.
type Library struct{}

// Load decodes a file such as "betocsin/tuning.toml" into a struct. An unknown key is a fault.
func (Library) Load(path string, into any) error {
	data, err := assets.Content.ReadFile("content/" + path)
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
