package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

const (
	largestBatch = 128
	// batchDelay is the pause after a small batch, so that a busy server commits more writes
	// at a time. Fewer commits help reads too: each empties SQLite's page cache in every reader.
	batchDelay = 5 * time.Millisecond
)

// writer owns the one writing connection. It commits the writes that are
// waiting together, since a commit costs a sync to disk and little else does.
type writer struct {
	conn          *statements
	jobs          chan job
	quit, stopped chan struct{}
	counters      writeCounters

	// checkpoints takes a channel, which is closed once the log has been emptied.
	checkpoints       chan chan struct{}
	checkpointTimeout time.Duration
	// Only the writer's goroutine uses these two.
	awaitingCheckpoint []chan struct{}
	nextCheckpoint     <-chan time.Time
}

type job struct {
	change func(*tx) error
	done   chan error
}

// tx is one write's part of a transaction. After a statement fails, later
// ones do nothing, and the write as a whole fails with that first error.
type tx struct {
	*statements
	ctx context.Context
	err error
	// stale is where the write marks the cached rows that it changes.
	stale *staleRows
	// actor and now are for the audit log.
	actor actor
	now   func() time.Time
}

// exec runs a statement and returns how many rows it changed.
func (t *tx) exec(query string, args ...any) (changed int64) {
	if t.err != nil {
		return 0
	}
	result, err := t.run(t.ctx, query, args...)
	if err != nil {
		t.err = err
		return 0
	}
	changed, t.err = result.RowsAffected()
	return changed
}

// insert runs a statement that ends in RETURNING id.
func (t *tx) insert(query string, args ...any) (id int64) {
	if t.err == nil {
		id, t.err = queryOne(t.ctx, t, singleColumn[int64], query, args...)
	}
	return id
}

// execOrFail runs a statement. If it changes no row, the write fails with the given error.
func (t *tx) execOrFail(otherwise error, query string, args ...any) {
	changed := t.exec(query, args...)
	if changed == 0 && t.err == nil {
		t.err = otherwise
	}
}

func startWriter(conn *statements, checkpointSoon bool) *writer {
	w := &writer{conn: conn, jobs: make(chan job), quit: make(chan struct{}), stopped: make(chan struct{}),
		checkpoints: make(chan chan struct{}), checkpointTimeout: defaultCheckpointTimeout}
	if checkpointSoon {
		w.nextCheckpoint = time.After(checkpointRetry)
	}
	go w.run()
	return w
}

// submit makes a change, whole or not at all, and waits for its commit.
func (w *writer) submit(ctx context.Context, j job) error {
	w.counters.waiting.Add(1)
	defer w.counters.waiting.Add(-1)
	j.done = make(chan error, 1)
	select {
	case w.jobs <- j:
		return <-j.done
	case <-w.quit:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

// write runs change in a transaction and waits for the commit. It then drops
// the cached rows that change marked as stale: see cache.go.
func (d *DB) write(ctx context.Context, change func(*tx) error) error {
	var stale staleRows
	err := d.writer.submit(ctx, job{change: func(t *tx) error {
		t.stale = &stale
		t.actor = actorOf(ctx)
		t.now = d.Now
		return change(t)
	}})
	d.invalidate(stale)
	return err
}

// writeStatements is write, for a change that can fail only through its statements.
func (d *DB) writeStatements(ctx context.Context, change func(*tx)) error {
	return d.write(ctx, func(t *tx) error {
		change(t)
		return nil
	})
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.jobs:
			batch := w.collectBatch(first)
			results := make([]error, len(batch))
			began := time.Now()
			failure := w.commit(batch, results)
			w.counters.countCommit(len(batch), time.Since(began))
			for i, j := range batch {
				j.done <- wrapDiskFull(cmp.Or(failure, results[i]))
			}
			if len(batch) > 1 && len(batch) < largestBatch/8 {
				time.Sleep(batchDelay)
			}
		case emptied := <-w.checkpoints:
			w.awaitingCheckpoint = append(w.awaitingCheckpoint, emptied)
			w.tryCheckpoint()
		case <-w.nextCheckpoint:
			w.tryCheckpoint()
		case <-w.quit:
			return
		}
	}
}

func (w *writer) collectBatch(first job) []job {
	batch := []job{first}
	for len(batch) < largestBatch {
		select {
		case j := <-w.jobs:
			batch = append(batch, j)
		default:
			return batch
		}
	}
	return batch
}

// commit runs a batch in one transaction, with a savepoint for each job so that it can fail alone.
// It puts each job's error in results, and returns an error if the whole transaction failed.
func (w *writer) commit(batch []job, results []error) error {
	// The batch outlives any one request's context.
	ctx := context.Background()
	outer := &tx{statements: w.conn, ctx: ctx}
	outer.exec(`BEGIN IMMEDIATE`)
	for i, j := range batch {
		outer.exec(`SAVEPOINT job`)
		if outer.err != nil {
			break
		}
		results[i] = j.apply(&tx{statements: w.conn, ctx: ctx})
		if results[i] != nil {
			outer.exec(`ROLLBACK TO job`)
			// A full disk ends the whole transaction, so the rollback fails too. Report the cause.
			if outer.err != nil && errors.Is(wrapDiskFull(results[i]), ErrDiskFull) {
				outer.err = results[i]
			}
		}
		outer.exec(`RELEASE job`)
	}
	outer.exec(`COMMIT`)
	if outer.err != nil {
		_, _ = w.conn.run(ctx, `ROLLBACK`) // it fails if the transaction has ended already
	}
	return outer.err
}

func (j job) apply(t *tx) (err error) {
	// One write's bug must not take the server down with this goroutine.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a write panicked: %v", cause)
		}
	}()
	err = j.change(t)
	if t.err != nil {
		return t.err
	}
	return err
}

func (w *writer) close() error {
	close(w.quit)
	<-w.stopped
	return w.conn.close()
}
