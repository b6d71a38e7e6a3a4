package main

import (
	"errors"
	"os"

	"mancala/db"
	"mancala/internal/classroom"
)

type resetPasswordCommand struct {
	databaseFlag
	Username string `arg:"" help:"The teacher's username."`
}

// openExisting never leaves an empty database behind a mistyped path.
func (f databaseFlag) openExisting(c console) (*db.DB, error) {
	if _, err := os.Stat(f.DB); err != nil {
		return nil, err
	}
	return db.Open(c.ctx, f.DB)
}

func (r resetPasswordCommand) Run(c console) error {
	store, err := r.openExisting(c)
	if err != nil {
		return err
	}
	school, password := &classroom.School{DB: store}, classroom.RandomPassword()
	if err := errors.Join(school.SetPassword(c.ctx, r.Username, password), store.Close()); err != nil {
		return err
	}
	c.say("The new password is %s", password)
	return nil
}
