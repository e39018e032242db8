package content

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"firstlight/game"
)

const mostBytes = 1 << 20

// readOwn returns the player's version of a file, if it has one that differs from the last. It notes a
// file that cannot be read, and forgets one that has gone.
func (l *Library) readOwn(name string, state *fileState) (text []byte, isNew bool) {
	if l.Folder == "" {
		return nil, false
	}
	text, err := readText(filepath.Join(l.Folder, name))
	if err == nil && state.text != nil && bytes.Equal(text, state.text) {
		// Saving any file loads them all, and proving rules again would hold up new words and colours.
		return nil, false
	}
	state.text, state.faults = text, nil
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		*state = fileState{}
		return nil, false
	}
	if failure, is := errors.AsType[*fs.PathError](err); is {
		err = failure.Err
	}
	if err != nil {
		state.faults = []Fault{{File: name, Line: 1, Cause: err.Error()}}
	}
	return text, err == nil
}

// readEdits reads the player's version of a file into its state, with all that is wrong in it.
func (l *Library) readEdits(file builtInFile, state *fileState) {
	text, isNew := l.readOwn(file.name, state)
	if !isNew {
		return
	}
	edits, faults := file.parseEdits(text)
	state.faults = faults
	if len(faults) == 0 {
		state.lastGood = edits
	}
}

func (f builtInFile) parseEdits(text []byte) (table, []Fault) {
	var edits table
	if err := toml.Unmarshal(text, &edits); err != nil {
		return nil, []Fault{syntaxFault(f.name, text, err)}
	}
	shape := shapeChecker{root: f.base}
	shape.checkTable("", edits, f.base, f.value.Type())
	lines := locateKeys(text)

	var faults []Fault
	for _, fault := range slices.Concat(shape.faults, f.blamedFaults(edits, lines)) {
		faults = append(faults, Fault{File: f.name, Line: lines.of(fault.Key), Cause: describe(fault)})
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return edits, faults
}

func describe(fault game.Fault) string { return strings.TrimSpace(fault.Key + " " + fault.Cause) }

func readText(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not a plain file")
	case info.Size() > mostBytes:
		return nil, errors.New("the file is over 1 MiB")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}
