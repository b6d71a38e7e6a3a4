package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

const largestBatch = 128

// writer owns the one writing connection. It commits the writes that are
// waiting together, since a commit costs a sync to disk and little else does.
type writer struct {
	conn          *sql.DB
	jobs          chan job
	quit, stopped chan struct{}
}

type job struct {
	change func(*tx) error
	done   chan error
}

// tx is one write's part of a transaction. After a statement fails, later
// ones do nothing, and the write as a whole fails with that first error.
type tx struct {
	*sql.Tx
	ctx context.Context
	err error
}

// exec runs a statement and returns how many rows it changed.
func (t *tx) exec(query string, args ...any) (changed int64) {
	if t.err != nil {
		return 0
	}
	var result sql.Result
	if result, t.err = t.ExecContext(t.ctx, query, args...); t.err == nil {
		changed, t.err = result.RowsAffected()
	}
	return changed
}

// insert runs a statement that ends in RETURNING id.
func (t *tx) insert(query string, args ...any) (id int64) {
	if t.err == nil {
		t.err = t.QueryRowContext(t.ctx, query, args...).Scan(&id)
	}
	return id
}

// must fails the write with an error unless a statement changes a row.
func (t *tx) must(otherwise error, query string, args ...any) {
	if t.exec(query, args...) == 0 && t.err == nil {
		t.err = otherwise
	}
}

func startWriter(conn *sql.DB) *writer {
	w := &writer{conn, make(chan job), make(chan struct{}), make(chan struct{})}
	go w.run()
	return w
}

// write makes a change, whole or not at all, and waits for its commit.
func (d *DB) write(ctx context.Context, change func(*tx) error) error {
	j := job{change, make(chan error, 1)}
	select {
	case d.writer.jobs <- j:
		return <-j.done
	case <-d.writer.quit:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

// do is write, for a change whose statements say all that can go wrong.
func (d *DB) do(ctx context.Context, change func(*tx)) error {
	return d.write(ctx, func(t *tx) error { change(t); return nil })
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.jobs:
			batch := w.gather(first)
			results := make([]error, len(batch))
			failure := w.commit(batch, results)
			for i, j := range batch {
				if failure != nil {
					results[i] = failure
				}
				j.done <- nameDiskFull(results[i])
			}
		case <-w.quit:
			return
		}
	}
}

func (w *writer) gather(first job) []job {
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

func (w *writer) commit(batch []job, results []error) error {
	// The batch outlives any one request's context.
	ctx := context.Background()
	transaction, err := w.conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	frame := &tx{Tx: transaction, ctx: ctx}
	for i, j := range batch {
		if frame.exec(`SAVEPOINT job`); frame.err != nil {
			break
		}
		if results[i] = j.apply(&tx{Tx: transaction, ctx: ctx}); results[i] != nil {
			frame.exec(`ROLLBACK TO job`)
		}
		frame.exec(`RELEASE job`)
	}
	if frame.err != nil {
		// On a full disk SQLite ends the transaction itself, and only the write that met it knows why.
		cause := slices.IndexFunc(results, func(err error) bool { return errors.Is(nameDiskFull(err), ErrDiskFull) })
		if frame.err = errors.Join(frame.err, transaction.Rollback()); cause >= 0 {
			return results[cause]
		}
		return frame.err
	}
	return transaction.Commit()
}

func (j job) apply(t *tx) (err error) {
	// One write's bug must not take the server down with this goroutine.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a write panicked: %v", cause)
		}
	}()
	if err = j.change(t); t.err != nil {
		return t.err
	}
	return err
}

func (w *writer) close() error {
	close(w.quit)
	<-w.stopped
	return w.conn.Close()
}
