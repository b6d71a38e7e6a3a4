//go:build unix

package db

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"mancala/internal/enginetest"
)

func TestARestoreByRootLeavesTheServiceItsFiles(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const service = 61234
	for name, owned := range map[string]func(string) string{"file": filepath.Clean, "folder": filepath.Dir} {
		path, backup := stoppedSchool(t)
		enginetest.Must(t, os.Chown(owned(path), service, service))
		_, err := Restore(t.Context(), path, backup)
		enginetest.Must(t, err)
		lock, err := TakeLock(path)
		enginetest.Must(t, err)
		for _, file := range []string{path, path + ".lock"} {
			info, err := os.Stat(file)
			enginetest.Must(t, err)
			owner := info.Sys().(*syscall.Stat_t).Uid
			if owner != service || info.Mode().Perm() != 0o600 {
				t.Errorf("with the service's %s, %s is user %d's, with mode %v", name, file, owner, info.Mode())
			}
		}
		enginetest.Must(t, lock.Release())
	}
}
