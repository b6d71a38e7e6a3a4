package db

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

// folderContents leaves out the index of a log, which holds no data, and which any reader rebuilds.
func folderContents(t *testing.T, folder string) map[string]string {
	files := map[string]string{}
	enginetest.Must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, "-shm") {
			return err
		}
		data, err := os.ReadFile(path)
		files[path] = string(data)
		return err
	}))
	return files
}

func copyFile(t *testing.T, from, to string) {
	data, err := os.ReadFile(from)
	enginetest.Must(t, err)
	enginetest.Must(t, os.WriteFile(to, data, 0o600))
}

// killedCopy returns a database as a killed server would leave it, with its work in its log.
func killedCopy(t *testing.T, d *DB) string {
	path := filepath.Join(t.TempDir(), "killed.db")
	copyFile(t, d.path, path)
	copyFile(t, d.path+"-wal", path+"-wal")
	return path
}

// stoppedSchool returns a closed database with a row in every table, and its one backup.
func stoppedSchool(t *testing.T) (path, backup string) {
	path = filepath.Join(t.TempDir(), "school.db")
	samples, err := filepath.Glob("testdata/schema-*.db")
	enginetest.Must(t, err)
	copyFile(t, samples[len(samples)-1], path)
	d := open(t, path)
	enginetest.Must(t, os.RemoveAll(BackupFolder(path))) // an upgrade leaves one
	enginetest.Must(t, errors.Join(d.BackUpDaily(t.Context(), 7), d.Close()))
	return path, latestBackup(path)
}

func ask[T any](t *testing.T, path, query string, args ...any) []T {
	conn := connectReadOnly(path)
	found, err := queryAll(t.Context(), conn, singleColumn[T], query, args...)
	enginetest.Must(t, errors.Join(err, conn.Close()))
	return found
}

func zeroPage(t *testing.T, path string, page int64) {
	const pageSize = 4096
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	enginetest.Must(t, err)
	_, err = file.WriteAt(make([]byte, pageSize), (page-1)*pageSize)
	enginetest.Must(t, errors.Join(err, file.Close()))
}

func zeroRoot(t *testing.T, path, name string) {
	zeroPage(t, path, ask[int64](t, path, `SELECT rootpage FROM sqlite_schema WHERE name = ?`, name)[0])
}

func mustRefuseUntouched(t *testing.T, path string, want error) {
	t.Helper()
	before := folderContents(t, filepath.Dir(path))
	_, err := Open(t.Context(), path)
	if !errors.Is(err, want) || !strings.Contains(err.Error(), "mancala restore") {
		t.Errorf("opening gave %v, want %v and what to do", err, want)
	}
	if !maps.Equal(before, folderContents(t, filepath.Dir(path))) {
		t.Error("the folder was changed")
	}
}

func TestALostFileDoesNotStartAsANewSchool(t *testing.T) {
	for name, lose := range map[string]func(string) error{
		"missing":  os.Remove,
		"empty":    func(path string) error { return os.Truncate(path, 0) },
		"one byte": func(path string) error { return os.Truncate(path, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			besideBackups, _ := stoppedSchool(t)
			besideLog := killedCopy(t, fresh(t))
			for _, path := range []string{besideBackups, besideLog} {
				enginetest.Must(t, lose(path))
				mustRefuseUntouched(t, path, errLost)
			}
		})
	}
}

func TestAnEmptyFileByItselfIsANewSchool(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new.db")
	enginetest.Must(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Mkdir(BackupFolder(path), 0o700)))
	enginetest.Must(t, open(t, path).Close())
}

func TestAFileWithAnyRootPageZeroedIsRefused(t *testing.T) {
	sound, _ := stoppedSchool(t)
	path := filepath.Join(t.TempDir(), "damaged.db")
	for _, name := range ask[string](t, sound, `SELECT name FROM sqlite_schema WHERE rootpage > 0`) {
		copyFile(t, sound, path)
		zeroRoot(t, path, name)
		mustRefuseUntouched(t, path, errDamaged)
	}
}

func TestAFileThatWasCutShortIsRefused(t *testing.T) {
	path, _ := stoppedSchool(t)
	enginetest.Must(t, os.Truncate(path, 100_000))
	mustRefuseUntouched(t, path, errDamaged)
}

func TestPingSeesDamageDoneWhileTheDatabaseIsOpen(t *testing.T) {
	d := fresh(t)
	enginetest.Must(t, errors.Join(d.Checkpoint(), d.Ping(t.Context())))
	zeroRoot(t, d.path, "games")
	if err := d.Ping(t.Context()); !errors.Is(err, errDamaged) {
		t.Errorf("it gave %v", err)
	}
}

func TestPingReportsDeeperDamageThatABackupMet(t *testing.T) {
	d := fresh(t)
	execute(t, d.path, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) INSERT INTO learners (created_at) SELECT i FROM n`)
	enginetest.Must(t, d.Checkpoint())
	zeroPage(t, d.path, ask[int64](t, d.path, `SELECT pageno FROM dbstat WHERE name = 'learners' AND pagetype = 'leaf'`)[1])
	enginetest.Must(t, d.Ping(t.Context()))
	if d.BackUpDaily(t.Context(), 7) == nil || latestBackup(d.path) != "" {
		t.Error("a damaged file was backed up")
	}
	if err := d.Ping(t.Context()); !errors.Is(err, errDamaged) {
		t.Errorf("it gave %v", err)
	}
}

func TestAFileEmptiedWhileOpenIsReportedAndNotBackedUp(t *testing.T) {
	d := fresh(t)
	enginetest.Must(t, os.Truncate(d.path, 0))
	if d.Ping(t.Context()) == nil || d.BackUpDaily(t.Context(), 7) == nil || d.Checkpoint() == nil {
		t.Error("all was said to be well")
	}
}

func TestCommitsAskForAFullSync(t *testing.T) {
	full, err := queryOne(t.Context(), fresh(t).writer.conn.on, singleColumn[bool], `PRAGMA fullfsync`)
	if err != nil || !full {
		t.Errorf("fullfsync is %t: %v", full, err)
	}
}
