// Command release builds Mancala for every system, with checksums and
// third-party notices, into the folder dist. Run it from the top of a clone.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	program = "mancala/cmd/mancala"
	folder  = "dist"
)

type target struct{ system, processor string }

var targets = []target{{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}}

func (t target) file() string {
	name := "mancala-" + strings.Replace(t.system, "darwin", "macos", 1) + "-" + t.processor
	if t.system == "windows" {
		return name + ".exe"
	}
	return name
}

// goTool runs without cgo, which makes a binary need nothing beside it.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor), os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

func main() {
	log.SetFlags(0)
	if err := release(); err != nil {
		log.Fatal("release: ", err)
	}
}

func release() error {
	text, err := notices(targets)
	if err != nil {
		return err
	}
	files := []string{"NOTICES.txt"}
	for _, t := range targets {
		log.Print("Building ", filepath.Join(folder, t.file()))
		if _, err := t.goTool("build", "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(folder, t.file()), program); err != nil {
			return err
		}
		files = append(files, t.file())
	}
	if err := os.WriteFile(filepath.Join(folder, files[0]), []byte(text), 0o644); err != nil {
		return err
	}
	var sums strings.Builder
	for _, name := range files {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
