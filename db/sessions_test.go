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

// read returns the session, which is zero if it has ended, and the room.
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

func TestAWriteShowsAtOnceAndLeavesAnotherClassAlone(t *testing.T) {
	d, ctx := fresh(t), context.Background()
	for name, write := range map[string]func(c, other signedInClass) error{
		"pause":          func(c, _ signedInClass) error { return d.Pause(ctx, c.id, time.Hour) },
		"ask":            func(c, _ signedInClass) error { return d.Ask(ctx, c.id, "another", time.Hour) },
		"close question": func(c, _ signedInClass) error { return d.CloseQuestion(ctx, c.id) },
		"pair":           func(c, _ signedInClass) error { return d.StartBatch(ctx, Batch{ClassID: c.id, Number: 1}) },
		"sign out":       func(c, _ signedInClass) error { return d.EndPupilSession(ctx, c.token) },
		"sign class out": func(c, _ signedInClass) error { return d.SignClassOut(ctx, c.id) },
		"rename":         func(c, _ signedInClass) error { return d.SaveLearner(ctx, Learner{ID: c.pupil.ID, Name: "Ada"}) },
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
			otherPupil, otherRoom := other.read(t, d)
			pupilBefore, roomBefore := class.read(t, d)
			enginetest.Must(t, write(class, other))
			if pupil, room := other.read(t, d); pupil != otherPupil || room != otherRoom {
				t.Errorf("the other class now reads %+v in %+v", pupil, room)
			}
			pupil, room := class.read(t, d)
			if pupil == pupilBefore && room == roomBefore {
				t.Errorf("still read %+v in %+v", pupil, room)
			}
		})
	}
}

func TestAnErasedClassHasNoSessionAndNoRoom(t *testing.T) {
	d := fresh(t)
	class := newSignedInClass(t, d, "2B")
	class.read(t, d)
	enginetest.Must(t, d.EraseClass(t.Context(), class.id))
	pupil, room := class.read(t, d)
	if pupil != (Pupil{}) || room != (Room{}) {
		t.Errorf("still read %+v in %+v", pupil, room)
	}
}
