package db

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
)

func TestAnExportOnAFullDiskIsRecordedOnceThereIsRoom(t *testing.T) {
	path := filepath.Join(t.TempDir(), "test.db")
	d, err := Open(t.Context(), path)
	enginetest.Must(t, err)
	now := time.Unix(100, 0)
	d.Now = func() time.Time { return now }
	limit := func(pages int) {
		enginetest.Must(t, d.writeStatements(t.Context(), func(t *tx) { t.exec(fmt.Sprint(`PRAGMA max_page_count = `, pages)) }))
	}
	limit(1)
	tooLargeForAPage := AuditEntry{Action: AuditExportClass, Detail: strings.Repeat("x", 100_000)}
	for range 3 {
		enginetest.Must(t, d.AuditExport(AsTeacher(t.Context(), Teacher{Username: "ms lee"}), tooLargeForAPage))
	}
	log, err := d.AuditLog(t.Context(), AuditFilter{}, 10)
	if err != nil || len(log) != 0 {
		t.Fatalf("the full disk took %d entries: %v", len(log), err)
	}
	now = time.Unix(200, 0)
	limit(100_000)
	enginetest.Must(t, d.Close())

	d, err = Open(t.Context(), path)
	enginetest.Must(t, err)
	defer func() { enginetest.Must(t, d.Close()) }()
	log, err = d.AuditLog(t.Context(), AuditFilter{}, 10)
	if err != nil || len(log) != 3 {
		t.Fatalf("%d entries were stored: %v", len(log), err)
	}
	for _, entry := range log {
		if entry.Actor != "ms lee" || entry.CreatedAt != 100 {
			t.Errorf("an export is by %q at %d", entry.Actor, entry.CreatedAt)
		}
	}
}
