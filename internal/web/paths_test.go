package web

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mancala/internal/enginetest"
	"mancala/static"
)

// pathsSpelledIn returns the strings in some source files that look like a path.
func pathsSpelledIn(t *testing.T, pattern string, skip func(file string) bool) map[string]bool {
	files, err := filepath.Glob(pattern)
	enginetest.Must(t, err)
	found := map[string]bool{}
	for _, file := range slices.DeleteFunc(files, skip) {
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		enginetest.Must(t, err)
		for node := range ast.Preorder(source) {
			if literal, ok := node.(*ast.BasicLit); ok && strings.HasPrefix(literal.Value, `"/`) {
				found[strings.Trim(literal.Value, `"`)] = true
			}
		}
	}
	return found
}

func isTest(file string) bool { return strings.HasSuffix(file, "_test.go") }

func TestThePathsAreJustTheRoutes(t *testing.T) {
	named := pathsSpelledIn(t, "../paths/*.go", func(file string) bool { return isTest(file) || filepath.Base(file) == "paths.go" })
	routed := map[string]bool{}
	for _, route := range newServer(newSite(t).Config).handler().Routes() {
		routed[route.Path] = true
	}
	delete(routed, static.Prefix+"*")
	if !maps.Equal(named, routed) {
		t.Errorf("the paths are\n%v\nand the routes\n%v", slices.Sorted(maps.Keys(named)), slices.Sorted(maps.Keys(routed)))
	}
}

func TestNoHandlerSpellsAPath(t *testing.T) {
	for path := range pathsSpelledIn(t, "*/*.go", isTest) {
		if strings.Trim(path, "/") != "" {
			t.Errorf("%s is spelled in a handler", path)
		}
	}
}
