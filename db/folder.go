package db

import (
	"path/filepath"
	"regexp"
)

// syncedName matches the folders that the common services make, such as "OneDrive - Hill School" and "Dropbox (Personal)".
var syncedName = regexp.MustCompile(`(?i)^(OneDrive|Dropbox|Google ?Drive|My Drive|Shared drives|iCloud ?Drive|Mobile Documents|CloudStorage|Nextcloud|ownCloud|Box Sync)( - .+| \(.+\))?$`)

// syncMarkers are left at the top of a synced folder, whatever it is called, by Dropbox, Syncthing and Google Drive.
var syncMarkers = []string{".dropbox.cache", ".stfolder", ".tmp.driveupload"}

// FolderWarning says why a database is not safe where it is, or returns "". A synced folder is known only by its name or a marker.
func FolderWarning(path string) string {
	const advice = ", where it can be damaged or lose work; stop the server and move it to a plain folder on this computer's own disk"
	folder, err := filepath.Abs(filepath.Dir(realPath(path)))
	if err != nil {
		return ""
	}
	if onNetwork(folder) {
		return "the database is in a network folder, " + folder + advice
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if isSynced(folder) {
			return "the database seems to be in a synced folder, " + folder + advice
		}
	}
	return ""
}

func isSynced(folder string) bool {
	for _, marker := range syncMarkers {
		if exists(filepath.Join(folder, marker)) {
			return true
		}
	}
	return syncedName.MatchString(filepath.Base(folder))
}
