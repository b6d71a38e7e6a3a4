package classroom

import (
	"cmp"
	"context"
	"slices"

	"mancala/db"
	"mancala/internal/mastery"
	"mancala/internal/play"
)

// ErrMergeGone refuses to merge a record that is not another pupil of the same class.
const ErrMergeGone Problem = "merge.gone"

// Merge makes one record of two in a class. The kept pupil's name, animal and card stay.
func (s *School) Merge(ctx context.Context, kept db.Pupil, absorbedID int64) error {
	joined := func(class []db.Pupil) (db.Pupil, error) {
		p, hasKept := PupilIn(class, kept.ID)
		absorbed, hasAbsorbed := PupilIn(class, absorbedID)
		if !hasKept || !hasAbsorbed || p.ID == absorbed.ID {
			return p, ErrMergeGone
		}
		p.SchoolID = cmp.Or(p.SchoolID, absorbed.SchoolID)
		p.Own.Language = cmp.Or(p.Own.Language, absorbed.Own.Language)
		p.Own.Speech = cmp.Or(p.Own.Speech, absorbed.Own.Speech)
		p.Removed = p.Removed && absorbed.Removed
		// "Sam (2)" needs no number once the first Sam proves to be the same child.
		if initialled(p.Name) == initialled(absorbed.Name) {
			p.Namesake = min(p.Namesake, absorbed.Namesake)
		}
		return p, nil
	}
	return s.DB.MergePupils(ctx, db.Merge{ClassID: kept.ClassID, AbsorbedID: absorbedID, Kept: joined, CheckUps: kindByKind(mergedCheckUps)})
}

// Claim adds a guest's progress to a pupil's, and ends the guest.
func (s *School) Claim(ctx context.Context, guestID, pupilID int64) error {
	return s.DB.ClaimInOrder(ctx, guestID, pupilID, kindByKind(claimedCheckUps))
}

// kindByKind orders the game's check-ups, and each kind of number check, apart from one another.
func kindByKind(order db.CheckUpOrder) db.CheckUpOrder {
	return func(kept, absorbed []db.PuzzleResult) (all []db.CheckUpID) {
		for _, kind := range mastery.CheckKinds() {
			isOther := func(r db.PuzzleResult) bool { return mastery.KindOf(r.CheckUp) != kind }
			keptOfKind, absorbedOfKind := slices.DeleteFunc(slices.Clone(kept), isOther), slices.DeleteFunc(slices.Clone(absorbed), isOther)
			all = append(all, order(keptOfKind, absorbedOfKind)...)
		}
		return all
	}
}

// sitting is one check-up, and the serial of its last answer.
type sitting struct {
	db.CheckUpID
	lastAnswer int64
}

// sittings parts one learner's check-ups of one kind into those that are over and the one under way, if any.
func sittings(results []db.PuzzleResult) (over, open []sitting) {
	if len(results) == 0 {
		return nil, nil
	}
	checkUps := play.SkillsOf(results).Begun(mastery.KindOf(results[0].CheckUp))
	for i, checkUp := range checkUps {
		s := sitting{CheckUpID: db.CheckUpID{LearnerID: results[0].LearnerID, Number: checkUp.Stored()}}
		for _, r := range results {
			if r.CheckUp == checkUp.Stored() {
				s.lastAnswer = r.ID
			}
		}
		if checkUp.Finished() || i < len(checkUps)-1 {
			over = append(over, s)
		} else {
			open = append(open, s)
		}
	}
	return over, open
}

// inOrder puts finished check-ups in the order that they were taken. The one
// under way comes last, since only the last can be carried on.
func inOrder(over, open []sitting) (order []db.CheckUpID) {
	slices.SortStableFunc(over, func(a, b sitting) int { return cmp.Compare(a.lastAnswer, b.lastAnswer) })
	for _, s := range slices.Concat(over, open) {
		order = append(order, s.CheckUpID)
	}
	return order
}

// mergedCheckUps keeps every finished check-up of both records, since the teacher has said that they are one child's.
func mergedCheckUps(kept, absorbed []db.PuzzleResult) []db.CheckUpID {
	over, open := sittings(kept)
	others, _ := sittings(absorbed)
	return inOrder(slices.Concat(over, others), open)
}

// claimedCheckUps takes a guest's finished check-ups only if they came after the
// pupil's own, so that a child's tap never replaces what the teacher measured first.
func claimedCheckUps(pupil, guest []db.PuzzleResult) []db.CheckUpID {
	over, open := sittings(pupil)
	guests, _ := sittings(guest)
	if len(over) > 0 {
		latest := over[len(over)-1].lastAnswer
		guests = slices.DeleteFunc(guests, func(s sitting) bool { return s.lastAnswer < latest })
	}
	return inOrder(slices.Concat(over, guests), open)
}
