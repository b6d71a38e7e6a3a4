package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restored is what Restore did.
type Restored struct {
	// Made is the day of the backup: the one in its name, or else its file's.
	Made time.Time
	// LatestWork is the time of the last answer, move or new learner in it, or zero.
	LatestWork time.Time
	// Kept is where the replaced file now is, or "" if there was none.
	Kept string
	// Undone is nil if the replaced file could not tell.
	Undone *Undone
}

// Restore puts a checked copy of a backup in a database's place, and keeps the file that was there. It refuses
// while the database is in use. It never migrates, so that an older release can be gone back to.
func Restore(ctx context.Context, path, backup string) (restored Restored, err error) {
	lock, err := TakeLock(path)
	if errors.Is(err, ErrInUse) {
		return Restored{}, fmt.Errorf("%s is %w; stop the server, then restore", path, ErrInUse)
	}
	if err != nil {
		return Restored{}, err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	restored, err = restoreLocked(ctx, realPath(path), backup)
	if err != nil {
		return Restored{}, fmt.Errorf("cannot restore %s: %w", backup, err)
	}
	return restored, nil
}

func restoreLocked(ctx context.Context, path, backup string) (restored Restored, err error) {
	err = checkBackup(ctx, path, backup)
	if err != nil {
		return Restored{}, err
	}
	zone := zoneOfFile(ctx, backup)
	restored.Made, err = dayOfBackup(backup, zone)
	if err != nil {
		return Restored{}, err
	}
	staged := path + ".restoring"
	defer func() { _ = os.Remove(staged) }() // it is gone if all went well
	err = stageBackup(ctx, path, backup, staged)
	if err != nil {
		return Restored{}, err
	}
	restored.LatestWork, err = latestWork(ctx, staged, zone)
	if err != nil {
		return Restored{}, err
	}
	err = checkpointLeftoverLog(ctx, path)
	if err != nil {
		return Restored{}, err
	}
	restored.Undone = findUndone(ctx, path, staged)
	if ctx.Err() != nil {
		return Restored{}, ctx.Err()
	}
	restored.Kept, err = swapIn(path, staged)
	return restored, err
}

func checkBackup(ctx context.Context, path, backup string) error {
	info, err := os.Stat(backup)
	if err != nil {
		return err
	}
	current, err := os.Stat(path)
	switch {
	case err == nil && current.IsDir():
		return fmt.Errorf("%s is a folder; give --db the database's file", path)
	case err == nil && os.SameFile(info, current):
		return errors.New("it is the database itself; choose a backup")
	case info.IsDir():
		return errors.New("it is a folder; choose a backup in it")
	case isMissingOrEmpty(backup):
		return errors.New("it is empty; choose another backup")
	}
	version, err := schemaOf(ctx, backup)
	if err == nil && version == 0 {
		err = errNotOurs
	}
	if err == nil && version > latestSchema() {
		return errNewer
	}
	if err == nil {
		conn := connectReadOnly(backup)
		err = errors.Join(checkEveryPage(ctx, conn), conn.Close())
	}
	if isDamage(err) {
		err = errDamaged
	}
	if errors.Is(err, errDamaged) || errors.Is(err, errNotOurs) {
		return fmt.Errorf("%w; choose another backup", err)
	}
	return err
}

// dayOfBackup trusts a name before the file's own time, which copying changes.
func dayOfBackup(backup string, zone *time.Location) (time.Time, error) {
	name := ourBackup.FindStringSubmatch(filepath.Base(backup))
	if name != nil {
		day, err := StartOfDay(name[1], zone)
		if err == nil {
			return day, nil
		}
	}
	info, err := os.Stat(backup)
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime().In(zone), nil
}

func latestWork(ctx context.Context, path string, zone *time.Location) (time.Time, error) {
	conn := connectReadOnly(path)
	latest, err := queryOne(ctx, conn, singleColumn[int64], `SELECT coalesce(max(at), 0) FROM (SELECT max(created_at) AS at FROM learners
		UNION ALL SELECT max(updated_at) FROM step_runs UNION ALL SELECT max(updated_at) FROM games)`)
	err = errors.Join(err, conn.Close())
	if latest == 0 {
		return time.Time{}, err
	}
	return time.Unix(latest, 0).In(zone), err
}

// stageBackup makes the copy that is to become the database.
func stageBackup(ctx context.Context, path, backup, staged string) error {
	err := copyFrom(ctx, connectReadOnly(backup), staged)
	if err != nil {
		return err
	}
	// A link that has been used since the backup, to invite a teacher or reset a password, must not work again.
	err = changeIfThere(ctx, staged, "links", `DELETE FROM links`)
	if err != nil {
		return err
	}
	// Someone may have chosen to keep a class since, and needs the time to do so again.
	err = changeIfThere(ctx, staged, "class_retention", restartWarnings)
	if err != nil {
		return err
	}
	err = auditFile(ctx, staged, "_journal_mode=MEMORY", auditRestore)
	if err != nil {
		return err
	}
	err = giveToOwnerOf(path, staged)
	if err != nil {
		return fmt.Errorf("the server's user could not open it (%w); run this as that user, or as root", err)
	}
	return nil
}

// changeIfThere runs a statement on a file, unless the file is too old to have its table.
func changeIfThere(ctx context.Context, path, table, statement string) error {
	// A journal on the disk could outlive this copy, and be applied to the next.
	conn := connect(path, "_journal_mode=MEMORY")
	hasTable, err := queryOne(ctx, conn, singleColumn[bool], `SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = ?)`, table)
	if hasTable {
		_, err = conn.ExecContext(ctx, statement)
	}
	return errors.Join(err, conn.Close())
}

// checkpointLeftoverLog moves a killed server's log into a sound database, so that the file that is kept is whole by itself.
// It also finds a program that has the database open without the lock.
func checkpointLeftoverLog(ctx context.Context, path string) error {
	if !exists(logPath(path)) {
		return nil
	}
	_, checkErr := checkFile(ctx, path)
	if checkErr != nil {
		return nil //nolint:nilerr // such a file is kept as it is, with its log
	}
	conn := connect(path, "_pragma=busy_timeout(0)&_pragma=locking_mode(EXCLUSIVE)")
	_, err := conn.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	if isBusy(err) {
		err = fmt.Errorf("another program has %s open; close it, then restore", path)
	}
	return errors.Join(err, conn.Close())
}

// swapIn moves a database aside with the files that belong to it, and the staged one into its place. If a move fails, it undoes the others.
func swapIn(path, staged string) (kept string, err error) {
	aside := replacedName(path, time.Now())
	var moved []string
	// The database goes first: without it, a log that a power cut leaves behind stops the next start.
	for _, suffix := range []string{"", "-wal", "-journal"} {
		if err == nil && exists(path+suffix) {
			err = os.Rename(path+suffix, aside+suffix)
			if err == nil {
				moved = append(moved, suffix)
			}
		}
	}
	if err == nil {
		err = removeIfThere(path + "-shm") // only an index of the log
	}
	if err == nil {
		err = os.Rename(staged, path)
	}
	if err != nil {
		for _, suffix := range moved {
			err = errors.Join(err, os.Rename(aside+suffix, path+suffix))
		}
		return "", err
	}
	syncFolder(filepath.Dir(path))
	if len(moved) == 0 {
		return "", nil
	}
	return aside + moved[0], nil
}

func replacedName(path string, now time.Time) string {
	stem := path + ".replaced-" + now.Format("2006-01-02-150405")
	name := stem
	for n := 2; exists(name) || exists(name+"-wal"); n++ {
		name = fmt.Sprint(stem, "-", n)
	}
	return name
}

func removeIfThere(path string) error {
	err := os.Remove(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
