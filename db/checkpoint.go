package db

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	// busyTimeout is how long a statement waits for another program's lock.
	busyTimeout = 5 * time.Second
	// Writes wait while the log is emptied, so a try gives readers only checkpointWait to finish, and is made again later.
	checkpointWait  = 25 * time.Millisecond
	checkpointRetry = 250 * time.Millisecond
	// defaultCheckpointTimeout is how long a caller waits for a try to succeed. Windows allows a closing program five seconds in all.
	defaultCheckpointTimeout = 1500 * time.Millisecond
)

// Checkpoint moves all work from the write-ahead log into the database's own file, which is then whole by itself.
// It fails if another program goes on reading, or the disk is full. Tries then go on until the database is closed.
func (d *DB) Checkpoint() error {
	if isMissingOrEmpty(d.path) {
		return fmt.Errorf("%s was removed or emptied while it was in use; %s", d.path, restoreAdvice(d.path))
	}
	if !d.writer.awaitEmptyLog() {
		return fmt.Errorf("the latest work is safe in %s, but could not be moved into the database, since another program is reading it or the disk is full; "+
			"keep the two files together, or make a copy with mancala backup", logPath(d.path))
	}
	return nil
}

// awaitEmptyLog asks the writer to empty the log, and reports whether it soon did.
func (w *writer) awaitEmptyLog() bool {
	emptied := make(chan struct{})
	select {
	case w.checkpoints <- emptied:
	case <-w.quit:
		return false
	}
	select {
	case <-emptied:
		return true
	case <-time.After(w.checkpointTimeout):
		return false
	}
}

// tryCheckpoint tells those who wait that the log is empty, or else sets the time of the next try.
func (w *writer) tryCheckpoint() {
	err := w.emptyLog()
	if err != nil {
		w.nextCheckpoint = time.After(checkpointRetry)
		return
	}
	for _, emptied := range w.awaitingCheckpoint {
		close(emptied)
	}
	w.awaitingCheckpoint = nil
	w.nextCheckpoint = nil
}

// checkpointRow is SQLite's answer. That a reader was in the way is said here, and not as an error.
type checkpointRow struct {
	busy         bool
	pages, moved int
}

func (r *checkpointRow) columns() []any { return []any{&r.busy, &r.pages, &r.moved} }

func (w *writer) emptyLog() error {
	err := w.setBusyTimeout(checkpointWait)
	if err != nil {
		return err
	}
	row, err := queryOne(context.Background(), w.conn.on, (*checkpointRow).columns, `PRAGMA wal_checkpoint(TRUNCATE)`)
	if row.busy {
		err = errors.New("the log is being read")
	}
	return errors.Join(err, w.setBusyTimeout(busyTimeout))
}

// setBusyTimeout keeps no prepared statement, since this pragma acts when it is prepared.
func (w *writer) setBusyTimeout(wait time.Duration) error {
	_, err := w.conn.on.ExecContext(context.Background(), fmt.Sprint(`PRAGMA busy_timeout = `, wait.Milliseconds()))
	return err
}
