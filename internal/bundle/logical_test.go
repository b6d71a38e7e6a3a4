package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

var (
	declaration = regexp.MustCompile(`(?:^|[{;])\s*([a-z][a-z-]*): ([^;{}]+)`)
	namesASide  = regexp.MustCompile(`\b(left|right)\b`)
	fourSided   = regexp.MustCompile(`^(margin|padding|inset|scroll-(margin|padding)|border-(width|style|color))$`)
	innermost   = regexp.MustCompile(`\([^()]*\)`)
)

// physicalIn lists the declarations on a line that would stay as they are on a page that runs from the right.
func physicalIn(line string) (found []string) {
	for _, match := range declaration.FindAllStringSubmatch(line, -1) {
		property, value := match[1], strings.TrimSpace(match[2])
		if namesASide.MatchString(property+" "+value) || fourSided.MatchString(property) && isLopsided(value) {
			found = append(found, property+": "+value)
		}
	}
	return found
}

// isLopsided reports whether a shorthand gives the left another value than the right.
func isLopsided(value string) bool {
	value = strings.TrimSuffix(value, " !important")
	for innermost.MatchString(value) {
		value = innermost.ReplaceAllStringFunc(value, strings.NewReplacer(" ", "", "(", "[", ")", "]").Replace)
	}
	sides := strings.Fields(value)
	return len(sides) == 4 && sides[1] != sides[3]
}

func TestPhysicalPropertiesAreToldFromLogicalOnes(t *testing.T) {
	for line, want := range map[string]int{
		`a { left: 0; margin-right: 1px; border-left-width: 0; text-align: right; float: left; }`: 5,
		`a { padding: 0 1px 0 calc(1px + 2em); }`:                                                 1,
		`a { padding: 0 calc(1px + 2em) 3px calc(1px + 2em); margin: 0 auto 1px; }`:               0,
		`.arm.left, .icon.right { inset-inline-start: 0; text-align: start; }`:                    0,
	} {
		if got := physicalIn(line); len(got) != want {
			t.Errorf("%s has %q, not %d", line, got, want)
		}
	}
}

// The files whose names start with 3 draw the board, which is never mirrored.
func TestStylesOutsideTheBoardAreLogical(t *testing.T) {
	paths, err := filepath.Glob("../../static/css/[^3]*.css")
	enginetest.Must(t, err)
	if len(paths) == 0 {
		t.Fatal("there are no styles")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		enginetest.Must(t, err)
		for i, line := range strings.Split(string(text), "\n") {
			if found := physicalIn(line); len(found) > 0 && !strings.Contains(line, "/* physical: ") {
				t.Errorf("%s:%d has %q: use a logical property, or end the line with /* physical: why */", filepath.Base(path), i+1, found)
			}
		}
	}
}
