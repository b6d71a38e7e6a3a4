package db

import (
	"context"
	"errors"
)

// CheckUpID names one of a learner's check-ups.
type CheckUpID struct {
	LearnerID int64
	Number    int
}

// CheckUpOrder decides which check-ups survive when two learners are merged. It gets each
// learner's check-up results, oldest first, and returns the check-ups to keep, in their
// new order. The answers of a check-up that it leaves out count as practice.
type CheckUpOrder func(kept, absorbed []PuzzleResult) []CheckUpID

// ownCheckUps keeps the absorbed learner's check-ups only if the other has none.
func ownCheckUps(kept, absorbed []PuzzleResult) (order []CheckUpID) {
	if len(kept) == 0 {
		kept = absorbed
	}
	for _, r := range kept {
		for len(order) < r.CheckUp {
			order = append(order, CheckUpID{r.LearnerID, len(order) + 1})
		}
	}
	return order
}

// Claim adds a guest's progress to a pupil's, and ends the guest. If the pupil
// has begun a check-up, the guest's count as practice.
func (d *DB) Claim(ctx context.Context, guestID, pupilID int64) error {
	return d.ClaimInOrder(ctx, guestID, pupilID, ownCheckUps)
}

// ClaimInOrder is Claim, with a say in which check-ups are kept.
func (d *DB) ClaimInOrder(ctx context.Context, guestID, pupilID int64, order CheckUpOrder) error {
	if guestID == pupilID {
		return nil
	}
	return d.write(ctx, func(t *tx) error { return t.mergeLearner(guestID, pupilID, order) })
}

// Merge says how two pupils of one class become one.
type Merge struct {
	ClassID, AbsorbedID int64
	// Kept gets the class's pupils, and returns the pupil who remains.
	Kept     func(class []Pupil) (Pupil, error)
	CheckUps CheckUpOrder
}

// MergePupils gives one pupil all the work of another, whose name becomes an alias, and ends that other.
func (d *DB) MergePupils(ctx context.Context, m Merge) error {
	return d.write(ctx, func(t *tx) error {
		class, err := pupils(t.ctx, t, m.ClassID)
		if err != nil {
			return err
		}
		kept, err := m.Kept(class)
		if err != nil {
			return err
		}
		d.savePupil(t, m.ClassID, kept)
		for _, statement := range []string{
			`INSERT OR IGNORE INTO pupil_aliases SELECT ?2, name, school_id FROM pupils JOIN learners ON id = learner_id WHERE id = ?1`,
			`UPDATE OR IGNORE pupil_aliases SET learner_id = ?2 WHERE learner_id = ?1`,
			`UPDATE OR IGNORE former_classes SET learner_id = ?2 WHERE learner_id = ?1`,
			`UPDATE OR IGNORE group_members SET learner_id = ?2 WHERE learner_id = ?1`,
			`UPDATE assignments SET learner_id = ?2 WHERE learner_id = ?1 AND (task, start) NOT IN (SELECT task, start FROM assignments WHERE learner_id = ?2)`,
			`UPDATE OR IGNORE votes SET learner_id = ?2 WHERE learner_id = ?1`,
			`UPDATE OR IGNORE disclaimers SET pupil_id = ?2 WHERE pupil_id = ?1`,
			`UPDATE tournaments SET members = (SELECT json_group_array(DISTINCT iif(value = ?1, ?2, value)) FROM json_each(members))
				WHERE ?1 IN (SELECT value FROM json_each(members))`,
		} {
			t.exec(statement, m.AbsorbedID, kept.ID)
		}
		t.exec(`DELETE FROM pupil_aliases WHERE learner_id = ? AND name = ? AND school_id IN ('', ?)`, kept.ID, kept.Name, kept.SchoolID)
		t.audit(AuditEntry{Action: auditMerge, ClassID: m.ClassID})
		return t.mergeLearner(m.AbsorbedID, kept.ID, m.CheckUps)
	})
}

// mergeLearner moves one learner's work to another, and deletes the first.
func (t *tx) mergeLearner(absorbedID, keptID int64, order CheckUpOrder) error {
	if err := t.renumberCheckUps(absorbedID, keptID, order); err != nil {
		return err
	}
	for _, statement := range []string{
		`UPDATE attempts SET learner_id = ?2 WHERE learner_id = ?1`,
		// A check-up's puzzle has one try, so a page that the other has answered could never be answered again.
		`UPDATE OR IGNORE step_runs SET learner_id = ?2 WHERE learner_id = ?1 AND lesson <> 'puzzles/check-up' AND lesson NOT LIKE 'puzzles/number-check%'`,
		`UPDATE OR IGNORE puzzle_results SET learner_id = ?2 WHERE learner_id = ?1`,
		`UPDATE OR IGNORE challenge_turns SET learner_id = ?2 WHERE learner_id = ?1`,
		`UPDATE OR IGNORE badges SET learner_id = ?2 WHERE learner_id = ?1`,
		// Nobody can have both seats of a game, and nobody is left to finish one.
		`UPDATE games SET ending = 'stopped', winner = '-', asks_undo = '', rev = rev + 1, seen = length(moves)
			WHERE winner = '' AND (south_id = ?1 AND north_id = ?2 OR south_id = ?2 AND north_id = ?1)`,
		`UPDATE games SET south_id = nullif(south_id, ?1), north_id = nullif(north_id, ?1), awaits = ''
			WHERE south_id = ?1 AND north_id = ?2 OR south_id = ?2 AND north_id = ?1`,
		`UPDATE games SET south_id = ?2 WHERE south_id = ?1`,
		`UPDATE games SET north_id = ?2 WHERE north_id = ?1`,
		`INSERT INTO step_results SELECT ?2, lesson, step, solved, unaided, stuck, latest, updated_at
			FROM step_results WHERE learner_id = ?1
			ON CONFLICT DO UPDATE SET solved = max(solved, excluded.solved), unaided = max(unaided, excluded.unaided),
				stuck = CASE WHEN excluded.latest > latest THEN excluded.stuck ELSE stuck END,
				latest = max(latest, excluded.latest), updated_at = max(updated_at, excluded.updated_at)`,
		`UPDATE learners SET kept_stars = max(learners.kept_stars, absorbed.kept_stars),
			seed_look = coalesce(nullif(learners.seed_look, ''), absorbed.seed_look), board_look = coalesce(nullif(learners.board_look, ''), absorbed.board_look)
			FROM learners AS absorbed WHERE learners.id = ?2 AND absorbed.id = ?1`,
		`DELETE FROM learners WHERE id = ?1 AND id <> ?2`,
	} {
		t.exec(statement, absorbedID, keptID)
	}
	t.stale.markLearnerSessions(absorbedID)
	t.stale.markLearnerSessions(keptID)
	return nil
}

// checkUpsAKind is how many numbers each kind of check-up has to itself, as in package mastery. A merge keeps each in its kind.
const checkUpsAKind = 1_000_000

// renumberCheckUps gives each check-up of two learners a number of its own, or none.
func (t *tx) renumberCheckUps(absorbedID, keptID int64, order CheckUpOrder) error {
	const results = `SELECT id, learner_id, check_up, skill, outcome, created_at FROM puzzle_results
		WHERE learner_id = ? AND check_up > 0 ORDER BY id`
	kept, keptErr := queryAll(t.ctx, t, (*PuzzleResult).columns, results, keptID)
	absorbed, absorbedErr := queryAll(t.ctx, t, (*PuzzleResult).columns, results, absorbedID)
	if err := errors.Join(keptErr, absorbedErr); err != nil {
		return err
	}
	// Negate the old numbers first, so that they cannot collide with the new ones.
	t.exec(`UPDATE puzzle_results SET check_up = -check_up WHERE learner_id IN (?, ?) AND check_up > 0`, keptID, absorbedID)
	taken := map[int]int{}
	for _, old := range order(kept, absorbed) {
		kind := old.Number / checkUpsAKind
		taken[kind]++
		t.exec(`UPDATE puzzle_results SET check_up = ? WHERE learner_id = ? AND check_up = ?`, kind*checkUpsAKind+taken[kind], old.LearnerID, -old.Number)
	}
	// Only a first go at a puzzle counts as practice. A later one is still in attempts.
	t.exec(`UPDATE OR IGNORE puzzle_results SET check_up = 0 WHERE learner_id IN (?, ?) AND check_up < 0`, keptID, absorbedID)
	t.exec(`DELETE FROM puzzle_results WHERE learner_id IN (?, ?) AND check_up < 0`, keptID, absorbedID)
	return nil
}
