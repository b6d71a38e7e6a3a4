package db

import (
	"sync/atomic"
	"time"
)

// WriteCounts says how the queue of writes stands, and what it has done since the database was opened.
type WriteCounts struct {
	// Waiting counts the writes that are queued or being committed.
	Waiting int64
	// Writes were made in Commits, which took Busy in all.
	Writes, Commits int64
	Busy            time.Duration
}

type writeCounters struct{ waiting, writes, commits, busy atomic.Int64 }

func (c *writeCounters) countCommit(writes int, took time.Duration) {
	c.writes.Add(int64(writes))
	c.commits.Add(1)
	c.busy.Add(int64(took))
}

// WriteCounts returns the latest counts.
func (d *DB) WriteCounts() WriteCounts {
	c := &d.writer.counters
	return WriteCounts{Waiting: c.waiting.Load(), Writes: c.writes.Load(), Commits: c.commits.Load(), Busy: time.Duration(c.busy.Load())}
}
