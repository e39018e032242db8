package content

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"firstlight/assets"
)

const exampleHead = `# Every value here is switched off by the # in front of it. Remove one, change the value and
# save. Delete this file to go back to what is built in. A list is replaced whole, so switch
# on all of its lines or none.

`

// builtInNames lists the built-in files, such as "betocsin/text.toml".
func builtInNames() (found []string) {
	for _, pattern := range []string{"content/*.toml", "content/*/*.toml"} {
		matches, _ := fs.Glob(assets.Content, pattern)
		for _, match := range matches {
			found = append(found, strings.TrimPrefix(match, "content/"))
		}
	}
	return found
}

// WriteExamples makes the folder, with a commented copy of each file that it lacks.
func (l *Library) WriteExamples() error {
	for _, name := range builtInNames() {
		data, err := assets.Content.ReadFile("content/" + name)
		target := filepath.Join(l.Folder, name)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(target), 0o755)
		}
		if err != nil {
			return err
		}
		file, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return err
		}
		_, err = file.WriteString(exampleHead + commented(string(data)))
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// commented switches off every value. A table's heading stays on, so that a value under it
// works as soon as its own # is removed.
func commented(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		heading := strings.HasPrefix(line, "[") && !strings.HasPrefix(line, "[[")
		if !heading && !strings.HasPrefix(line, "#") && strings.TrimSpace(line) != "" {
			out.WriteString("# ")
		}
		out.WriteString(line)
	}
	return out.String()
}

// Files lists those of the player's files that are there to be read.
func (l *Library) Files() []string {
	return slices.DeleteFunc(builtInNames(), func(name string) bool {
		info, err := os.Stat(filepath.Join(l.Folder, name))
		return l.Folder == "" || err != nil || !info.Mode().IsRegular()
	})
}

// strayFiles finds files, at any depth, that were meant as content but have the wrong name or place,
// such as the look.toml.txt that Notepad makes.
func (l *Library) strayFiles() (faults []Fault) {
	if l.Folder == "" {
		return nil
	}
	folder := os.DirFS(l.Folder)
	known := builtInNames()
	visit := func(name string, entry fs.DirEntry, err error) error {
		hidden := strings.HasPrefix(path.Base(name), ".")
		looksLikeContent := strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".toml")
		switch {
		case hidden && err == nil && entry.IsDir():
			return fs.SkipDir
		case looksLikeContent && !hidden && !slices.Contains(known, name):
			cause := "no file of this name is read: the names are " + strings.Join(known, ", ")
			faults = append(faults, Fault{File: name, Line: 1, Cause: cause})
		}
		return nil
	}
	// A walk follows a link only at its root, and a game's folder may be one.
	entries, _ := fs.ReadDir(folder, ".")
	for _, entry := range entries {
		_ = fs.WalkDir(folder, entry.Name(), visit)
	}
	return faults
}
