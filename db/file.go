package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

var (
	errNotOurs = errors.New("it is not a database of Mancala's, and has been left as it is")
	errNewer   = errors.New("it is from a newer release of Mancala, and has been left as it is; run that release")
)

// connect opens no file until the first statement.
func connect(path, options string) *sql.DB {
	if filepath.VolumeName(path) != "" {
		path = "/" + path
	}
	name := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_busy_timeout=5000&_foreign_keys=1&_dqs=0&" + options
	conn, _ := sql.Open("sqlite", name) // the driver is linked in
	return conn
}

// checkWritable creates the file for its owner alone. It says more than SQLite would of what is wrong.
func checkWritable(path string) error {
	probe, err := os.CreateTemp(filepath.Dir(path), ".mancala-*")
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write in its folder: %w", cause.Err)
	}
	if err := errors.Join(err, probe.Close(), os.Remove(probe.Name())); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// schemaOf returns the number of a file's latest migration, or 0 for an empty file. It changes nothing.
func schemaOf(ctx context.Context, path string) (version int64, err error) {
	conn := connect(path, "mode=ro")
	defer func() { err = errors.Join(err, conn.Close()) }()
	tables, err := all(ctx, conn, itself[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`)
	switch {
	case hasCode(err, notADatabase):
		return 0, errNotOurs
	// A first start that was cut short leaves the migrations' own table alone.
	case err != nil || len(tables) == 0 || slices.Equal(tables, []string{goose.DefaultTablename}):
		return 0, err
	case !slices.Contains(tables, goose.DefaultTablename) || !slices.Contains(tables, "learners"):
		return 0, errNotOurs
	}
	return one(ctx, conn, itself[int64], `SELECT max(version_id) FROM `+goose.DefaultTablename)
}

// migrate brings a file up to date, after a backup if it holds anything.
func migrate(ctx context.Context, path string, conn *sql.DB) error {
	if err := checkWritable(path); err != nil {
		return err
	}
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, conn, files)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	latest := sources[len(sources)-1].Version
	version, err := schemaOf(ctx, path)
	switch {
	case err != nil:
		return err
	case version > latest:
		return errNewer
	case version > 0 && version < latest:
		if err := keepBackup(ctx, path, time.Now(), fmt.Sprint("before-upgrade-from-", version)); err != nil {
			return fmt.Errorf("it needs upgrading, and the backup before that failed: %w", err)
		}
	}
	_, err = provider.Up(ctx)
	return err
}
