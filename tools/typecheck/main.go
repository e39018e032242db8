// Typecheck checks the program's types for every platform, with none of their SDKs. It says
// nothing about C, linking or running.
//
//	go run ./tools/typecheck
package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"path/filepath"
	"slices"

	"firstlight/tools/platforms"
)

func main() {
	log.SetFlags(0)
	for _, platform := range platforms.All {
		if err := check(platform, "firstlight"); err != nil {
			log.Fatalf("%s:\n%v", platform, err)
		}
		fmt.Println("ok", platform)
	}
}

// imports are the packages checked so far, as one package names them.
type imports struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i imports) Import(path string) (*types.Package, error) {
	return i.checked[cmp.Or(i.renamed[path], path)], nil
}

func check(platform platforms.Platform, program string) (faults error) {
	packages, err := platform.Packages(program)
	if err != nil {
		return err
	}
	positions, checked := token.NewFileSet(), map[string]*types.Package{}
	for _, p := range packages {
		var files []*ast.File
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
			file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			files = append(files, file)
		}
		config := types.Config{
			Importer: imports{checked, p.ImportMap}, Sizes: types.SizesFor("gc", platform.Arch), FakeImportC: true, IgnoreFuncBodies: !p.Ours(),
			// Other modules have errors here only because C is faked.
			Error: func(err error) {
				if p.Ours() {
					faults = errors.Join(faults, err)
				}
			},
		}
		checked[p.ImportPath], _ = config.Check(p.ImportPath, positions, files, nil)
		checked["unsafe"] = types.Unsafe
	}
	return faults
}
