package classroom

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"mancala/db"
	"mancala/internal/roster"
)

// identity is the folded names and ids that someone goes by.
type identity struct {
	// shown is the name as the class's pages and exports have it: "sam (2)".
	shown      string
	names, ids []string
	// words are those of each name, loosely folded and sorted.
	words [][]string
}

func (who *identity) add(name, id string) {
	name = roster.Fold(name)
	if !slices.Contains(who.names, name) {
		words := strings.FieldsFunc(roster.FoldLoosely(name), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '-' })
		slices.Sort(words)
		who.names = append(who.names, name)
		who.words = append(who.words, words)
	}
	if id != "" {
		who.ids = append(who.ids, roster.PlainID(id))
	}
}

func identityOfRow(listed roster.Pupil) identity {
	who := identity{shown: roster.Fold(listed.Name)}
	who.add(listed.Name, listed.ID)
	return who
}

func identityOfPupil(c db.Candidate) identity {
	who := identity{shown: roster.Fold(roster.AsRead(FullName(c.Pupil)))}
	who.add(c.Name, c.SchoolID)
	who.add(who.shown, "")
	// A pupil who was stored as "DUPONT Marie" is read from a list as "Marie DUPONT".
	who.add(roster.FirstNameFirst(c.Name), "")
	who.add(roster.FirstNameFirst(roster.AsRead(FullName(c.Pupil))), "")
	for _, alias := range c.Aliases {
		who.add(alias.Name, alias.SchoolID)
	}
	return who
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(text string) bool { return slices.Contains(b, text) })
}

func sameName(row, pupil identity) bool { return overlap(row.names, pupil.names) }

func sameID(row, pupil identity) bool { return overlap(row.ids, pupil.ids) }

func idsDisagree(row, pupil identity) bool {
	return len(row.ids) > 0 && len(pupil.ids) > 0 && !sameID(row, pupil)
}

func sameWords(row, pupil identity) bool {
	return slices.ContainsFunc(pupil.words, func(words []string) bool { return slices.Equal(words, row.words[0]) })
}

func shareAWord(row, pupil identity) bool {
	return slices.ContainsFunc(pupil.words, func(words []string) bool { return overlap(words, row.words[0]) })
}

// matcher pairs each row of a list with at most one pupil, and each pupil with at most one row.
type matcher struct {
	classID    int64
	entries    []Entry
	candidates []db.Candidate
	rows       []identity
	pupils     []identity
	taken      []bool
}

// rule is one way to pair a row with a pupil.
type rule struct {
	fits func(row, pupil identity) bool
	// likeness is how far it can be trusted.
	likeness Likeness
}

// match finds who each row of a class's list is. So two Sams on a list are two pupils.
func match(classID int64, candidates []db.Candidate, list []roster.Pupil) []Entry {
	m := matcher{classID: classID, candidates: candidates, taken: make([]bool, len(candidates))}
	for _, listed := range list {
		m.entries = append(m.entries, Entry{Pupil: listed})
		m.rows = append(m.rows, identityOfRow(listed))
	}
	for _, c := range candidates {
		m.pupils = append(m.pupils, identityOfPupil(c))
	}
	rowNumbers := m.idsAreRowNumbers()
	byName, byLess := rules(rowNumbers)
	inClass := func(c db.Candidate) bool { return c.ClassID == classID && !c.Removed }
	removed := func(c db.Candidate) bool { return c.Removed }
	left := func(c db.Candidate) bool { return c.Left }
	elsewhere := func(c db.Candidate) bool { return c.ClassID != classID }
	m.pair(byName, inClass, removed, left)
	m.pair(byLess, inClass, removed, left)
	m.pair(byName, elsewhere)
	if !rowNumbers {
		m.findMovesByID(elsewhere)
	}
	return m.entries
}

// rules lists the ways to pair, the surest first: by a whole name, and then by less.
func rules(rowNumbers bool) (byName, byLess []rule) {
	agree := func(row, pupil identity) bool { return rowNumbers || !idsDisagree(row, pupil) }
	byName = []rule{
		{func(row, pupil identity) bool { return sameName(row, pupil) && sameID(row, pupil) }, Same},
		{func(row, pupil identity) bool { return row.shown == pupil.shown && agree(row, pupil) }, Same},
		{func(row, pupil identity) bool { return sameName(row, pupil) && agree(row, pupil) }, Same},
	}
	// A row number falls on whoever has taken that place, so with half a name it proves nothing.
	halfAName := Likely
	if rowNumbers {
		halfAName = Possible
	}
	byLess = []rule{
		{func(row, pupil identity) bool { return sameWords(row, pupil) && agree(row, pupil) }, Likely},
		{func(row, pupil identity) bool { return sameID(row, pupil) && shareAWord(row, pupil) }, halfAName},
		{sameName, Possible},
		{func(row, pupil identity) bool { return sameID(row, pupil) && !rowNumbers }, Possible},
	}
	return byName, byLess
}

// pair tries each rule on each group of candidates in turn.
func (m *matcher) pair(rules []rule, groups ...func(db.Candidate) bool) {
	for _, r := range rules {
		for _, inGroup := range groups {
			for i, candidate := range m.candidates {
				if !m.taken[i] && inGroup(candidate) {
					m.pairPupil(i, r)
				}
			}
		}
	}
}

func (m *matcher) pairPupil(i int, r rule) {
	for at := range m.entries {
		entry := &m.entries[at]
		if entry.Match == nil && r.fits(m.rows[at], m.pupils[i]) {
			entry.Match, entry.Likeness = &m.candidates[i], r.likeness
			m.taken[i] = true
			return
		}
	}
}

// idsAreRowNumbers reports ids that only count the rows, and so change when a child joins or leaves.
func (m *matcher) idsAreRowNumbers() bool {
	var numbers []int
	for _, entry := range m.entries {
		number, err := strconv.Atoi(entry.ID)
		if err != nil {
			return m.shiftedIDs() > 1
		}
		numbers = append(numbers, number)
	}
	if len(numbers) > 0 && slices.IsSorted(numbers) {
		return numbers[0] == 1 || m.shiftedIDs() > 0
	}
	return m.shiftedIDs() > 1
}

// shiftedIDs counts the pupils who are listed under another id, while theirs has gone to another name.
func (m *matcher) shiftedIDs() (count int) {
	for i, pupil := range m.pupils {
		if m.candidates[i].ClassID != m.classID {
			continue
		}
		renumbered := slices.ContainsFunc(m.rows, func(row identity) bool { return sameName(row, pupil) && idsDisagree(row, pupil) })
		replaced := slices.ContainsFunc(m.rows, func(row identity) bool { return sameID(row, pupil) && !sameName(row, pupil) })
		if renumbered && replaced {
			count++
		}
	}
	return count
}
