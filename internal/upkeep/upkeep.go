// Package upkeep does a server's chores, which are the daily backup and erasing what has been
// kept long enough, and says how they and the disk stand.
package upkeep

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"mancala/internal/classroom"
)

// every is short, since a laptop's timers stop while it sleeps.
const every = 10 * time.Minute

// Chores are one server's.
type Chores struct {
	School *classroom.School
	Log    *slog.Logger
	// KeepBackups is how many days' backups to keep, and ForgetGuests after how many idle days a guest is erased. 0 turns either off.
	KeepBackups, ForgetGuests int

	mu sync.Mutex
	// backupError is kept only in memory, since the disk may be why it failed. A restart tries again at once.
	backupError    error
	backupFailures int
	diskWasLow     bool
}

// Run does the chores until ctx ends. One that fails is tried again next time.
func (c *Chores) Run(ctx context.Context) {
	for {
		if err := c.Do(ctx); err != nil && ctx.Err() == nil {
			c.Log.Error("the daily backup or clean-up failed", "error", err)
		}
		select {
		case <-time.After(every):
		case <-ctx.Done():
			return
		}
	}
}

// Do does each chore once.
func (c *Chores) Do(ctx context.Context) error {
	store := c.School.DB
	err := c.backUp(ctx)
	if c.ForgetGuests > 0 {
		err = errors.Join(err, store.EraseIdleGuests(ctx, store.SchoolNow().AddDate(0, 0, -c.ForgetGuests)))
	}
	err = errors.Join(err, c.School.ApplyRetention(ctx))
	c.logLowDisk()
	return err
}

func (c *Chores) backUp(ctx context.Context) error {
	if c.KeepBackups == 0 {
		return nil
	}
	err := c.School.DB.BackUpDaily(ctx, c.KeepBackups)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.backupError = err
	if err != nil {
		c.backupFailures++
	}
	return err
}

// logLowDisk says so once each time that the disk becomes nearly full.
func (c *Chores) logLowDisk() {
	health := c.Health()
	c.mu.Lock()
	defer c.mu.Unlock()
	if health.DiskIsLow() && !c.diskWasLow {
		c.Log.Warn("the disk is nearly full", "free_bytes", health.Disk.Free)
	}
	c.diskWasLow = health.DiskIsLow()
}
