package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)licen[cs]e|^(notice|copying|patents)`)

// notices gathers the licences of all that goes into some binaries, and fails if one has none.
func notices(targets []target) (string, error) {
	goRoot, noRoot := targets[0].goTool("env", "GOROOT")
	ours, noModule := targets[0].goTool("list", "-m", "-f", "{{.Dir}}")
	if err := errors.Join(noRoot, noModule); err != nil {
		return "", err
	}
	folders := map[string]string{"Go": goRoot, "htmx": filepath.Join(ours, "static", "vendor")}
	for _, t := range targets {
		modules, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", program)
		if err != nil {
			return "", err
		}
		for line := range strings.SplitSeq(modules, "\n") {
			name, folder, _ := strings.Cut(line, "\t")
			folders[name] = folder
		}
	}
	text := "Mancala includes the following software, under these terms.\n"
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		terms, err := licencesIn(folders[name])
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		text += fmt.Sprintf("\n==== %s ====\n%s", name, terms)
	}
	return text, nil
}

func licencesIn(folder string) (terms string, err error) {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		if licenceName.MatchString(file.Name()) && !file.IsDir() && filepath.Ext(file.Name()) != ".go" {
			data, unread := os.ReadFile(filepath.Join(folder, file.Name()))
			terms, err = terms+"\n"+string(data), errors.Join(err, unread)
		}
	}
	if terms == "" && err == nil {
		err = errors.New("no licence file")
	}
	return terms, err
}
