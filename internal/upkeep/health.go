package upkeep

import (
	"time"

	"mancala/db"
)

// spareBytes is the room wanted beyond that for two more copies of the database.
const spareBytes = 200_000_000

// Health is how the backups and the disk stand.
type Health struct {
	// KeepBackups is 0 if the server makes no daily backups.
	KeepBackups int
	// LastBackup is zero if there is none.
	LastBackup time.Time
	// BackupError is why the latest try failed, or nil. BackupFailures counts those since the server started.
	BackupError    error
	BackupFailures int
	// Disk is nil if the system would not say.
	Disk *db.Disk
}

// Health looks at the disk anew, so a warning ends as soon as there is room.
func (c *Chores) Health() Health {
	health := Health{KeepBackups: c.KeepBackups, LastBackup: c.School.DB.LastBackup()}
	if disk, err := c.School.DB.Disk(); err == nil {
		health.Disk = &disk
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	health.BackupError, health.BackupFailures = c.backupError, c.backupFailures
	return health
}

// DiskIsLow reports whether the disk is nearly full. It goes by the database's size, since a
// share of the disk would be too little on a small card and too much on a large drive.
func (h Health) DiskIsLow() bool { return h.Disk != nil && h.Disk.Free < 2*h.Disk.Used+spareBytes }
