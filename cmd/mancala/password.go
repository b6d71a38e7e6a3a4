package main

import (
	"context"
	"errors"
	"os"

	"mancala/db"
	"mancala/internal/classroom"
)

type resetPasswordCommand struct {
	databaseFlag
	Admin    bool   `help:"Also make them an admin, and enable their account."`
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
	password := classroom.RandomPassword()
	err = errors.Join(r.reset(db.AsCommand(c.ctx), &classroom.School{DB: store}, password), store.Close())
	if errors.Is(err, classroom.ErrTeacherDisabled) {
		return errors.New("that account is disabled; an admin can enable it, or --admin enables it and makes it an admin's")
	}
	if err != nil {
		return err
	}
	c.say("The new password is %s", password)
	return nil
}

func (r resetPasswordCommand) reset(ctx context.Context, school *classroom.School, password string) error {
	if r.Admin {
		err := school.AppointAdmin(ctx, r.Username)
		if err != nil {
			return err
		}
	}
	return school.SetPassword(ctx, r.Username, password)
}
