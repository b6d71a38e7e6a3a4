package db

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"time"
)

// mostProfiles is how many learners can share one device without a class.
const mostProfiles = 12

// Learner is someone whose progress is kept. A guest may have no name or avatar.
type Learner struct {
	ID           int64
	Name, Avatar string
	// Look is changed by ChangeLook alone.
	Look Look
}

const selectLearners = `SELECT learners.id, name, avatar, seed_look, board_look FROM learners `

func (l *Learner) columns() []any {
	return []any{&l.ID, &l.Name, &l.Avatar, &l.Look.Seeds, &l.Look.Board}
}

// hashToken returns a token's SHA-256. Only that is stored, so a copy of the file holds no session.
func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// CreateProfile adds a learner to a device and puts them in use. It returns
// the device's token, which is new if the given one is unknown.
func (d *DB) CreateProfile(ctx context.Context, token string, l Learner) (Learner, string, error) {
	err := d.writeStatements(ctx, func(t *tx) {
		l.ID = d.createLearner(t, l)
		token = d.addToDevice(t, token, l.ID)
	})
	return l, token, err
}

func (d *DB) createLearner(t *tx, l Learner) int64 {
	return t.insert(`INSERT INTO learners (name, avatar, created_at) VALUES (?, ?, ?) RETURNING id`, l.Name, l.Avatar, d.Now().Unix())
}

// addToDevice adds a learner to a device's profiles and switches to them. It
// returns the device's token, which is new if the given one is unknown.
func (d *DB) addToDevice(t *tx, token string, learnerID int64) string {
	updated := t.exec(`UPDATE sessions SET learner_id = ? WHERE token_hash = ?`, learnerID, hashToken(token))
	if updated == 0 {
		token = rand.Text()
		t.exec(`INSERT INTO sessions (token_hash, learner_id, created_at) VALUES (?, ?, ?)`, hashToken(token), learnerID, d.Now().Unix())
	}
	t.execOrFail(ErrFull, `INSERT OR REPLACE INTO profiles SELECT ?1, ?2
		WHERE (SELECT count(*) FROM profiles WHERE token_hash = ?1 AND learner_id <> ?2) < ?3`, hashToken(token), learnerID, mostProfiles)
	return token
}

// SessionLearner returns the profile in use on a device.
func (d *DB) SessionLearner(ctx context.Context, token string) (Learner, error) {
	return queryOne(ctx, d.readers, (*Learner).columns,
		selectLearners+`JOIN sessions ON learner_id = learners.id WHERE token_hash = ?`, hashToken(token))
}

// Profiles lists a device's learners, by name.
func (d *DB) Profiles(ctx context.Context, token string) ([]Learner, error) {
	profiles, err := queryAll(ctx, d.readers, (*Learner).columns,
		selectLearners+`JOIN profiles ON learner_id = learners.id WHERE token_hash = ? ORDER BY learners.id`, hashToken(token))
	SortForReader(ctx, profiles, func(l Learner) string { return l.Name })
	return profiles, err
}

// UseProfile switches a device to one of its own profiles.
func (d *DB) UseProfile(ctx context.Context, token string, learnerID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrNotFound, `UPDATE sessions SET learner_id = ?2 WHERE token_hash = ?1
			AND EXISTS (SELECT 1 FROM profiles WHERE token_hash = ?1 AND learner_id = ?2)`, hashToken(token), learnerID)
	})
}

// SaveLearner stores a learner's name and avatar.
func (d *DB) SaveLearner(ctx context.Context, l Learner) error {
	return d.writeStatements(ctx, func(t *tx) { t.saveLearner(l) })
}

func (t *tx) saveLearner(l Learner) {
	t.execOrFail(ErrNotFound, `UPDATE learners SET name = ?, avatar = ? WHERE id = ?`, l.Name, l.Avatar, l.ID)
	t.stale.markLearnerSessions(l.ID)
}

// OfferTransfer stores a code that adds a learner to another device, once. It replaces their earlier code.
func (d *DB) OfferTransfer(ctx context.Context, learnerID int64, code string, life time.Duration) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`INSERT OR REPLACE INTO transfers VALUES (?, ?, ?)`, learnerID, hashToken(code), d.Now().Add(life).Unix())
	})
}

// Transfer uses up a code, and returns the device's token as CreateProfile does.
func (d *DB) Transfer(ctx context.Context, token, code string) (string, error) {
	// A wrong guess costs a read, and never waits in line with the writes.
	learnerID, err := queryOne(ctx, d.readers, singleColumn[int64], `SELECT learner_id FROM transfers WHERE code_hash = ? AND expires_at > ?`,
		hashToken(code), d.Now().Unix())
	if err != nil {
		return "", err
	}
	err = d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrNotFound, `DELETE FROM transfers WHERE code_hash = ?`, hashToken(code))
		token = d.addToDevice(t, token, learnerID)
	})
	return token, err
}

// Claimable reports whether a guest has progress that a pupil has not disclaimed.
func (d *DB) Claimable(ctx context.Context, guestID, pupilID int64) (bool, error) {
	return queryOne(ctx, d.readers, singleColumn[bool], `SELECT (EXISTS (SELECT 1 FROM attempts WHERE learner_id = ?1)
		OR EXISTS (SELECT 1 FROM games WHERE south_id = ?1 OR north_id = ?1))
		AND NOT EXISTS (SELECT 1 FROM disclaimers WHERE guest_id = ?1 AND pupil_id = ?2)`, guestID, pupilID)
}

// Disclaim notes that a guest's progress is not a pupil's.
func (d *DB) Disclaim(ctx context.Context, guestID, pupilID int64) error {
	return d.writeStatements(ctx, func(t *tx) { t.exec(`INSERT OR IGNORE INTO disclaimers VALUES (?, ?)`, guestID, pupilID) })
}
