// The oracle for Go, on go/types. See protocol.ts. It cannot tell about files that build constraints leave out.
package main

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

type span struct{ Start, End int }

type question struct {
	Files   []string
	Changes map[string]struct {
		Added []int
		Edits []span
	}
}

type definition struct {
	Kind       string `json:"kind"`
	Name       string `json:"name"`
	Path       string `json:"path"`
	Start      int    `json:"start"`
	End        int    `json:"end"`
	DeclaredAt []int  `json:"declaredAt"`
}

type identifier struct {
	Path    string       `json:"path"`
	Line    int          `json:"line"`
	Name    string       `json:"name"`
	Role    string       `json:"role"`
	Defined string       `json:"defined"`
	Targets []definition `json:"targets"`
}

type listedPackage struct {
	ImportPath, Dir string
	GoFiles         []string
	ImportMap       map[string]string
}

type importer func(string) (*types.Package, error)

func (find importer) Import(path string) (*types.Package, error) { return find(path) }

var (
	positions   = token.NewFileSet()
	trees       = map[string]*ast.File{}
	tracked     = map[string]string{}
	definitions = map[token.Pos]definition{}
	info        = &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func lineOf(at token.Pos) int { return positions.PositionFor(at, false).Line }

func pathOf(at token.Pos) string { return tracked[positions.PositionFor(at, false).Filename] }

func parse(file string) *ast.File {
	if trees[file] == nil {
		// A fixture with a syntax error still gives a partial tree.
		trees[file], _ = parser.ParseFile(positions, file, nil, parser.SkipObjectResolution)
	}
	return trees[file]
}

// checkModule checks dependencies from source, without their bodies, so that nothing has to be compiled.
func checkModule() {
	list := exec.Command("go", "list", "-e", "-deps", "-test", "-json=ImportPath,Dir,GoFiles,ImportMap", "./...")
	list.Env = append(os.Environ(), "CGO_ENABLED=0")
	list.Stderr = os.Stderr
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for decoder := json.NewDecoder(bytes.NewReader(must(list.Output()))); decoder.More(); {
		var listed listedPackage
		if err := decoder.Decode(&listed); err != nil {
			log.Fatal(err)
		}
		// The main file that go test generates is the only one with an absolute path.
		if listed.ImportPath == "unsafe" || len(listed.GoFiles) == 0 || filepath.IsAbs(listed.GoFiles[0]) {
			continue
		}
		var files []*ast.File
		for _, name := range listed.GoFiles {
			files = append(files, parse(filepath.Join(listed.Dir, name)))
		}
		var record *types.Info
		if tracked[filepath.Join(listed.Dir, listed.GoFiles[0])] != "" {
			record = info
		}
		config := types.Config{IgnoreFuncBodies: record == nil, Error: func(error) {}}
		config.Importer = importer(func(path string) (*types.Package, error) {
			if variant, found := listed.ImportMap[path]; found {
				path = variant
			}
			if checked[path] == nil {
				return nil, os.ErrNotExist
			}
			return checked[path], nil
		})
		checked[listed.ImportPath], _ = config.Check(listed.ImportPath, positions, files, record)
	}
}

func outline(tree *ast.File) (found []definition) {
	add := func(kind string, name *ast.Ident, node ast.Node) {
		at := name.Pos()
		definitions[at] = definition{kind, name.Name, pathOf(at), lineOf(node.Pos()), lineOf(node.End()), []int{lineOf(at)}}
		found = append(found, definitions[at])
	}
	ast.Inspect(tree, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				add("function", node.Name, node)
			} else {
				add("method", node.Name, node)
			}
		case *ast.TypeSpec:
			add("type", node.Name, node)
		case *ast.InterfaceType:
			for _, method := range node.Methods.List {
				for _, name := range method.Names {
					add("signature", name, method)
				}
			}
		}
		return true
	})
	return found
}

func resolve(name *ast.Ident) identifier {
	result := identifier{pathOf(name.Pos()), lineOf(name.Pos()), name.Name, "use", "unknown", []definition{}}
	object := info.Uses[name]
	if object == nil && info.Defs[name] != nil {
		object, result.Role = info.Defs[name], "definition"
	}
	if _, isPackage := object.(*types.PkgName); object == nil || isPackage {
		return result
	}
	if pathOf(object.Pos()) == "" {
		result.Defined = "outside"
		return result
	}
	target, found := definitions[object.Pos()]
	if line := lineOf(object.Pos()); !found {
		target = definition{"other", object.Name(), pathOf(object.Pos()), line, line, []int{line}}
	}
	result.Defined, result.Targets = "inside", []definition{target}
	return result
}

func main() {
	var asked question
	if err := json.NewDecoder(os.Stdin).Decode(&asked); err != nil {
		log.Fatal(err)
	}
	enclosing, identifiers, names := []definition{}, []identifier{}, map[string]bool{}
	for _, path := range asked.Files {
		file := must(filepath.Abs(path))
		tracked[file] = path
		for _, found := range outline(parse(file)) {
			holds := func(edit span) bool { return found.Start <= edit.Start && edit.End <= found.End }
			if slices.ContainsFunc(asked.Changes[path].Edits, holds) {
				enclosing, names[found.Name] = append(enclosing, found), true
			}
		}
	}
	checkModule()
	for _, path := range asked.Files {
		ast.Inspect(parse(must(filepath.Abs(path))), func(node ast.Node) bool {
			name, isName := node.(*ast.Ident)
			if isName && (names[name.Name] || slices.Contains(asked.Changes[path].Added, lineOf(name.Pos()))) {
				identifiers = append(identifiers, resolve(name))
			}
			return true
		})
	}
	must(os.Stdout.Write(must(json.Marshal(map[string]any{"enclosing": enclosing, "identifiers": identifiers}))))
}
