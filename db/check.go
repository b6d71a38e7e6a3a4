package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// connectReadOnly connects to a file without changing it or its folder. SQLite creates a write-ahead
// log even for a reader, so a file with no log, which nobody can be writing, is opened as immutable.
func connectReadOnly(path string) *sql.DB {
	if exists(logPath(path)) {
		return connect(path, "mode=ro")
	}
	return connect(path, "mode=ro&immutable=1")
}

// isMissingOrEmpty reports whether a file is missing or empty. SQLite must not be shown one: it would delete the log beside it.
func isMissingOrEmpty(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	}
	// SQLite takes a file of one byte for an empty one.
	return info.Mode().IsRegular() && info.Size() <= 1
}

// checkFile returns the number of a file's latest migration, or 0 for a new school. It
// refuses a file that is lost, damaged or not ours, and its cost does not grow with the file.
func checkFile(ctx context.Context, path string) (int64, error) {
	if exists(logPath(path)) && isMissingOrEmpty(path) {
		return 0, lostFileError(path, logPath(path))
	}
	version, err := checkContents(ctx, path)
	switch {
	case isDamage(err):
		return 0, fmt.Errorf("%w; nothing was changed: %s", errDamaged, restoreAdvice(path))
	case errors.Is(err, errNotOurs):
		return 0, fmt.Errorf("%w; choose another file with --db, or %s", err, restoreAdvice(path))
	case err == nil && version == 0 && latestBackup(path) != "":
		return 0, lostFileError(path, BackupFolder(path))
	}
	return version, err
}

func checkContents(ctx context.Context, path string) (int64, error) {
	if isMissingOrEmpty(path) {
		return 0, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if info.IsDir() {
		return 0, errors.New("it is a folder; give --db the name of a file")
	}
	version, err := schemaOf(ctx, path)
	if err != nil || version == 0 {
		return 0, err
	}
	conn := connectReadOnly(path)
	return version, errors.Join(checkRoots(ctx, conn), conn.Close())
}

// lostFileError refuses to start a new school where something shows that there was one.
func lostFileError(path, evidence string) error {
	return fmt.Errorf("%w, but %s shows that it held a school; nothing was changed: put the file back, or %s, or start a new school with another --db",
		errLost, filepath.Base(evidence), restoreAdvice(path))
}

func restoreAdvice(path string) string {
	backup := latestBackup(path)
	if backup == "" {
		return fmt.Sprintf(`restore a backup with: mancala restore --db "%s" BACKUP`, path)
	}
	return fmt.Sprintf(`restore the latest backup with: mancala restore --db "%s" "%s"`, path, backup)
}

// checkRoots reads the first page of every table and index. The first byte of such a page says which of four kinds it is.
func checkRoots(ctx context.Context, q querier) error {
	broken, err := queryAll(ctx, q, singleColumn[string], `SELECT name FROM sqlite_schema WHERE rootpage > 0 AND NOT EXISTS
		(SELECT 1 FROM sqlite_dbpage WHERE pgno = rootpage AND substr(data, 1, 1) IN (x'02', x'05', x'0a', x'0d'))`)
	if len(broken) > 0 {
		return fmt.Errorf("%w in %s", errDamaged, broken[0])
	}
	return err
}

// checkEveryPage is the slow, full check.
func checkEveryPage(ctx context.Context, q querier) error {
	verdict, err := queryOne(ctx, q, singleColumn[string], `PRAGMA integrity_check(1)`)
	if isDamage(err) || err == nil && verdict != "ok" {
		return errDamaged
	}
	return err
}

// Ping checks that the database answers, that its file is still in place, and that no damage has been found.
func (d *DB) Ping(ctx context.Context) error {
	if isMissingOrEmpty(d.path) {
		return errLost
	}
	if d.damaged.Load() {
		return errDamaged
	}
	conn, err := d.readers.on.Conn(ctx)
	if err != nil {
		return err
	}
	// Pages that the connection remembers would hide what is on the disk now.
	_, err = conn.ExecContext(ctx, `PRAGMA shrink_memory`)
	if err == nil {
		err = checkRoots(ctx, conn)
	}
	return errors.Join(err, conn.Close())
}
