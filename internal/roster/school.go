package roster

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// The limits on a whole school's list.
const (
	mostSchoolPupils = 10_000
	mostClasses      = 1_000
	// A pupil can have a row for each of their classes.
	mostSchoolRows = 2 * mostSchoolPupils
)

// The reasons that a school's list is refused.
const (
	ErrSchoolTooLarge Problem = "school-list.too-large"
	ErrSchoolTooMany  Problem = "school-list.too-many"
	ErrNoClassColumn  Problem = "school-list.no-class-column"
	ErrNoNameColumn   Problem = "school-list.no-name-column"
	ErrNoPupils       Problem = "school-list.no-pupils"
)

const skipNoClass = "school-list.skip-no-class"

// School is a list of every class, with its teachers and pupils.
type School struct {
	Classes []Class
	Pupils  []Member
	Skipped []Skip
	// Doubts are the keys of messages about what should be checked.
	Doubts []string
	// ChangesOnly is set if the list says that it leaves out whoever has not changed.
	ChangesOnly bool

	// Columns, Sheet and Hidden say how a table was read. A bundle has none of them.
	Columns []ColumnRead
	Sheet   string
	Hidden  int
}

// ColumnRead is a column's heading, and the key of the message that says what it was taken for.
type ColumnRead struct{ Use, Heading string }

// Class is a class as a school's list has it.
type Class struct {
	// Source is the same from one export to the next, and no other class of the list has it.
	Source string
	// Title is what the list calls it. Name adds what tells it from others with that title.
	Title, Name string
	Teachers    []Teacher
}

// Teacher is all that a list calls one teacher, the surest first: an email address, a username, a name.
type Teacher []string

// Member is a pupil in a school's list.
type Member struct {
	Pupil
	// OtherID is a second id that the pupil may be known by. It is not stored.
	OtherID string
	// SharesID is set if the list gives this id to another name too.
	SharesID bool
	// Classes are places in School.Classes. There is at least one.
	Classes []int
}

// ReadSchool takes a table with a class column, or a OneRoster CSV bundle.
// Today, as YYYY-MM-DD, says which of a bundle's enrolments are over.
func ReadSchool(file io.Reader, today string) (*School, error) {
	school, err := readSchool(file, today)
	switch {
	case errors.Is(err, ErrTooLarge):
		return nil, ErrSchoolTooLarge
	case errors.Is(err, ErrTooMany):
		return nil, ErrSchoolTooMany
	case err != nil:
		return nil, err
	case len(school.Pupils) == 0:
		return nil, ErrNoPupils
	}
	school.dropEmptyClasses()
	if len(school.Pupils) > mostSchoolPupils || len(school.Classes) > mostClasses {
		return nil, ErrSchoolTooMany
	}
	school.nameClasses()
	return school, nil
}

func readSchool(file io.Reader, today string) (*School, error) {
	data, err := readWhole(file)
	if err != nil {
		return nil, err
	}
	if isBundle(data) {
		return readBundle(data, today)
	}
	table, err := readTable(data)
	if err != nil {
		return nil, err
	}
	return table.school()
}

// GoneIDs lists the ids of those whom the list says have left.
func (s *School) GoneIDs() (ids []string) {
	for _, skip := range s.Skipped {
		if skip.Reason == "roster.skip-gone" && skip.Pupil.ID != "" {
			ids = append(ids, skip.Pupil.ID)
		}
	}
	return ids
}

func (s *School) doubt(message string) {
	if !slices.Contains(s.Doubts, message) {
		s.Doubts = append(s.Doubts, message)
	}
}

func (s *School) skip(line int, reason string, p Pupil) {
	s.Skipped = append(s.Skipped, Skip{line, clip(p.Name), reason, p})
}

func (c *Class) addTeacher(teacher Teacher) {
	isKnown := func(other Teacher) bool { return Fold(other[0]) == Fold(teacher[0]) }
	if len(teacher) > 0 && !slices.ContainsFunc(c.Teachers, isKnown) {
		c.Teachers = append(c.Teachers, teacher)
	}
}

// teacherCalled keeps those of a teacher's names that could be an account's.
func teacherCalled(names ...string) Teacher {
	return slices.DeleteFunc(names, func(name string) bool { return key(name) == "" || clip(name) != name })
}

func (s *School) dropEmptyClasses() {
	var kept []Class
	places := map[int]int{}
	for _, member := range s.Pupils {
		for i, old := range member.Classes {
			if _, seen := places[old]; !seen {
				places[old] = len(kept)
				kept = append(kept, s.Classes[old])
			}
			member.Classes[i] = places[old]
		}
	}
	s.Classes = kept
}

// nameClasses tells classes of one title apart by their teacher, or else by a number.
func (s *School) nameClasses() {
	titled, named := map[string]int{}, map[string]int{}
	for _, class := range s.Classes {
		titled[ClassKey(class.Title)]++
	}
	for i, class := range s.Classes {
		name := WithSuffix(class.Title, "")
		if titled[ClassKey(class.Title)] > 1 && len(class.Teachers) > 0 {
			teacher := class.Teachers[0]
			// Pupils see a class's name, so it holds no email address.
			plainest, _, _ := strings.Cut(teacher[len(teacher)-1], "@")
			name = WithSuffix(class.Title, plainest)
		}
		named[ClassKey(name)]++
		if n := named[ClassKey(name)]; n > 1 {
			name = WithSuffix(name, fmt.Sprint(n))
		}
		s.Classes[i].Name = name
	}
}

// ClassKey makes the spellings of a class's name alike: "2 b" is "2B".
func ClassKey(name string) string { return strings.ReplaceAll(Fold(name), " ", "") }

// WithSuffix puts any suffix after a name, in brackets, and cuts both so that the whole is not too long.
func WithSuffix(name, suffix string) string {
	tail := []rune(suffix)
	if len(tail) > 0 {
		tail = []rune(" (" + string(tail[:min(len(tail), LongestName/2)]) + ")")
	}
	head := []rune(name)
	return string(head[:min(len(head), LongestName-len(tail))]) + string(tail)
}
