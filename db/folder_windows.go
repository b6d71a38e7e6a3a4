package db

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// onNetwork knows both \\server\share and a drive letter that is mapped to one.
func onNetwork(folder string) bool {
	root, err := windows.UTF16PtrFromString(filepath.VolumeName(folder) + `\`)
	return err == nil && windows.GetDriveType(root) == windows.DRIVE_REMOTE
}
