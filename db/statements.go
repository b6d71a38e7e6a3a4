package db

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"sync/atomic"
)

// statements runs queries on a pool, and prepares each only once: most take
// longer to prepare than to run. Queries are constants, so their number is bounded.
type statements struct {
	on       *sql.DB
	prepared sync.Map
	queries  atomic.Int64
}

// Queries counts the reads made outside writes since the database was opened, so that a test can find a query in a loop.
func (d *DB) Queries() int64 { return d.readers.queries.Load() }

func (s *statements) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := s.prepared.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := s.on.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	if known, raced := s.prepared.LoadOrStore(query, statement); raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

// QueryContext checks for cancellation only before it starts, since watching a context costs more than most queries.
func (s *statements) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := s.prepare(ctx, query)
	err = errors.Join(err, ctx.Err())
	if err != nil {
		return nil, err
	}
	s.queries.Add(1)
	return statement.QueryContext(context.WithoutCancel(ctx), args...)
}

func (s *statements) run(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := s.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (s *statements) close() (err error) {
	for _, statement := range s.prepared.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return errors.Join(err, s.on.Close())
}
