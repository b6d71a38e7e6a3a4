package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func TestTheCommittedFilesAreBuiltFromTheSources(t *testing.T) {
	const static = "../../static"
	built, err := build(static)
	enginetest.Must(t, err)
	for name, want := range built {
		committed, err := os.ReadFile(filepath.Join(static, "built", name))
		enginetest.Must(t, err)
		if string(committed) != want {
			t.Errorf("%s is out of date; run: go generate ./static", name)
		}
	}
}

func buildOneScript(t *testing.T, source string) (string, error) {
	folder := t.TempDir()
	enginetest.Must(t, os.Mkdir(filepath.Join(folder, "js"), 0o700))
	enginetest.Must(t, os.WriteFile(filepath.Join(folder, "js", "start.js"), []byte(source), 0o600))
	built, err := build(folder)
	return built["app.js"], err
}

func TestNewSyntaxIsLoweredOrRefused(t *testing.T) {
	script, err := buildOneScript(t, `window.a ??= window.b?.c; window.d = class { #e = 1 }`)
	enginetest.Must(t, err)
	for _, syntax := range []string{"??", "?.", "#e"} {
		if strings.Contains(script, syntax) {
			t.Errorf("%s is still in %s", syntax, script)
		}
	}
	_, err = buildOneScript(t, `window.a = /(?<=b)c/`)
	if err == nil {
		t.Error("a lookbehind, which needs iOS 16.4, was let through")
	}
}
