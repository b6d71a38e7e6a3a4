package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

// Backup writes a whole, consistent copy of a database, which may be in use, to a new file. It never migrates.
func Backup(ctx context.Context, path, out string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	if _, err := os.Lstat(out); err == nil {
		return fmt.Errorf("%s already exists; choose a new name", out)
	}
	if isMissingOrEmpty(path) {
		return fmt.Errorf("cannot back up %s: it is empty; %s", path, restoreAdvice(path))
	}
	if _, err := schemaOf(ctx, path); err != nil {
		return fmt.Errorf("cannot back up %s: %w", path, err)
	}
	return copyDatabase(ctx, path, out)
}

func copyDatabase(ctx context.Context, path, out string) error {
	return copyFrom(ctx, connect(path, "mode=ro"), out)
}

// copyFrom copies a database to a temporary file, and renames that to out once
// all of it is on the disk. It closes the connection.
func copyFrom(ctx context.Context, conn *sql.DB, out string) error {
	partial, err := os.CreateTemp(filepath.Dir(out), filepath.Base(out)+".partial-*")
	if err != nil {
		return errors.Join(err, conn.Close())
	}
	_, err = conn.ExecContext(ctx, `VACUUM INTO ?`, partial.Name())
	err = errors.Join(err, conn.Close(), partial.Sync(), partial.Close())
	if err == nil {
		err = os.Rename(partial.Name(), out)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", out, err), os.Remove(partial.Name()))
	}
	syncFolder(filepath.Dir(out))
	return nil
}

// syncFolder makes a new name last through a power cut, on the systems that can.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// BackupFolder is where a database's daily backups go, and those from before an upgrade.
func BackupFolder(path string) string { return path + ".backups" }

func backupName(path string, day time.Time, kind string) string {
	return filepath.Join(BackupFolder(path), DayOf(day)+"-"+kind+".db")
}

// ourBackup finds the day in a name that backupName gave. Any other file is the operator's.
var ourBackup = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)-(daily|before-upgrade-from-\d+)\.db(\.partial-.*)?$`)

// latestBackup returns the path of the newest backup in a database's folder of them, or "".
func latestBackup(path string) string {
	files, _ := os.ReadDir(BackupFolder(path)) // with no folder there are none
	for _, file := range slices.Backward(files) {
		name := ourBackup.FindStringSubmatch(file.Name())
		if name != nil && name[3] == "" {
			return filepath.Join(BackupFolder(path), file.Name())
		}
	}
	return ""
}

func keepBackup(ctx context.Context, path string, day time.Time, kind string) error {
	if err := os.MkdirAll(BackupFolder(path), 0o700); err != nil {
		return err
	}
	name := backupName(path, day, kind)
	if err := copyDatabase(ctx, path, name); err != nil {
		return err
	}
	// LastBackup reads this, and a network drive's own clock may differ. Not every drive lets it be set.
	_ = os.Chtimes(name, day, day)
	return nil
}

// LastBackup is when the newest backup in the database's folder of them was made, or zero.
// It goes by the files, so it holds after a restart or a restore, and never counts one that has been deleted.
func (d *DB) LastBackup() (latest time.Time) {
	// A name's day is in the time zone that the school had then.
	const leeway = 2 * 24 * time.Hour
	files, _ := os.ReadDir(BackupFolder(d.path)) // with no folder there are none
	for _, file := range files {
		name := ourBackup.FindStringSubmatch(file.Name())
		if name == nil || name[3] != "" {
			continue
		}
		made, err := StartOfDay(name[1], d.Zone())
		if err != nil {
			continue
		}
		// The file's time gives the hour, unless copying has changed it.
		if info, err := file.Info(); err == nil && info.ModTime().Sub(made).Abs() < leeway {
			made = info.ModTime()
		}
		// One from days to come was made by a wrong clock.
		if made.After(latest) && made.Sub(d.Now()) < leeway {
			latest = made
		}
	}
	return latest
}

// BackUpDaily makes today's backup unless there is one. It then keeps the backups of
// the latest few days that have any, so that a long holiday does not cost them all.
func (d *DB) BackUpDaily(ctx context.Context, days int) error {
	now := d.SchoolNow()
	if _, err := os.Stat(backupName(d.path, now, "daily")); err == nil {
		return nil
	}
	// A copy of a file that was emptied under the server would push out a good backup.
	if isMissingOrEmpty(d.path) {
		return fmt.Errorf("cannot back up %s: %w", d.path, errLost)
	}
	if err := keepBackup(ctx, d.path, now, "daily"); err != nil {
		if isDamage(err) {
			d.damaged.Store(true)
		}
		return err
	}
	files, err := os.ReadDir(BackupFolder(d.path))
	// Today's is kept even if a wrong clock has left later dates.
	kept := map[string]bool{DayOf(now): true}
	for _, file := range slices.Backward(files) {
		switch name := ourBackup.FindStringSubmatch(file.Name()); {
		case name == nil:
		case name[3] == "" && (kept[name[1]] || len(kept) < days):
			kept[name[1]] = true
		default:
			err = errors.Join(err, os.Remove(filepath.Join(BackupFolder(d.path), file.Name())))
		}
	}
	return err
}
