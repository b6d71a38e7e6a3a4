package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// connect opens no file until the first statement.
func connect(path, options string) *sql.DB {
	// Without fullfsync, a Mac leaves a commit in the drive's cache. Other systems ignore it.
	name := fmt.Sprintf("%s?_busy_timeout=%d&_foreign_keys=1&_dqs=0&_pragma=fullfsync(1)&%s",
		fileURI(filepath.VolumeName(path), filepath.ToSlash(path)), busyTimeout.Milliseconds(), options)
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
	conn := connectReadOnly(path)
	defer func() { err = errors.Join(err, conn.Close()) }()
	tables, err := queryAll(ctx, conn, singleColumn[string], `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`)
	switch {
	case hasCode(err, notADatabase):
		return 0, errNotOurs
	case hasCode(err, cannotOpen):
		return 0, errUnreadable
	// A first start that was cut short leaves the migrations' own table alone.
	case err != nil || len(tables) == 0 || slices.Equal(tables, []string{goose.DefaultTablename}):
		return 0, err
	case !slices.Contains(tables, goose.DefaultTablename) || !slices.Contains(tables, "learners"):
		return 0, errNotOurs
	}
	return queryOne(ctx, conn, singleColumn[int64], `SELECT max(version_id) FROM `+goose.DefaultTablename)
}

// latestSchema is the number of this release's last migration.
func latestSchema() int64 {
	files, _ := migrations.ReadDir("migrations")                     // the folder is embedded
	version, _ := goose.NumericComponent(files[len(files)-1].Name()) // and its names are numbered
	return version
}

// migrate brings a file up to date, after a backup if it holds anything.
func migrate(ctx context.Context, path string, conn *sql.DB) error {
	version, err := checkFile(ctx, path)
	if err != nil {
		return err
	}
	if version > latestSchema() {
		return errNewer
	}
	if err := checkWritable(path); err != nil {
		return err
	}
	if version > 0 && version < latestSchema() {
		if err := keepBackup(ctx, path, time.Now().In(zoneOfFile(ctx, path)), fmt.Sprint("before-upgrade-from-", version)); err != nil {
			return fmt.Errorf("it needs upgrading, and the backup before that failed: %w", err)
		}
	}
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, conn, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
