// Notices gathers the licence of everything that is built into the program, on any platform.
//
//	go run ./tools/notices > assets/notices.txt
package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"firstlight/tools/platforms"
)

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|ofl)`)
	unshipped   = []string{"testdata", "cmd"}
)

// notice is one text, and all that it covers.
type notice struct {
	covers []string
	text   string
}

func main() {
	text, err := gather()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}

// source is a folder to look for licences in, and the name to list them under.
type source struct{ name, folder string }

func sources() (found []source, err error) {
	var ours string
	for _, platform := range platforms.All {
		packages, err := platform.Packages("firstlight")
		if err != nil {
			return nil, err
		}
		for _, p := range packages {
			switch {
			case p.Ours():
				ours = p.Module.Dir
			case p.Module != nil:
				found = append(found, source{p.Module.Path, p.Module.Dir})
			}
		}
	}
	slices.SortFunc(found, func(a, b source) int { return cmp.Compare(a.name, b.name) })
	// Go's own licence is its extensions' too, and not every installation of Go has the file.
	extension := found[slices.IndexFunc(found, func(s source) bool { return s.name == "golang.org/x/text" })]
	return append([]source{
		{"Inter and Vollkorn", filepath.Join(ours, "assets", "fonts", "OFL.txt")},
		{"The voices", filepath.Join(ours, "assets", "voice", "LICENCE.txt")},
		{"Go", extension.folder},
	}, slices.Compact(found)...), nil
}

func gather() (string, error) {
	found, err := sources()
	var notices []notice
	for _, s := range found {
		err = cmp.Or(err, filepath.WalkDir(s.folder, func(file string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && slices.Contains(unshipped, entry.Name()):
				return fs.SkipDir
			case entry.IsDir() || !licenceName.MatchString(entry.Name()):
				return nil
			}
			data, err := os.ReadFile(file)
			// A licence in a subfolder covers what that module bundles there.
			within := strings.TrimPrefix(strings.TrimSuffix(file, entry.Name()), s.folder)
			if file == s.folder {
				within = ""
			}
			notices = add(notices, path.Join(s.name, filepath.ToSlash(within)), string(data))
			return err
		}))
	}
	var out strings.Builder
	for _, n := range notices {
		fmt.Fprintf(&out, "\f%s\n\n%s\n\n", strings.Join(n.covers, ", "), n.text)
	}
	return out.String(), err
}

// add lists a text once, however many things it covers.
func add(notices []notice, name, text string) []notice {
	text = strings.TrimSpace(strings.NewReplacer("\r", "", "\f", "", "\uFEFF", "").Replace(text))
	same := slices.IndexFunc(notices, func(n notice) bool { return slices.Equal(strings.Fields(n.text), strings.Fields(text)) })
	if same < 0 {
		return append(notices, notice{[]string{name}, text})
	}
	notices[same].covers = append(notices[same].covers, name)
	return notices
}
