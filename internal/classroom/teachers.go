package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"mancala/db"
	"mancala/internal/roster"
)

const (
	// ShortestPassword and the two below count characters.
	ShortestPassword = 8
	longestPassword  = 200
	longestUsername  = 64

	linkLife       = 7 * 24 * time.Hour
	teacherIdle    = 2 * time.Hour
	longestSession = 12 * time.Hour
)

var validUsername = regexp.MustCompile(fmt.Sprintf(`^[\p{L}\p{M}\p{N}._@ '-]{2,%d}$`, longestUsername))

// username makes up for tablets, which capitalise a first letter and add a space.
func username(typed string) string { return strings.ToLower(roster.Tidy(typed)) }

func newPassword(ctx context.Context, password string) (string, error) {
	if n := utf8.RuneCountInString(password); n < ShortestPassword || n > longestPassword {
		return "", ErrBadPassword
	}
	return hashPassword(ctx, password)
}

// SetUpLink returns the token of a link that makes the first teacher, or "" if there is one.
func (s *School) SetUpLink(ctx context.Context) (string, error) {
	if teachers, err := s.DB.Teachers(ctx); err != nil || len(teachers) > 0 {
		return "", err
	}
	return s.DB.CreateLink(ctx, db.Link{Purpose: db.LinkSetUp}, linkLife)
}

// Invite returns the token of a link that makes a teacher.
func (s *School) Invite(ctx context.Context) (string, error) {
	return s.InviteNamed(ctx, "")
}

// InviteNamed is Invite, with a note of whom it is for. The note may be empty.
func (s *School) InviteNamed(ctx context.Context, typed string) (string, error) {
	note, err := Name(typed)
	if err != nil && roster.Tidy(typed) != "" {
		return "", err
	}
	return s.DB.CreateLink(ctx, db.Link{Purpose: db.LinkInvite, Note: note}, linkLife)
}

// ResetLink returns the token of a link at which a teacher chooses a new password.
func (s *School) ResetLink(ctx context.Context, name string) (string, error) {
	teacher, err := s.teacherNamed(ctx, name)
	if err != nil {
		return "", err
	}
	token, err := s.DB.CreateLink(ctx, db.Link{Purpose: db.LinkReset, TeacherID: teacher.ID}, linkLife)
	return token, instead(err, db.ErrDisabled, ErrTeacherDisabled)
}

func (s *School) teacherNamed(ctx context.Context, name string) (db.Teacher, error) {
	teacher, err := s.DB.TeacherNamed(ctx, username(name))
	return teacher, instead(err, db.ErrNotFound, ErrNoTeacher)
}

// instead swaps one of the database's errors for what it means here.
func instead(err, cause, meaning error) error {
	if errors.Is(err, cause) {
		return meaning
	}
	return err
}

// Welcome uses up a link, and returns the token of its teacher's new session.
func (s *School) Welcome(ctx context.Context, token, name, password string) (string, error) {
	link, err := s.DB.Link(ctx, token)
	if err != nil {
		return "", err
	}
	if link.TeacherID == 0 && !validUsername.MatchString(username(name)) {
		return "", ErrBadUsername
	}
	hash, err := newPassword(ctx, password)
	if err != nil {
		return "", err
	}
	id, err := s.DB.UseLink(ctx, token, username(name), hash)
	if err != nil {
		return "", instead(err, db.ErrTaken, ErrUsernameTaken)
	}
	return s.DB.SignInTeacher(ctx, id, db.AuditLinkSignIn, longestSession)
}

// SignInTeacher returns the token of a new session. Only someone who knows its password learns that an account is disabled.
func (s *School) SignInTeacher(ctx context.Context, name, password string) (string, error) {
	teacher, err := s.authenticate(ctx, name, password)
	if err != nil {
		return "", err
	}
	return s.DB.SignInTeacher(ctx, teacher.ID, db.AuditPasswordSignIn, longestSession)
}

func (s *School) authenticate(ctx context.Context, name, password string) (db.Teacher, error) {
	name = username(name)
	if !validUsername.MatchString(name) {
		return db.Teacher{}, ErrWrongPassword
	}
	if err := s.guesses.try(passwordGuesses, name, s.DB.Now()); err != nil {
		return db.Teacher{}, err
	}
	teacher, err := s.DB.TeacherNamed(ctx, name)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return db.Teacher{}, err
	}
	err = checkPassword(ctx, password, teacher.PasswordHash)
	if errors.Is(err, ErrWrongPassword) {
		// Hanging up does not keep a guess out of the log.
		return db.Teacher{}, cmp.Or(s.DB.AuditRefusedSignIn(context.WithoutCancel(ctx), db.AuditWrongPassword, teacher.ID), err)
	}
	if err != nil {
		return db.Teacher{}, err
	}
	s.guesses.forget(passwordGuesses, name)
	return teacher, nil
}

// RandomPassword is easy to read off a terminal.
func RandomPassword() string { return strings.ToLower(Grouped(newCode(16))) }

// SetPassword changes a teacher's password, and signs them out everywhere.
func (s *School) SetPassword(ctx context.Context, name, password string) error {
	teacher, err := s.teacherNamed(ctx, name)
	if err != nil {
		return err
	}
	if teacher.Disabled {
		return ErrTeacherDisabled
	}
	hash, err := newPassword(ctx, password)
	if err != nil {
		return err
	}
	return s.DB.SetPassword(ctx, teacher.ID, hash)
}

// ChangePassword is SetPassword for a teacher who knows the old one. It returns a new session's token.
func (s *School) ChangePassword(ctx context.Context, name, old, password string) (string, error) {
	teacher, err := s.authenticate(ctx, name, old)
	if err != nil {
		return "", instead(err, ErrWrongPassword, ErrNotOwnPassword)
	}
	if err := s.SetPassword(ctx, name, password); err != nil {
		return "", err
	}
	return s.DB.CreateTeacherSession(ctx, teacher.ID, longestSession)
}

// Teacher returns whom a token signs in, or db.ErrNotFound once it has timed
// out. Only a request that the teacher made in person puts that off.
func (s *School) Teacher(ctx context.Context, token string, inPerson bool) (db.Teacher, error) {
	session, err := s.DB.TeacherSession(ctx, token)
	idle, age := s.since(session.UsedAt), s.since(session.CreatedAt)
	switch {
	case err != nil:
		return db.Teacher{}, err
	case idle > teacherIdle || age > longestSession:
		return db.Teacher{}, db.ErrNotFound
	case inPerson && idle > time.Minute:
		err = s.DB.TouchTeacherSession(ctx, token)
	}
	// Pages can still be read on a full disk. The session then only times out sooner.
	if errors.Is(err, db.ErrDiskFull) {
		return session.Teacher, nil
	}
	return session.Teacher, err
}

func (s *School) since(stored int64) time.Duration { return s.DB.Now().Sub(time.Unix(stored, 0)) }
