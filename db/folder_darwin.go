package db

import "golang.org/x/sys/unix"

func onNetwork(folder string) bool {
	var system unix.Statfs_t
	err := unix.Statfs(folder, &system)
	return err == nil && system.Flags&unix.MNT_LOCAL == 0
}
