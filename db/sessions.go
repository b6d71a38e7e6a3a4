package db

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
)

// Learner is someone whose progress is kept.
type Learner struct{ ID int64 }

// hashed is the only form in which a token is stored.
func hashed(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// CreateGuest makes a learner, and the token of a session that reaches them.
func (d *DB) CreateGuest(ctx context.Context) (guest Learner, token string, err error) {
	token = rand.Text()
	err = d.do(ctx, func(t *tx) {
		now := d.Now().Unix()
		guest.ID = t.insert(`INSERT INTO learners (created_at) VALUES (?) RETURNING id`, now)
		t.exec(`INSERT INTO sessions (token_hash, learner_id, created_at) VALUES (?, ?, ?)`, hashed(token), guest.ID, now)
	})
	return guest, token, err
}

// SessionLearner returns whom a token reaches.
func (d *DB) SessionLearner(ctx context.Context, token string) (Learner, error) {
	return one(ctx, d.readers, func(l *Learner) []any { return []any{&l.ID} },
		`SELECT learner_id FROM sessions WHERE token_hash = ? AND learner_id IS NOT NULL`, hashed(token))
}
