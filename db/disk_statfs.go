//go:build linux || darwin

package db

import "golang.org/x/sys/unix"

// freeBytes leaves out what the system keeps for root.
func freeBytes(folder string) (uint64, error) {
	var system unix.Statfs_t
	err := unix.Statfs(folder, &system)
	return system.Bavail * uint64(system.Bsize), err
}
