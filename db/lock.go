package db

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"github.com/gofrs/flock"
)

// Lock keeps other servers, and Restore, away from a database. The system holds it
// for this process, so it ends with the process, even if its file is left behind.
type Lock struct{ file *flock.Flock }

// TakeLock locks a database, or fails at once with ErrInUse. Open and Backup neither take the lock nor wait for it.
func TakeLock(path string) (*Lock, error) {
	for {
		file := flock.New(realPath(path) + ".lock")
		taken, err := file.TryLock()
		if err != nil {
			return nil, fmt.Errorf("cannot open the database %s: cannot write in its folder: %w", path, err)
		}
		if !taken {
			return nil, fmt.Errorf("%s is %w; stop that one first, or choose another file with --db", path, ErrInUse)
		}
		held, err := file.Stat()
		if err != nil {
			return nil, errors.Join(err, file.Unlock())
		}
		named, err := os.Stat(file.Path())
		if err == nil && os.SameFile(held, named) {
			// If root is killed here, the service must still be able to open the file. Nobody else can give it away.
			_ = giveToOwnerOf(path, file.Path())
			return &Lock{file}, nil
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, errors.Join(err, file.Unlock())
		}
		// The last holder removed the file just as it was opened here, so this lock guards nothing.
		err = file.Unlock()
		if err != nil {
			return nil, err
		}
	}
}

// Release ends the lock and removes its file, which does no harm if it stays.
func (l *Lock) Release() error {
	if runtime.GOOS == "windows" {
		// Windows removes a file only if nobody has it open, which also spares the next holder's.
		err := l.file.Unlock()
		_ = os.Remove(l.file.Path())
		return err
	}
	_ = os.Remove(l.file.Path())
	return l.file.Unlock()
}
