//go:build unix

package db

import (
	"os"
	"path/filepath"
	"syscall"
)

// giveToOwnerOf gives a new file to the user who serves a database: the owner of the
// database or else of its folder. Root can open anything, so its files say nothing of that.
func giveToOwnerOf(database, file string) error {
	for _, path := range []string{database, filepath.Dir(realPath(database))} {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		owner := info.Sys().(*syscall.Stat_t)
		if int(owner.Uid) == os.Geteuid() && owner.Uid != 0 {
			return nil
		}
		if owner.Uid != 0 {
			return os.Lchown(file, int(owner.Uid), int(owner.Gid))
		}
	}
	return nil
}
