// Package site builds the browser's version of a program, as static files.
package site

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"firstlight/assets"
)

// The page and its service worker keep their names. Every other file is named after its content.
const page, worker = "index.html", "worker.js"

// Tags leave out Fyne's emoji, which would be a sixth of the download.
const Tags = "release,migrated_fynedo,no_emoji"

// Site is the files, by the names that they have in the source.
type Site map[string][]byte

// Build compiles a main package, and gathers all that goes with it.
func Build(program string) (Site, error) {
	wasm, err := Compile("build", "-tags", Tags, "-trimpath", "-ldflags", "-s -w", program)
	if err != nil {
		return nil, err
	}
	s, err := Gather()
	s["program.bin"] = compress(wasm)
	return s, err
}

// Gather returns all but the program.
func Gather() (Site, error) {
	script, scriptErr := WasmExec()
	voices, voicesErr := zipVoices()
	s := Site{"icon.png": assets.Icon, "wasm_exec.js": script, "voices.zip": voices}
	sources, _ := assets.Web.ReadDir("web")
	for _, source := range sources {
		s[source.Name()], _ = assets.Web.ReadFile("web/" + source.Name())
	}
	return s, errors.Join(scriptErr, voicesErr)
}

// Compile runs a go command that makes one file for a browser, and returns that.
func Compile(verb string, args ...string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "firstlight-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	made := filepath.Join(folder, "program.wasm")
	command := exec.Command("go", append([]string{verb, "-o", made}, args...)...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if said, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", verb, err, said)
	}
	return os.ReadFile(made)
}

// WasmExec returns the script that this version of Go needs to run in a browser.
func WasmExec() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	// Neither a known level nor a buffer can fail.
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}

func zipVoices() ([]byte, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	err := errors.Join(writer.AddFS(assets.Voices), writer.Close())
	return packed.Bytes(), err
}

// Files returns the site as it is served, with the names filled in.
func (s Site) Files() (map[string][]byte, error) {
	filled := maps.Clone(s)
	// Each refers only to those before it.
	for _, name := range []string{"manifest.json", page, worker} {
		if err := filled.fill(name); err != nil {
			return nil, err
		}
	}
	files := map[string][]byte{}
	for name, data := range filled {
		files[filled.servedName(name)] = data
	}
	return files, nil
}

func (s Site) fill(name string) error {
	asJSON := func(value any) (string, error) {
		text, err := json.Marshal(value)
		return string(text), err
	}
	parsed, err := template.New(name).Funcs(template.FuncMap{
		"name":   s.servedName,
		"names":  func() (string, error) { return asJSON(s.namedAfterContent()) },
		"size":   func(name string) int { return len(s[name]) },
		"quoted": func(name string) (string, error) { return asJSON(string(s[name])) },
	}).Parse(string(s[name]))
	if err != nil {
		return err
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, nil)
	s[name] = text.Bytes()
	return err
}

func (s Site) namedAfterContent() (names []string) {
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if served := s.servedName(name); served != name {
			names = append(names, served)
		}
	}
	return names
}

func (s Site) servedName(name string) string {
	if name == page || name == worker {
		return name
	}
	stem, ending, _ := strings.Cut(name, ".")
	sum := sha256.Sum256(s[name])
	return fmt.Sprintf("%s-%x.%s", stem, sum[:5], ending)
}

// Write puts the files in a folder, in place of all that was there.
func (s Site) Write(folder string) error {
	files, err := s.Files()
	if err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}
