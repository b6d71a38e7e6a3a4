// Package db stores learners' progress in SQLite. It holds the migrations and
// every SQL statement, and returns plain rows.
package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

const readers = 4

// DB is an open database. A write has been committed when its method returns.
type DB struct {
	// Now is the clock for stored times. Set it before the database is shared.
	Now func() time.Time

	path    string
	readers *statements
	writer  *writer
	// damaged is set when a backup, which reads every table, meets damage.
	damaged atomic.Bool

	// Every tap asks who the pupil is and whether their room is paused, and these seldom change.
	sessions *rowCache[string, pupilSession] // by the hash of the token
	rooms    *rowCache[int64, storedRoom]    // by class
	// watching waits for watchOtherWrites and storeHeldEntries, which stop once closing is closed.
	watching    sync.WaitGroup
	closing     chan struct{}
	heldEntries chan heldEntry

	// The school's settings are read as often, and are always in memory.
	settings         atomic.Pointer[keptSettings]
	changingSettings sync.Mutex
}

// Open opens the database at a path, creating and migrating it as needed. It
// refuses, and leaves as it is, a file that is not ours, is damaged or is from a newer
// release, and one that is missing or empty beside its log or its backups.
func Open(ctx context.Context, path string) (*DB, error) {
	// A server that was killed may have left erased rows in the log.
	hadLog := exists(logPath(path))
	writing := connect(path, "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_pragma=secure_delete(1)")
	// With one connection that never expires, a transaction is the statements between BEGIN and COMMIT.
	writing.SetMaxOpenConns(1)
	if err := migrate(ctx, path, writing); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, wrapDiskFull(err)), writing.Close())
	}
	reading := connect(path, "mode=ro")
	reading.SetMaxOpenConns(readers)
	reading.SetMaxIdleConns(readers)
	d := &DB{
		Now:         time.Now,
		path:        path,
		readers:     &statements{on: reading},
		writer:      startWriter(&statements{on: writing}, hadLog),
		sessions:    newRowCache[string, pupilSession](8192),
		rooms:       newRowCache[int64, storedRoom](1024),
		closing:     make(chan struct{}),
		heldEntries: make(chan heldEntry, mostHeldEntries),
	}
	d.watchOtherWrites()
	d.watching.Go(func() { d.storeHeldEntries(context.WithoutCancel(ctx)) })
	if err := d.loadSettings(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot read the settings in %s: %w", path, err), d.Close())
	}
	return d, nil
}

// Close finishes the writes under way, and closes the database.
func (d *DB) Close() error {
	close(d.closing)
	d.watching.Wait()
	return errors.Join(d.readers.close(), d.writer.close())
}

// querier runs queries: on the read-only connections, or inside a write.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// queryAll runs a query and returns its rows. Given a new row, columns returns
// pointers to its fields, in the order of the SELECT.
func queryAll[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // Err reports what went wrong
	var found []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, rows.Err()
}

// queryOne returns a query's first row, or ErrNotFound if it has none.
func queryOne[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) (T, error) {
	found, err := queryAll(ctx, q, columns, query, args...)
	if len(found) == 0 {
		var none T
		if err == nil {
			err = ErrNotFound
		}
		return none, err
	}
	return found[0], err
}

// singleColumn is the columns argument for a query that selects one value.
func singleColumn[T any](value *T) []any { return []any{value} }
