package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"
)

// Preferences are what a teacher can set for a class or a pupil. An empty one is not set.
type Preferences struct {
	// Language is a tag, and Speech is SpeechOn or SpeechOff.
	Language, Speech string
	// Voice is the name of a voice, as a browser gives it. It is set only for a class.
	Voice string
	// EasternDigits asks for Eastern Arabic digits. It too is set only for a class.
	EasternDigits bool
}

// Whether pages are read aloud without being asked.
const (
	SpeechOn  = "on"
	SpeechOff = "off"
)

// Pupil is a learner in a class.
type Pupil struct {
	Learner
	ClassID  int64
	SchoolID string
	// Namesake is 2 or more for a pupil whose short name an earlier one has too.
	Namesake int
	// Pictures are separated by spaces.
	Pictures, Card string
	Removed        bool
	// Own is what is set for this pupil alone.
	Own     Preferences
	ofClass Preferences
}

// Preferences returns the pupil's own, and their class's where they have none.
func (p Pupil) Preferences() Preferences {
	return Preferences{
		Language:      cmp.Or(p.Own.Language, p.ofClass.Language),
		Speech:        cmp.Or(p.Own.Speech, p.ofClass.Speech),
		Voice:         p.ofClass.Voice,
		EasternDigits: p.ofClass.EasternDigits,
	}
}

const (
	pupilColumns = `learners.id, learners.name, avatar, seed_look, board_look, class_id, school_id, namesake, pupils.pictures, card, removed,
		pupils.language, pupils.speech, classes.language, classes.speech, classes.voice, classes.eastern_digits`
	fromPupils   = ` FROM pupils JOIN learners ON learners.id = pupils.learner_id JOIN classes ON classes.id = class_id `
	selectPupils = `SELECT ` + pupilColumns + fromPupils
	// whereMaySignIn leaves out removed pupils and archived classes.
	whereMaySignIn = `WHERE NOT removed AND NOT archived `
)

func (p *Pupil) columns() []any {
	return append(p.Learner.columns(), &p.ClassID, &p.SchoolID, &p.Namesake, &p.Pictures, &p.Card, &p.Removed,
		&p.Own.Language, &p.Own.Speech, &p.ofClass.Language, &p.ofClass.Speech, &p.ofClass.Voice, &p.ofClass.EasternDigits)
}

// Pupils lists a class, removed pupils too, in the order they were added.
func (d *DB) Pupils(ctx context.Context, classID int64) ([]Pupil, error) {
	return pupils(ctx, d.readers, classID)
}

func pupils(ctx context.Context, q querier, classID int64) ([]Pupil, error) {
	return queryAll(ctx, q, (*Pupil).columns, selectPupils+`WHERE class_id = ? ORDER BY pupils.learner_id`, classID)
}

// ClassesWithNamesContaining lists the ids of the classes in which a pupil's name has some text.
func (d *DB) ClassesWithNamesContaining(ctx context.Context, text string) ([]int64, error) {
	return queryAll(ctx, d.readers, singleColumn[int64], `SELECT DISTINCT class_id FROM pupils JOIN learners ON id = learner_id WHERE instr(name, ?)`, text)
}

// Pupil returns a pupil of one of a teacher's classes.
func (d *DB) Pupil(ctx context.Context, teacherID, learnerID int64) (Pupil, error) {
	return queryOne(ctx, d.readers, (*Pupil).columns,
		selectPupils+`JOIN class_teachers USING (class_id) WHERE teacher_id = ? AND learners.id = ?`, teacherID, learnerID)
}

// CardHolder returns the pupil whom a card signs in.
func (d *DB) CardHolder(ctx context.Context, card string) (Pupil, error) {
	return queryOne(ctx, d.readers, (*Pupil).columns, selectPupils+whereMaySignIn+`AND card = ?`, card)
}

// ChangePupils passes a class's pupils to the change function, and stores those
// that it returns, all in one transaction. Those with no ID are new. A pupil whose
// card changes is signed out.
func (d *DB) ChangePupils(ctx context.Context, classID int64, change func(class []Pupil) ([]Pupil, error)) error {
	return d.write(ctx, func(t *tx) error {
		class, err := pupils(t.ctx, t, classID)
		if err != nil {
			return err
		}
		changed, err := change(class)
		for _, p := range changed {
			d.savePupil(t, classID, p)
		}
		return err
	})
}

// savePupil stores a pupil in a class, and returns their id. It notes the name
// and the class that they had before, so that an old class list still finds them.
func (d *DB) savePupil(t *tx, classID int64, p Pupil) int64 {
	if p.ID == 0 {
		p.ID = d.createLearner(t, p.Learner)
	} else {
		t.exec(`INSERT OR IGNORE INTO pupil_aliases SELECT id, name, '' FROM learners JOIN pupils ON learner_id = id
			WHERE id = ? AND name <> ?`, p.ID, p.Name)
		t.exec(`DELETE FROM pupil_aliases WHERE learner_id = ? AND name = ? AND school_id = ''`, p.ID, p.Name)
		t.exec(`INSERT OR IGNORE INTO former_classes SELECT learner_id, class_id FROM pupils WHERE learner_id = ? AND class_id <> ?`, p.ID, classID)
		t.saveLearner(p.Learner)
		t.exec(`DELETE FROM pupil_sessions WHERE learner_id = ?1 AND (SELECT card FROM pupils WHERE learner_id = ?1) <> ?2`, p.ID, p.Card)
	}
	t.exec(`INSERT INTO pupils VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (learner_id) DO UPDATE
		SET class_id = ?2, school_id = ?3, namesake = ?4, pictures = ?5, card = ?6, removed = ?7, language = ?8, speech = ?9`,
		p.ID, classID, p.SchoolID, p.Namesake, p.Pictures, p.Card, p.Removed, p.Own.Language, p.Own.Speech)
	return p.ID
}

// CreatePupilSession returns a token that signs a pupil in for a time, and
// the code of their class.
func (d *DB) CreatePupilSession(ctx context.Context, learnerID int64, life time.Duration) (token, code string, err error) {
	token = rand.Text()
	err = d.write(ctx, func(t *tx) (err error) {
		t.exec(`DELETE FROM pupil_sessions WHERE learner_id = ? AND expires_at <= ?`, learnerID, d.Now().Unix())
		t.exec(`DELETE FROM attendance WHERE learner_id = ? AND NOT here`, learnerID)
		t.exec(`INSERT INTO pupil_sessions VALUES (?, ?, ?)`, hashToken(token), learnerID, d.Now().Add(life).Unix())
		code, err = queryOne(t.ctx, t, singleColumn[string], `SELECT code FROM classes JOIN pupils ON class_id = id WHERE learner_id = ?`, learnerID)
		return err
	})
	return token, code, err
}

type pupilSession struct {
	Pupil
	expiresAt int64
}

// SessionPupil returns whom a token signs in.
func (d *DB) SessionPupil(ctx context.Context, token string) (Pupil, error) {
	hash := hashToken(token)
	session, err := d.sessions.get(string(hash), func() (pupilSession, error) {
		return queryOne(ctx, d.readers, func(s *pupilSession) []any { return append(s.columns(), &s.expiresAt) },
			`SELECT `+pupilColumns+`, expires_at`+fromPupils+`JOIN pupil_sessions USING (learner_id) `+whereMaySignIn+`AND token_hash = ?`, hash)
	})
	if err == nil && session.expiresAt <= d.Now().Unix() {
		return Pupil{}, ErrNotFound
	}
	return session.Pupil, err
}

// EndPupilSession signs a pupil out of one device.
func (d *DB) EndPupilSession(ctx context.Context, token string) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`DELETE FROM pupil_sessions WHERE token_hash = ?`, hashToken(token))
		t.stale.markSession(token)
	})
}

// SignClassOut signs a class's pupils out of every device.
func (d *DB) SignClassOut(ctx context.Context, classID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`DELETE FROM pupil_sessions WHERE learner_id IN (SELECT learner_id FROM pupils WHERE class_id = ?)`, classID)
		t.exec(`DELETE FROM attendance WHERE learner_id IN (SELECT learner_id FROM pupils WHERE class_id = ?)`, classID)
		t.stale.markClassSessions(classID)
	})
}
