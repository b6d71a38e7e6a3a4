package classroom

import "mancala/db"

// findMovesByID marks the rows that have the school id of a pupil in another class, and at least part of their name.
func (m *matcher) findMovesByID(elsewhere func(db.Candidate) bool) {
	partlyRenamed := rule{func(row, pupil identity) bool { return sameID(row, pupil) && shareAWord(row, pupil) }, Likely}
	m.pair([]rule{partlyRenamed}, elsewhere)
	for i, entry := range m.entries {
		m.entries[i].HasTheirID = entry.Match != nil && elsewhere(*entry.Match) && sameID(m.rows[i], identityOfPupil(*entry.Match))
	}
}
