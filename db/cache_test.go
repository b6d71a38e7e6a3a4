package db

import (
	"context"
	"errors"
	"testing"
	"time"

	"mancala/internal/enginetest"
)

// signedInClass is a class with an open question and two pupils, the first of whom is signed in.
type signedInClass struct {
	id, teacherID    int64
	pupil, classmate Pupil
	token            string
}

func newSignedInClass(t *testing.T, d *DB, name string) (c signedInClass) {
	t.Helper()
	ctx := t.Context()
	link, err := d.CreateLink(ctx, Link{Purpose: LinkInvite}, time.Hour)
	enginetest.Must(t, err)
	c.teacherID, err = d.UseLink(ctx, link, name, "hash")
	enginetest.Must(t, err)
	c.id, err = d.CreateClass(ctx, c.teacherID, name, name)
	enginetest.Must(t, err)
	enginetest.Must(t, d.ChangePupils(ctx, c.id, func([]Pupil) ([]Pupil, error) {
		return []Pupil{{Card: name + "1"}, {Card: name + "2"}}, nil
	}))
	class, err := d.Pupils(ctx, c.id)
	enginetest.Must(t, err)
	c.pupil, c.classmate = class[0], class[1]
	c.token, _, err = d.CreatePupilSession(ctx, c.pupil.ID, time.Hour)
	enginetest.Must(t, errors.Join(err, d.Ask(ctx, c.id, "question", time.Hour)))
	return c
}

// read returns the session, which is zero if it has ended, and the room. It leaves both cached.
func (c signedInClass) read(t *testing.T, d *DB) (Pupil, Room) {
	t.Helper()
	pupil, err := d.SessionPupil(t.Context(), c.token)
	if !errors.Is(err, ErrNotFound) {
		enginetest.Must(t, err)
	}
	room, err := d.Room(t.Context(), c.id)
	enginetest.Must(t, err)
	return pupil, room
}

func (c signedInClass) isCached(d *DB) bool {
	_, session := d.sessions.rows.Find(string(hashToken(c.token)))
	_, room := d.rooms.rows.Find(c.id)
	return session && room
}

func TestAWriteShowsAtOnceAndLeavesAnotherClassCached(t *testing.T) {
	d, ctx := fresh(t), context.Background()
	for name, write := range map[string]func(c, other signedInClass) error{
		"pause":          func(c, _ signedInClass) error { return d.Pause(ctx, c.id, time.Hour) },
		"ask":            func(c, _ signedInClass) error { return d.Ask(ctx, c.id, "another", time.Hour) },
		"close question": func(c, _ signedInClass) error { return d.CloseQuestion(ctx, c.id) },
		"pair":           func(c, _ signedInClass) error { return d.StartBatch(ctx, Batch{ClassID: c.id, Number: 1}) },
		"sign out":       func(c, _ signedInClass) error { return d.EndPupilSession(ctx, c.token) },
		"sign class out": func(c, _ signedInClass) error { return d.SignClassOut(ctx, c.id) },
		"rename":         func(c, _ signedInClass) error { return d.SaveLearner(ctx, Learner{ID: c.pupil.ID, Name: "Ada"}) },
		"choose a look": func(c, _ signedInClass) error {
			return d.ChangeLook(ctx, c.pupil.ID, func(Look) Look { return Look{Seeds: "stripes"} })
		},
		"archive": func(c, _ signedInClass) error {
			return d.ChangeClass(ctx, c.id, func(class *Class) { class.Archived = true })
		},
		"remove": func(c, _ signedInClass) error {
			c.pupil.Removed = true
			return d.ChangePupils(ctx, c.id, func([]Pupil) ([]Pupil, error) { return []Pupil{c.pupil}, nil })
		},
		"move to the other class": func(c, other signedInClass) error {
			return d.Enrol(ctx, other.teacherID, other.id, func([]Candidate) ([]Candidate, error) { return []Candidate{{Pupil: c.pupil}}, nil })
		},
		"merge": func(c, _ signedInClass) error {
			kept := func([]Pupil) (Pupil, error) { return c.classmate, nil }
			return d.MergePupils(ctx, Merge{ClassID: c.id, AbsorbedID: c.pupil.ID, Kept: kept, CheckUps: ownCheckUps})
		},
	} {
		t.Run(name, func(t *testing.T) {
			class, other := newSignedInClass(t, d, name), newSignedInClass(t, d, "not "+name)
			other.read(t, d)
			pupilBefore, roomBefore := class.read(t, d)
			enginetest.Must(t, write(class, other))
			if !other.isCached(d) {
				t.Error("the other class was dropped from the cache")
			}
			pupil, room := class.read(t, d)
			if pupil == pupilBefore && room == roomBefore {
				t.Errorf("still read %+v in %+v", pupil, room)
			}
		})
	}
}

func TestAVoteLeavesItsOwnClassCached(t *testing.T) {
	d := fresh(t)
	class := newSignedInClass(t, d, "2B")
	_, room := class.read(t, d)
	enginetest.Must(t, d.Vote(t.Context(), class.id, class.pupil.ID, room.Asked, 3))
	votes, err := d.Votes(t.Context(), class.id)
	if err != nil || votes[class.pupil.ID] != 3 || !class.isCached(d) {
		t.Errorf("votes %v, cached %v, %v", votes, class.isCached(d), err)
	}
}

func TestAnErasedClassIsGoneFromTheCaches(t *testing.T) {
	d := fresh(t)
	class := newSignedInClass(t, d, "2B")
	class.read(t, d)
	enginetest.Must(t, d.EraseClass(t.Context(), class.id))
	pupil, room := class.read(t, d)
	if pupil != (Pupil{}) || room != (Room{}) {
		t.Errorf("still read %+v in %+v", pupil, room)
	}
}

func TestARowReadJustBeforeAWriteIsNotCachedAfterIt(t *testing.T) {
	d := fresh(t)
	class := newSignedInClass(t, d, "2B")
	// Each read has its old row in hand when the write commits.
	_, roomErr := d.rooms.get(class.id, func() (storedRoom, error) {
		return storedRoom{}, d.Pause(t.Context(), class.id, time.Hour)
	})
	_, sessionErr := d.sessions.get(string(hashToken(class.token)), func() (pupilSession, error) {
		old := pupilSession{Pupil: class.pupil, expiresAt: d.Now().Add(time.Hour).Unix()}
		return old, d.SignClassOut(t.Context(), class.id)
	})
	enginetest.Must(t, errors.Join(roomErr, sessionErr))
	pupil, room := class.read(t, d)
	if pupil != (Pupil{}) || !room.Paused {
		t.Errorf("still read %+v in %+v", pupil, room)
	}
}
