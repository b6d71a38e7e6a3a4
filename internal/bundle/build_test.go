package main

import (
	"os"
	"path/filepath"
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
