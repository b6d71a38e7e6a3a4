package classroom

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"mancala/db"
	"mancala/internal/roster"
)

// SchoolPlan is what importing a whole school's list does.
type SchoolPlan struct {
	SchoolImport
	// StartsYear is not set for a year that has been started already.
	StartsYear bool
	Classes    []*PlannedClass
	Questions  []RowQuestion
	// ListedTeachers are those whose name in the list is no account's username.
	ListedTeachers []ListedTeacher
	// Accounts are whom they could be.
	Accounts []db.Teacher

	rows    []plannedRow
	leavers []db.Candidate
	// unlisted are the classes that the list leaves alone.
	unlisted []db.RollClass
	change   db.RollChange
	// sameClassMoves counts the pupils who move to a class with the name of the one that they leave.
	sameClassMoves int
}

// PlannedClass is a class of the list.
type PlannedClass struct {
	// Name is the stored class's, if there is one.
	Name     string
	IsNew    bool
	Archived bool
	// Teachers are the usernames of all who will teach it.
	Teachers                 []string
	Added, Moved, Stay, Held int

	listed roster.Class
	stored db.RollClass
	change db.ClassChange
	// joining are the usernames of the teachers whom the list adds, and keptOff of those whom it names in vain.
	joining, keptOff []string
}

// outcome is what becomes of a pupil of the list.
type outcome int

const (
	rowAdded outcome = iota
	rowMoves
	rowStays
	// rowHeld waits for an answer to its RowQuestion.
	rowHeld
	// rowStaysRemoved is a pupil whom a teacher took out of this very class.
	rowStaysRemoved
	// rowRepeats is a second row for one pupil, as after a merge.
	rowRepeats
)

type plannedRow struct {
	roster.Member
	who     identity
	class   *PlannedClass
	match   *knownPupil
	outcome outcome
}

// planner works a plan out. Every look-up in it is by a map, so that its time grows in step with the school.
type planner struct {
	*SchoolPlan
	roll db.Roll
	// listed has a class for each of the list's, even one that ends up with nobody.
	listed []*PlannedClass
	stored map[int64]db.RollClass
	pupils []*knownPupil
	// byID and byWords find the pupils who have an id, or a name's words in any order.
	byID, byWords map[string][]*knownPupil
}

func planSchool(roll db.Roll, in SchoolImport, zone *time.Location) (*SchoolPlan, error) {
	p := planner{SchoolPlan: &SchoolPlan{SchoolImport: in, Accounts: roll.Teachers}, roll: roll, stored: map[int64]db.RollClass{}}
	p.change.NewCode = func() string { return newCode(ClassCodeLength) }
	p.StartsYear = in.NewYear != "" && !slices.ContainsFunc(roll.Years, p.isNamedYear)
	if p.StartsYear && in.List.ChangesOnly {
		return nil, ErrYearNeedsAll
	}
	for _, class := range roll.Classes {
		p.stored[class.ID] = class
	}
	p.indexPupils()
	p.matchClasses()
	p.matchPupils()
	if err := p.answerQuestions(); err != nil {
		return nil, err
	}
	if err := p.placePupils(); err != nil {
		return nil, err
	}
	p.chooseClasses()
	p.staffClasses()
	if p.StartsYear {
		p.endYear(zone)
	}
	p.findLeavers()
	for _, class := range p.Classes {
		if class.changes() {
			p.change.Classes = append(p.change.Classes, class.change)
		}
	}
	return p.SchoolPlan, nil
}

func (p *SchoolPlan) isNamedYear(name string) bool {
	return name != "" && yearKey(name) == yearKey(p.NewYear)
}

// yearKey makes 2027-28 and 2027/28 one year, since the page and the nightly job are not typed by one hand.
func yearKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) {
			return -1
		}
		return r
	}, roster.ClassKey(name))
}

func (c *PlannedClass) changes() bool {
	return c.change.Source != c.stored.Source || c.change.Title != c.stored.Title || len(c.change.Teachers) > 0 || len(c.change.Pupils) > 0
}

// placePupils puts each row in one class, and works out what is stored for it.
func (p *planner) placePupils() error {
	movingOut := map[int64]bool{}
	for i := range p.rows {
		row := &p.rows[i]
		p.place(row)
		if row.outcome == rowMoves {
			movingOut[row.match.ID] = true
			if p.namesOwnClass(row) {
				p.sameClassMoves++
			}
		}
	}
	// Short names must differ from those of all who stay, leavers too.
	staying := map[int64][]db.Pupil{}
	for _, pupil := range p.pupils {
		if !movingOut[pupil.ID] {
			staying[pupil.ClassID] = append(staying[pupil.ClassID], pupil.Pupil)
		}
	}
	registers := map[*PlannedClass]*register{}
	// Those who move come first, so that a new pupil is the one to get a number, and an animal that they lack.
	for _, wanted := range []outcome{rowStays, rowMoves, rowAdded} {
		for _, row := range p.rows {
			if row.outcome != wanted {
				continue
			}
			if registers[row.class] == nil {
				registers[row.class] = registerOf(staying[row.class.stored.ID])
			}
			if err := row.store(registers[row.class]); err != nil {
				return ErrClassTooFull
			}
		}
	}
	return nil
}

// place leaves a pupil where they are if that is any of their classes, and otherwise takes the first.
func (p *planner) place(row *plannedRow) {
	row.class = p.listed[row.Classes[0]]
	switch {
	case row.outcome == rowRepeats:
	case row.outcome == rowHeld:
		row.class.Held++
	case row.match == nil:
		row.class.Added++
	case p.ownClass(row, row.match) == nil:
		row.outcome = rowMoves
		row.class.Moved++
	case row.match.Removed:
		row.outcome, row.class = rowStaysRemoved, p.ownClass(row, row.match)
	default:
		row.outcome, row.class = rowStays, p.ownClass(row, row.match)
		row.class.Stay++
	}
}

// ownClass returns the one of a row's classes that a pupil is in now, if any.
func (p *planner) ownClass(row *plannedRow, pupil *knownPupil) *PlannedClass {
	for _, place := range row.Classes {
		if p.listed[place].stored.ID == pupil.ClassID {
			return p.listed[place]
		}
	}
	return nil
}

// namesOwnClass reports a row whose class is called what its pupil's class of this year is.
func (p *planner) namesOwnClass(row *plannedRow) bool {
	now := p.stored[row.match.ClassID]
	listed := roster.ClassKey(row.class.listed.Title)
	return !now.Archived && listed == roster.ClassKey(cmp.Or(now.Title, now.Name))
}

// store adds a row to its class's change, if anything about it is news.
func (row plannedRow) store(r *register) (err error) {
	var pupil db.Candidate
	if row.match == nil {
		pupil.Pupil = db.Pupil{Learner: db.Learner{Name: row.Name}, SchoolID: row.ID, Pictures: newPictures(), Card: newCode(longCodeLength)}
	} else {
		pupil = row.matchAsListed()
	}
	if row.outcome != rowStays {
		pupil.Namesake, pupil.Removed = 1, false
		pupil.Pupil, err = r.admit(pupil.Pupil)
	}
	if row.outcome != rowStays || pupil.SchoolID != row.match.SchoolID || len(pupil.Aliases) > 0 {
		row.class.change.Pupils = append(row.class.change.Pupils, pupil)
	}
	return err
}

// matchAsListed gives a known pupil the list's id. Its Aliases are only the new ones, by which old and new lists both find them.
func (row plannedRow) matchAsListed() db.Candidate {
	pupil := db.Candidate{Pupil: row.match.Pupil}
	if row.ID != "" && !sameID(row.who, row.match.who) {
		if pupil.SchoolID != "" {
			pupil.Aliases = append(pupil.Aliases, db.Alias{Name: pupil.Name, SchoolID: pupil.SchoolID})
		}
		pupil.SchoolID = row.ID
	}
	if !sameName(row.who, row.match.who) {
		pupil.Aliases = append(pupil.Aliases, db.Alias{Name: row.Name, SchoolID: row.ID})
	}
	return pupil
}

// findLeavers lists those whom the list should have had. Nothing is done to them.
func (p *planner) findLeavers() {
	gone, expected := map[string]bool{}, map[int64]bool{}
	for _, id := range p.List.GoneIDs() {
		gone[roster.PlainID(id)] = true
	}
	for _, class := range p.roll.Classes {
		expected[class.ID] = p.isOld(class) || class.Archived && p.isNamedYear(class.EndedBy) || !class.Archived && class.Source != ""
	}
	for _, class := range p.Classes {
		expected[class.stored.ID] = true
	}
	for _, pupil := range p.pupils {
		missing := !p.List.ChangesOnly || gone[roster.PlainID(pupil.SchoolID)] && pupil.SchoolID != ""
		if expected[pupil.ClassID] && missing && !pupil.taken && !pupil.inQuestion && !pupil.Removed {
			p.leavers = append(p.leavers, pupil.Candidate)
		}
	}
}

func (p *SchoolPlan) count(wanted outcome) (n int) {
	for _, row := range p.rows {
		if row.outcome == wanted {
			n++
		}
	}
	return n
}

// ChangesNothing reports whether the school is already as the list has it, but for any questions.
func (p *SchoolPlan) ChangesNothing() bool { return p.change.IsEmpty() }

// fewestMoves is how many pupils must move before a list is doubted.
const fewestMoves = 10

// LooksLikeANewYear reports a list that starts no year, and yet moves most of the pupils whom it knows.
func (p *SchoolPlan) LooksLikeANewYear() bool {
	moves := p.count(rowMoves)
	return !p.StartsYear && !p.List.ChangesOnly && moves >= fewestMoves && moves > p.count(rowStays)
}

// looksLikeThisYear reports a list that starts a year, and yet has over nine in ten returning pupils in the class that they are in.
// A school whose classes mix three ages keeps only two in three.
func (p *SchoolPlan) looksLikeThisYear() bool {
	moves := p.count(rowMoves)
	return p.StartsYear && moves >= fewestMoves && 10*p.sameClassMoves > 9*moves
}

// Fingerprint is the same for two plans of one list if they do the same to every class and pupil.
func (p *SchoolPlan) Fingerprint() string {
	text := fmt.Appendln(nil, p.StartsYear)
	for _, class := range p.Classes {
		text = fmt.Appendln(text, "class", class.listed.Source, class.stored.ID, class.Archived, class.Teachers)
	}
	for _, class := range p.change.Ended {
		text = fmt.Appendln(text, "ended", class.ID)
	}
	for _, row := range p.rows {
		text = fmt.Appendln(text, "row", row.outcome, row.class.listed.Source)
		if row.match != nil {
			text = fmt.Appendln(text, row.match.ID, row.match.ClassID)
		}
	}
	for _, question := range p.Questions {
		for _, pupil := range question.Pupils {
			text = fmt.Appendln(text, "question", question.Row, pupil.ID)
		}
	}
	for _, pupil := range p.leavers {
		text = fmt.Appendln(text, "leaver", pupil.ID)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

// isChangedBy spares a second planning, during which other writes would wait, when the answers are the plan's own.
func (p *SchoolPlan) isChangedBy(answers Answers) bool {
	return len(p.Questions) > 0 || slices.ContainsFunc(p.ListedTeachers, func(teacher ListedTeacher) bool {
		chosen, answered := answers.Teachers[teacher.Name]
		return answered && chosen != teacher.AccountID
	})
}
