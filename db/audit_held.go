package db

import (
	"context"
	"errors"
	"time"
)

const (
	mostHeldEntries = 1000
	heldEntryRetry  = time.Second
)

// heldEntry is an entry of the audit log that waits in memory for room on the disk.
type heldEntry struct {
	entry AuditEntry
	actor actor
	at    time.Time
}

// AuditExport records a download. A full disk is when a school most needs its records, so the
// entry then waits for room, and it is ErrDiskFull only if too many are waiting.
func (d *DB) AuditExport(ctx context.Context, entry AuditEntry) error {
	err := d.Audit(ctx, entry)
	if !errors.Is(err, ErrDiskFull) {
		return err
	}
	select {
	case d.heldEntries <- heldEntry{entry, actorOf(ctx), d.Now()}:
		return nil
	default:
		return err
	}
}

// storeHeldEntries runs until the database closes, and then gives those that are left one last try.
func (d *DB) storeHeldEntries(ctx context.Context) {
	for {
		select {
		case held := <-d.heldEntries:
			d.storeOnceThereIsRoom(ctx, held)
		case <-d.closing:
			for range len(d.heldEntries) {
				d.storeOnceThereIsRoom(ctx, <-d.heldEntries)
			}
			return
		}
	}
}

func (d *DB) storeOnceThereIsRoom(ctx context.Context, held heldEntry) {
	for d.storeHeldEntry(ctx, held) != nil {
		select {
		case <-time.After(heldEntryRetry):
		case <-d.closing:
			_ = d.storeHeldEntry(ctx, held) // there is nowhere else to keep it
			return
		}
	}
}

func (d *DB) storeHeldEntry(ctx context.Context, held heldEntry) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.actor = held.actor
		t.now = func() time.Time { return held.at }
		t.audit(held.entry)
	})
}
