package db

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// realPath follows symbolic links, as SQLite does, even to a file that is not there yet.
func realPath(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err == nil {
		return resolved
	}
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if filepath.IsAbs(target) {
		return target
	}
	return filepath.Join(filepath.Dir(path), target)
}

// logPath is where SQLite keeps a database's write-ahead log, which holds its latest work.
func logPath(path string) string { return realPath(path) + "-wal" }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// fileURI names a file for SQLite. The path has forward slashes, and volume is its drive or share on Windows.
func fileURI(volume, path string) string {
	escaped := (&url.URL{Path: path}).EscapedPath()
	switch {
	case strings.HasPrefix(path, "//"):
		// SQLite drops the first two slashes, and a host after them. Those of //server/share must stay.
		return "file://" + escaped
	case volume != "":
		return "file:/" + escaped
	default:
		return "file:" + escaped
	}
}
