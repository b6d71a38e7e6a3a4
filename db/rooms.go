package db

import (
	"context"
	"errors"
	"time"
)

// Room is what a teacher is doing with a class just now.
type Room struct {
	// Batch counts the times that the class has been paired, and Asked its questions.
	Batch, Asked int
	Paused       bool
	// Question is the one that is open, if any.
	Question string
}

type storedRoom struct {
	Room
	pausedUntil, openUntil int64
}

// Room returns a class's room.
func (d *DB) Room(ctx context.Context, classID int64) (Room, error) {
	r, err := d.rooms.get(classID, func() (storedRoom, error) {
		r, err := queryOne(ctx, d.readers, func(r *storedRoom) []any { return []any{&r.Batch, &r.Asked, &r.Question, &r.pausedUntil, &r.openUntil} },
			`SELECT batch, asked, question, paused_until, open_until FROM rooms WHERE class_id = ?`, classID)
		if errors.Is(err, ErrNotFound) {
			return r, nil
		}
		return r, err
	})
	now := d.Now().Unix()
	r.Paused = r.pausedUntil > now
	if r.openUntil <= now {
		r.Question = ""
	}
	return r.Room, err
}

// writeRoom changes a class's room, and creates its row first if there is none.
func (d *DB) writeRoom(ctx context.Context, classID int64, change func(*tx)) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`INSERT OR IGNORE INTO rooms (class_id) VALUES (?)`, classID)
		t.stale.markRoom(classID)
		change(t)
	})
}

// Pause holds a class's screens for a time; 0 releases them.
func (d *DB) Pause(ctx context.Context, classID int64, span time.Duration) error {
	return d.writeRoom(ctx, classID, func(t *tx) {
		t.exec(`UPDATE rooms SET paused_until = ? WHERE class_id = ?`, d.Now().Add(span).Unix(), classID)
	})
}

// Ask opens a question for a time, in place of any other.
func (d *DB) Ask(ctx context.Context, classID int64, question string, span time.Duration) error {
	return d.writeRoom(ctx, classID, func(t *tx) {
		t.exec(`DELETE FROM votes WHERE class_id = ?`, classID)
		t.exec(`UPDATE rooms SET question = ?, asked = asked + 1, open_until = ? WHERE class_id = ?`, question, d.Now().Add(span).Unix(), classID)
	})
}

// CloseQuestion closes the open question, and forgets who answered what.
func (d *DB) CloseQuestion(ctx context.Context, classID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`DELETE FROM votes WHERE class_id = ?`, classID)
		t.exec(`UPDATE rooms SET open_until = 0 WHERE class_id = ?`, classID)
		t.stale.markRoom(classID)
	})
}

// Vote stores a pupil's answer. It stores nothing unless asked is the number of the open question.
func (d *DB) Vote(ctx context.Context, classID, learnerID int64, asked, answer int) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`INSERT OR REPLACE INTO votes SELECT class_id, ?, ? FROM rooms WHERE class_id = ? AND asked = ? AND open_until > ?`,
			learnerID, answer, classID, asked, d.Now().Unix())
	})
}

// Votes returns each pupil's answer to the open question.
func (d *DB) Votes(ctx context.Context, classID int64) (map[int64]int, error) {
	rows, err := queryAll(ctx, d.readers, func(v *[2]int64) []any { return []any{&v[0], &v[1]} },
		`SELECT learner_id, answer FROM votes WHERE class_id = ?`, classID)
	votes := make(map[int64]int, len(rows))
	for _, row := range rows {
		votes[row[0]] = int(row[1])
	}
	return votes, err
}
