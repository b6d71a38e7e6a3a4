package upkeep

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
)

func TestADiskIsLowWhenItCouldNotTakeTwoBackupsAndSomeMore(t *testing.T) {
	const mb = 1_000_000
	for disk, want := range map[*db.Disk]bool{
		nil:                                false,
		{Used: mb, Free: 0}:                true,
		{Used: mb, Free: 150 * mb}:         true,
		{Used: mb, Free: 300 * mb}:         false,
		{Used: 2000 * mb, Free: 3000 * mb}: true,
		{Used: 2000 * mb, Free: 5000 * mb}: false,
	} {
		if got := (Health{Disk: disk}).DiskIsLow(); got != want {
			t.Errorf("%+v is low: %t", disk, got)
		}
	}
}

func TestTheDiskIsMeasuredBeforeThereIsAnyBackup(t *testing.T) {
	file := filepath.Join(t.TempDir(), "school.db")
	chores := &Chores{School: &classroom.School{DB: dbtest.OpenAt(t, file)}, Log: slog.New(slog.DiscardHandler)}
	enginetest.Must(t, chores.Do(t.Context()))
	info, err := os.Stat(file)
	enginetest.Must(t, err)
	health := chores.Health()
	if health.Disk == nil || health.Disk.Free == 0 || health.Disk.Used < uint64(info.Size()) || !health.LastBackup.IsZero() {
		t.Errorf("the health is %+v, and the disk %+v", health, health.Disk)
	}
}
