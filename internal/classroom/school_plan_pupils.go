package classroom

import (
	"slices"
	"strings"

	"mancala/db"
	"mancala/internal/roster"
)

// mostOffered is how many pupils one question offers.
const mostOffered = 8

// knownPupil is a stored pupil, while a school's list is matched.
type knownPupil struct {
	db.Candidate
	who identity
	// taken is set once a row is theirs, and inQuestion if a row that is held may be.
	taken, inQuestion bool
	// asked counts the questions that offer them.
	asked int
}

// RowQuestion is a row that may be a known pupil, or may be another child. Either mistake does harm, so it waits for an answer.
type RowQuestion struct {
	// Row is its place among the list's pupils.
	Row             int
	Name, ID, Class string
	Pupils          []db.Candidate
	// IsPlain is set if one pupil has this name, and no other row could be them.
	IsPlain bool

	offered []*knownPupil
}

func wordsKey(words []string) string { return strings.Join(words, " ") }

func (p *planner) indexPupils() {
	p.byID, p.byWords = map[string][]*knownPupil{}, map[string][]*knownPupil{}
	index := func(by map[string][]*knownPupil, key string, pupil *knownPupil) {
		if earlier := by[key]; len(earlier) == 0 || earlier[len(earlier)-1] != pupil {
			by[key] = append(earlier, pupil)
		}
	}
	for _, c := range p.roll.Pupils {
		pupil := &knownPupil{Candidate: c, who: identityOfPupil(c)}
		p.pupils = append(p.pupils, pupil)
		for _, id := range pupil.who.ids {
			index(p.byID, id, pupil)
		}
		for _, words := range pupil.who.words {
			index(p.byWords, wordsKey(words), pupil)
		}
	}
	for _, member := range p.List.Pupils {
		who := identityOfRow(member.Pupil)
		if member.OtherID != "" {
			who.ids = append(who.ids, roster.PlainID(member.OtherID))
		}
		p.rows = append(p.rows, plannedRow{Member: member, who: who})
	}
}

func (p *planner) namesakesOf(row *plannedRow) []*knownPupil {
	return p.byWords[wordsKey(row.who.words[0])]
}

func (p *planner) holdersOfID(row *plannedRow) (holders []*knownPupil) {
	for _, id := range row.who.ids {
		holders = append(holders, p.byID[id]...)
	}
	return slices.Compact(holders)
}

// matchPupils pairs rows with pupils, the surest way first, and asks about those that it cannot be sure of.
// An id alone never settles it, since a teacher's own list may have numbered its rows.
func (p *planner) matchPupils() {
	listedNames := map[string]bool{}
	for _, row := range p.rows {
		listedNames[wordsKey(row.who.words[0])] = true
	}
	p.pair(p.namesakesOf, func(row *plannedRow, pupil *knownPupil) bool { return sameID(row.who, pupil.who) })
	p.pair(p.namesakesOf, func(row *plannedRow, pupil *knownPupil) bool {
		return p.ownClass(row, pupil) != nil && sameName(row.who, pupil.who) && !idsDisagree(row.who, pupil.who)
	})
	// A name has partly changed, and the id is this child's alone.
	p.pair(p.holdersOfID, func(row *plannedRow, pupil *knownPupil) bool {
		idIsTheirs := !row.SharesID && len(p.holdersOfID(row)) == 1 && !p.stored[pupil.ClassID].Archived
		return idIsTheirs && shareAWord(row.who, pupil.who) && !listedNames[wordsKey(pupil.who.words[0])]
	})
	for i := range p.rows {
		if p.rows[i].match == nil {
			p.ask(i)
		}
	}
}

// pair gives each row that has no pupil yet the best of those that fit.
func (p *planner) pair(among func(*plannedRow) []*knownPupil, fits func(*plannedRow, *knownPupil) bool) {
	for i := range p.rows {
		row := &p.rows[i]
		if row.match != nil {
			continue
		}
		for _, pupil := range among(row) {
			if !pupil.taken && fits(row, pupil) && (row.match == nil || p.standing(row, pupil) > p.standing(row, row.match)) {
				row.match = pupil
			}
		}
		if row.match != nil {
			row.match.taken = true
		}
	}
}

// standing ranks the records of a child who has several, as one who is in a club does.
func (p *planner) standing(row *plannedRow, pupil *knownPupil) (rank int) {
	class := p.stored[pupil.ClassID]
	for _, holds := range []bool{!pupil.Removed, p.ownClass(row, pupil) != nil, class.Source != "", !class.Archived} {
		rank *= 2
		if holds {
			rank++
		}
	}
	return rank
}

// ask holds a row back if a pupil whom no row has taken has its name or its id.
func (p *planner) ask(place int) {
	row := &p.rows[place]
	question := RowQuestion{Row: place, Name: row.Name, ID: row.ID, Class: p.listed[row.Classes[0]].Name}
	for _, pupil := range slices.Concat(p.namesakesOf(row), p.holdersOfID(row)) {
		if pupil.taken && sameID(row.who, pupil.who) && sameWords(row.who, pupil.who) {
			row.outcome = rowRepeats
			return
		}
		if !pupil.taken && len(question.offered) < mostOffered && !slices.Contains(question.offered, pupil) {
			question.offered = append(question.offered, pupil)
		}
	}
	for _, pupil := range question.offered {
		pupil.asked++
		question.Pupils = append(question.Pupils, pupil.Candidate)
	}
	if len(question.offered) > 0 {
		row.outcome = rowHeld
		p.Questions = append(p.Questions, question)
	}
}

// answerQuestions leaves in Questions those that have no answer.
func (p *planner) answerQuestions() error {
	var open []RowQuestion
	for _, question := range p.Questions {
		row, first := &p.rows[question.Row], question.offered[0]
		question.IsPlain = len(question.offered) == 1 && first.asked == 1 && sameWords(row.who, first.who)
		choice := p.Answers.Rows[question.Row]
		if choice == "" && question.IsPlain && p.Answers.SameNames {
			choice = ChoiceOf(first.Pupil)
		}
		chosen := slices.IndexFunc(question.offered, func(pupil *knownPupil) bool { return ChoiceOf(pupil.Pupil) == choice })
		switch {
		case choice == "":
			open = append(open, question)
			for _, pupil := range question.offered {
				pupil.inQuestion = true
			}
		case choice == AddRow:
			row.outcome = rowAdded
		case chosen < 0:
			return ErrPreviewStale
		case question.offered[chosen].taken:
			return ErrChosenTwice
		default:
			row.match, row.outcome = question.offered[chosen], rowMoves
			row.match.taken = true
		}
	}
	p.Questions = open
	return nil
}
