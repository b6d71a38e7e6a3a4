package db

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"mancala/internal/enginetest"
)

func execute(t *testing.T, path, script string) {
	conn := connect(path, "")
	_, err := conn.ExecContext(t.Context(), script)
	enginetest.Must(t, errors.Join(err, conn.Close()))
}

func TestAFileThatIsNotOursOrIsNewerIsLeftAsItIs(t *testing.T) {
	for name, c := range map[string]struct {
		make func(path string)
		want error
	}{
		"text":        {func(path string) { enginetest.Must(t, os.WriteFile(path, []byte("my notes"), 0o600)) }, errNotOurs},
		"another app": {func(path string) { execute(t, path, `CREATE TABLE learners (x)`) }, errNotOurs},
		"newer": {func(path string) {
			enginetest.Must(t, open(t, path).Close())
			execute(t, path, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
		}, errNewer},
	} {
		path := filepath.Join(t.TempDir(), "test.db")
		c.make(path)
		before, currentErr := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		after, unreadAfter := os.ReadFile(path)
		enginetest.Must(t, errors.Join(currentErr, unreadAfter))
		if !errors.Is(err, c.want) || !bytes.Equal(before, after) {
			t.Errorf("%s: %v; unchanged: %t", name, err, bytes.Equal(before, after))
		}
	}
}

// contents returns every table's rows, and the columns that they were read by. Given columns, it reads just those.
func contents(t *testing.T, path string, columns map[string][]string) (map[string][]string, map[string][]string) {
	conn := connect(path, "mode=ro")
	defer func() { enginetest.Must(t, conn.Close()) }()
	texts := func(query string, args ...any) []string {
		found, err := queryAll(t.Context(), conn, singleColumn[string], query, args...)
		enginetest.Must(t, err)
		return found
	}
	if columns == nil {
		columns = map[string][]string{}
		for _, table := range texts(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'goose*'`) {
			columns[table] = texts(`SELECT 'quote(' || name || ')' FROM pragma_table_info(?)`, table)
		}
	}
	rows := map[string][]string{}
	for table, names := range columns {
		rows[table] = texts(`SELECT ` + strings.Join(names, ` || ',' || `) + ` FROM ` + table + ` ORDER BY 1`)
	}
	return rows, columns
}

func TestEveryReleasedSchemaOpensWhole(t *testing.T) {
	samples, err := filepath.Glob("testdata/schema-*.db")
	enginetest.Must(t, err)
	written, err := fs.Glob(migrations, "migrations/*.sql")
	enginetest.Must(t, err)
	if latest := fmt.Sprintf("testdata/schema-%03d.db", len(written)); !slices.Contains(samples, filepath.FromSlash(latest)) {
		t.Errorf("%s is missing", latest)
	}
	for _, sample := range samples {
		path := filepath.Join(t.TempDir(), "test.db")
		data, err := os.ReadFile(sample)
		enginetest.Must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
		before, columns := contents(t, path, nil)
		d := open(t, path)
		pupils, pupilsErr := d.Pupils(t.Context(), 1)
		games, noGames := d.ClassGames(t.Context(), 1, 0)
		results, noResults := d.ClassResults(t.Context(), 1)
		enginetest.Must(t, errors.Join(pupilsErr, noGames, noResults, d.Close()))
		if min(len(pupils), len(games), len(results)) == 0 {
			t.Errorf("%s has %d pupils, %d games and %d results", sample, len(pupils), len(games), len(results))
		}
		after, _ := contents(t, path, columns)
		for table, rows := range before {
			if len(rows) == 0 || !slices.Equal(rows, after[table]) {
				t.Errorf("%s: %s had %d rows, and has %d or different ones", sample, table, len(rows), len(after[table]))
			}
		}
	}
}

func TestAnUpgradeIsPrecededByABackup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.db")
	conn := connect(path, "")
	provider, err := goose.NewProvider(goose.DialectSQLite3, conn, os.DirFS("migrations"))
	enginetest.Must(t, err)
	_, err = provider.UpTo(t.Context(), 4)
	enginetest.Must(t, errors.Join(err, conn.Close()))
	execute(t, path, `INSERT INTO learners (name, created_at) VALUES ('Simulated', 0)`)

	enginetest.Must(t, os.WriteFile(BackupFolder(path), nil, 0o600))
	if _, err := Open(t.Context(), path); err == nil {
		t.Fatal("it was upgraded with nowhere to put a backup")
	}
	enginetest.Must(t, os.Remove(BackupFolder(path)))
	enginetest.Must(t, open(t, path).Close())
	backups, err := filepath.Glob(filepath.Join(BackupFolder(path), "*-before-upgrade-from-4.db"))
	if err != nil || len(backups) != 1 {
		t.Fatalf("the backups are %v: %v", backups, err)
	}
	rows, _ := contents(t, backups[0], nil)
	if version, err := schemaOf(t.Context(), backups[0]); version != 4 || len(rows["learners"]) != 1 {
		t.Errorf("the backup has schema %d and the learners %v: %v", version, rows["learners"], err)
	}
}

func TestDailyBackupsRotateAndSpareOtherFiles(t *testing.T) {
	d := fresh(t)
	folder := BackupFolder(d.path)
	enginetest.Must(t, os.Mkdir(folder, 0o700))
	for _, name := range []string{"2027-01-01-before-upgrade-from-4.db", "2027-01-02-daily.db.partial-1", "mine.db"} {
		enginetest.Must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	for _, day := range []int{1, 2, 2, 3, 30} {
		d.Now = func() time.Time { return time.Date(2027, 1, day, 9, 0, 0, 0, time.UTC) }
		_, _, err := d.CreateProfile(t.Context(), "", Learner{})
		enginetest.Must(t, errors.Join(err, d.BackUpDaily(t.Context(), 3)))
	}
	names, err := fs.Glob(os.DirFS(folder), "*")
	if want := []string{"2027-01-02-daily.db", "2027-01-03-daily.db", "2027-01-30-daily.db", "mine.db"}; err != nil || !slices.Equal(names, want) {
		t.Fatalf("kept %v: %v", names, err)
	}
	if rows, _ := contents(t, filepath.Join(folder, names[2]), nil); len(rows["learners"]) != 5 {
		t.Errorf("the latest holds %v", rows["learners"])
	}
}

func TestAFullDatabaseSaysSoAndRecovers(t *testing.T) {
	d := fresh(t)
	limit := func(pages int) {
		_, err := d.writer.conn.run(t.Context(), fmt.Sprint(`PRAGMA max_page_count = `, pages))
		enginetest.Must(t, err)
	}
	large := Learner{Name: strings.Repeat("x", 100_000)}
	limit(1)
	if _, _, err := d.CreateProfile(t.Context(), "", large); !errors.Is(err, ErrDiskFull) {
		t.Errorf("the write gave %v", err)
	}
	limit(100_000)
	if stored, _, err := d.CreateProfile(t.Context(), "", large); err != nil || stored.ID != 1 {
		t.Errorf("then it gave learner %d: %v", stored.ID, err)
	}
}

func TestOnlyGuestsWhoHaveLongBeenIdleAreForgotten(t *testing.T) {
	d, ctx := fresh(t), t.Context()
	d.Now = func() time.Time { return time.Unix(100, 0) }
	for range 3 {
		_, _, err := d.CreateProfile(ctx, "", Learner{})
		enginetest.Must(t, err)
	}
	execute(t, d.path, `INSERT INTO classes (name, code, created_at) VALUES ('', '', 0)`)
	enginetest.Must(t, errors.Join(d.CreateGame(ctx, Game{ID: "old", Seats: [2]int64{1}}),
		d.ChangePupils(ctx, 1, func([]Pupil) ([]Pupil, error) { return []Pupil{{}}, nil })))
	d.Now = func() time.Time { return time.Unix(300, 0) }
	enginetest.Must(t, errors.Join(d.CreateGame(ctx, Game{ID: "new", Seats: [2]int64{0, 2}}), d.SaveStepRun(ctx, StepRun{LearnerID: 3, Rev: 1}, nil),
		d.EraseIdleGuests(ctx, time.Unix(200, 0))))
	left, err := queryAll(ctx, d.readers, singleColumn[int], `SELECT id FROM learners ORDER BY id`)
	if _, gone := d.Game(ctx, "old"); err != nil || !slices.Equal(left, []int{2, 3, 4}) || !errors.Is(gone, ErrNotFound) {
		t.Errorf("left %v: %v, %v", left, err, gone)
	}
}
