package db

// giveToOwnerOf has nothing to do, since a new file takes its permissions from its folder.
func giveToOwnerOf(_, _ string) error { return nil }
