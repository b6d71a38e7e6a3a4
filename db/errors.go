package db

import (
	"errors"
	"fmt"
	"slices"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	// ErrNotFound means that there is no such row, or that it is someone else's.
	ErrNotFound = errors.New("not found")
	// ErrStale refuses a change that was made from an older revision.
	ErrStale = errors.New("changed since it was read")
	// ErrTaken refuses a username that is in use.
	ErrTaken = errors.New("already taken")
	// ErrFull refuses one more of something that has a limit.
	ErrFull = errors.New("no room for more")
	// ErrDiskFull means that a write was not stored. Writes work again once there is room.
	ErrDiskFull = errors.New("the disk is full")
)

const notADatabase = codes.SQLITE_NOTADB

func hasCode(err error, wanted ...int) bool {
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(wanted, cause.Code())
}

// nameDiskFull counts a refused write as a full disk too, since that is how a quota shows.
func nameDiskFull(err error) error {
	if hasCode(err, codes.SQLITE_FULL, codes.SQLITE_IOERR_WRITE, codes.SQLITE_IOERR_SHMSIZE) {
		return fmt.Errorf("%w: %w", ErrDiskFull, err)
	}
	return err
}
