package db

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func TestAPathIsNamedToSQLiteWhole(t *testing.T) {
	for _, c := range []struct{ volume, path, want string }{
		{"", "/srv/a b.db", "file:/srv/a%20b.db"},
		{"", "school.db", "file:school.db"},
		{"C:", "C:/School/m.db", "file:/C:/School/m.db"},
		{`\\office\share`, "//office/share/m.db", "file:////office/share/m.db"},
		{`\\?\C:`, "//?/C:/m.db", "file:////%3F/C:/m.db"},
	} {
		if got := fileURI(c.volume, c.path); got != c.want {
			t.Errorf("%s is %s, want %s", c.path, got, c.want)
		}
	}
}

func TestAPathWithTwoLeadingSlashesOpensThatFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it would name a share")
	}
	path := filepath.Join(t.TempDir(), "test.db")
	enginetest.Must(t, open(t, "/"+path).Close())
	if isMissingOrEmpty(path) {
		t.Error("another file was opened")
	}
}

func TestASyncedFolderGetsAWarning(t *testing.T) {
	top := t.TempDir()
	enginetest.Must(t, os.MkdirAll(filepath.Join(top, "Shared", ".stfolder"), 0o700))
	for folder, want := range map[string]bool{
		"OneDrive - Hill School/Documents": true,
		"Dropbox":                          true,
		"Library/Mobile Documents/Mancala": true,
		"Shared/Mancala":                   true,
		"Documents":                        false,
		"Moved out of Dropbox":             false,
	} {
		warning := FolderWarning(filepath.Join(top, folder, "mancala.db"))
		if strings.Contains(warning, "synced folder") != want {
			t.Errorf("%s: %q", folder, warning)
		}
	}
}
