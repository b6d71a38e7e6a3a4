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
	// ErrDisabled refuses a session, a link or a class to a teacher whose account is disabled.
	ErrDisabled = errors.New("the account is disabled")
	// ErrNotAdmin refuses an act by someone who stopped being an admin while it waited its turn.
	ErrNotAdmin = errors.New("no longer an admin")
	// ErrLastAdmin refuses a change that would leave no admin who can sign in.
	ErrLastAdmin = errors.New("the last admin")
	// ErrNoHeir refuses to pass a teacher's classes or puzzles to nobody, to themselves, or to a disabled account.
	ErrNoHeir = errors.New("nobody to take over")
	// ErrFull refuses one more of something that has a limit.
	ErrFull = errors.New("no room for more")
	// ErrDiskFull means that a write was not stored. Writes work again once there is room.
	ErrDiskFull = errors.New("the disk is full")
	// ErrInUse means that a server, or a restore, holds the database's Lock.
	ErrInUse = errors.New("in use by another Mancala")
	// ErrStillInFile means that what was erased is gone from every query, but not yet from the disk,
	// since something is reading the database. It is wiped as soon as that ends.
	ErrStillInFile = errors.New("erased, but not yet wiped from the file")

	errNotOurs    = errors.New("it is not a database of Mancala's, and has been left as it is")
	errNewer      = errors.New("it is from a newer release of Mancala, and has been left as it is; run that release")
	errUnreadable = errors.New("it cannot be read; check that this user owns it and its folder")
	errDamaged    = errors.New("it is damaged")
	errLost       = errors.New("it is missing or empty")
)

const (
	notADatabase = codes.SQLITE_NOTADB
	cannotOpen   = codes.SQLITE_CANTOPEN
)

func hasCode(err error, wanted ...int) bool {
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && slices.Contains(wanted, cause.Code())
}

// hasPrimaryCode is hasCode for a code and all of its extended forms.
func hasPrimaryCode(err error, wanted int) bool {
	cause, ok := errors.AsType[*sqlite.Error](err)
	return ok && cause.Code()&0xff == wanted
}

func isDamage(err error) bool {
	return errors.Is(err, errDamaged) || hasPrimaryCode(err, codes.SQLITE_CORRUPT)
}

func isBusy(err error) bool { return hasPrimaryCode(err, codes.SQLITE_BUSY) }

// wrapDiskFull adds ErrDiskFull to SQLite's errors for a full disk. A failed
// write counts as one, since that is how an exceeded quota shows.
func wrapDiskFull(err error) error {
	if hasCode(err, codes.SQLITE_FULL, codes.SQLITE_IOERR_WRITE, codes.SQLITE_IOERR_SHMSIZE) {
		return fmt.Errorf("%w: %w", ErrDiskFull, err)
	}
	return err
}
