// Package db stores learners' progress in SQLite. It holds the migrations and
// every SQL statement, and returns plain rows.
package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

var (
	// ErrNotFound means that there is no such row, or that it is someone else's.
	ErrNotFound = errors.New("not found")
	// ErrStale refuses a change that was made from an older revision.
	ErrStale = errors.New("changed since it was read")
	// ErrTaken refuses a username that is in use.
	ErrTaken = errors.New("already taken")
	// ErrFull refuses one more of something that has a limit.
	ErrFull = errors.New("no room for more")
)

//go:embed migrations
var migrations embed.FS

const readers = 4

// DB is an open database. A write has been committed when its method returns.
type DB struct {
	// Now is the clock for stored times. Set it before the database is shared.
	Now func() time.Time

	readers *sql.DB
	writer  *writer
}

// Open opens the database at a path, creating and migrating it as needed.
func Open(ctx context.Context, path string) (*DB, error) {
	name := "file:" + (&url.URL{Path: path}).EscapedPath() + "?_busy_timeout=5000&_foreign_keys=1&_dqs=0"
	writing, err := sql.Open("sqlite", name+"&_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_pragma=secure_delete(1)")
	if err != nil {
		return nil, err
	}
	writing.SetMaxOpenConns(1)
	if err := migrate(ctx, writing); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, err), writing.Close())
	}
	reading, err := sql.Open("sqlite", name+"&mode=ro")
	if err != nil {
		return nil, errors.Join(err, writing.Close())
	}
	reading.SetMaxOpenConns(readers)
	reading.SetMaxIdleConns(readers)
	return &DB{Now: time.Now, readers: reading, writer: startWriter(writing)}, nil
}

func migrate(ctx context.Context, conn *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, conn, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// Close finishes the writes under way, and closes the database.
func (d *DB) Close() error { return errors.Join(d.readers.Close(), d.writer.close()) }

// Ping checks that the database answers.
func (d *DB) Ping(ctx context.Context) error {
	var exists bool
	return d.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM learners)`).Scan(&exists)
}

// querier is the readers, or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// all runs a query, and scans each row into the fields that columns points at.
func all[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) ([]T, error) {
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

// one is all, for a query that finds one row or else ErrNotFound.
func one[T any](ctx context.Context, q querier, columns func(*T) []any, query string, args ...any) (T, error) {
	found, err := all(ctx, q, columns, query, args...)
	if len(found) == 0 {
		var none T
		if err == nil {
			err = ErrNotFound
		}
		return none, err
	}
	return found[0], err
}

func itself[T any](value *T) []any { return []any{value} }
