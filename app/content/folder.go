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

const (
	// picturesFolder holds a game's pictures.
	picturesFolder = "pictures"
	// A picture's example has a name that is not read, so that it never holds back a later built-in one.
	examplePicture = ".example.svg"
)

// builtInNames lists the built-in files, such as "betocsin/text.toml".
func builtInNames() (found []string) {
	for _, pattern := range []string{"content/*.toml", "content/*/*.toml", "content/*/" + picturesFolder + "/*.svg"} {
		matches, _ := fs.Glob(assets.Content, pattern)
		for _, match := range matches {
			found = append(found, strings.TrimPrefix(match, "content/"))
		}
	}
	return found
}

// WriteExamples makes the folder, with an example of each file that it lacks.
func (l *Library) WriteExamples() error {
	for _, name := range builtInNames() {
		data, err := assets.Content.ReadFile("content/" + name)
		target, example := filepath.Join(l.Folder, name), exampleHead+commented(string(data))
		if stem, isPicture := strings.CutSuffix(target, ".svg"); isPicture {
			target, example = stem+examplePicture, string(data)
		}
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
		_, err = file.WriteString(example)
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
		switch {
		case hidden && err == nil && entry.IsDir():
			return fs.SkipDir
		case hidden, slices.Contains(known, name):
		case hasEnding(name, ".toml", ".toml.txt"):
			faults = append(faults, strayFault(name, known, ".toml"))
		case meantAsPicture(name, known):
			faults = append(faults, strayFault(name, known, ".svg"))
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

func hasEnding(name string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) })
}

// meantAsPicture is true of an image that is among the pictures, or that has the name of one.
func meantAsPicture(name string, known []string) bool {
	if !hasEnding(name, ".svg", ".svg.txt", ".svgz", ".png", ".jpg", ".jpeg") || hasEnding(name, examplePicture) {
		return false
	}
	isNamesake := func(other string) bool { return strings.EqualFold(path.Base(other), path.Base(name)) }
	return strings.EqualFold(path.Base(path.Dir(name)), picturesFolder) || slices.ContainsFunc(known, isNamesake)
}

func strayFault(name string, known []string, ending string) Fault {
	ofItsKind := slices.DeleteFunc(slices.Clone(known), func(other string) bool { return !hasEnding(other, ending) })
	return Fault{File: name, Line: 1, Cause: "no file of this name is read: the names are " + strings.Join(ofItsKind, ", ")}
}
