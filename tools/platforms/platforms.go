// Package platforms lists what the program is built from on each system that it is packaged for.
package platforms

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
)

// Platform is a GOOS and a GOARCH.
type Platform struct{ OS, Arch string }

func (p Platform) String() string { return p.OS + "/" + p.Arch }

// All includes 32-bit Android, where an int is too small for some constants.
var All = []Platform{
	{"linux", "amd64"}, {"windows", "amd64"}, {"darwin", "arm64"}, {"android", "arm64"}, {"android", "arm"}, {"ios", "arm64"},
	{"js", "wasm"},
}

// Package is what go list says of one.
type Package struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	// Module is nil in the standard library.
	Module *struct {
		Path, Dir string
		Main      bool
	}
}

// Ours reports whether the package is in this module.
func (p *Package) Ours() bool { return p.Module != nil && p.Module.Main }

// Packages returns a program and all that it imports, each after its own imports.
func (p Platform) Packages(program string) (packages []Package, err error) {
	list := exec.Command("go", "list", "-deps", "-json", "-tags", "release,migrated_fynedo", program)
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=1"), os.Stderr
	out, err := list.Output()
	for decoder := json.NewDecoder(bytes.NewReader(out)); err == nil && decoder.More(); {
		packages = append(packages, Package{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	if err != nil {
		return nil, fmt.Errorf("listing %s: %w", p, err)
	}
	return packages, nil
}
