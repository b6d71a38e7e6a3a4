package db

import (
	"os"
	"path/filepath"
)

// Disk is the room that a database takes, and has left, in bytes.
type Disk struct {
	// Used is the size of the database with its log.
	Used uint64
	// Free is on the database's disk or that of its backups, whichever has less.
	Free uint64
}

// Disk measures the room left for the database.
func (d *DB) Disk() (Disk, error) {
	path := realPath(d.path)
	free, err := freeBytes(filepath.Dir(path))
	if err != nil {
		return Disk{}, err
	}
	// The folder of backups may be missing, or a link to another disk.
	if forBackups, err := freeBytes(BackupFolder(d.path)); err == nil {
		free = min(free, forBackups)
	}
	disk := Disk{Free: free}
	for _, file := range []string{path, logPath(path)} {
		if info, err := os.Stat(file); err == nil {
			disk.Used += uint64(info.Size())
		}
	}
	return disk, nil
}
