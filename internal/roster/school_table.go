package roster

import (
	"cmp"
	"fmt"
	"slices"
)

// listing is the pupils whom a table lists under one class name and one teacher.
type listing struct {
	title    string
	teachers []Teacher
	pupils   []Pupil
}

// school reads a table that has a class column.
func (t *Table) school() (*School, error) {
	columns, err := t.schoolColumns()
	if err != nil {
		return nil, err
	}
	s := &School{Columns: columns.described(t.header), Sheet: t.Sheet, Hidden: t.Hidden}
	// The other doubts send the teacher to a choice of columns, which only a class's own preview has.
	if !nameHeadings().has(t.header.cell(columns.First)) {
		s.doubt("roster.doubt-columns")
	}
	if t.hasLastNamesInCapitals(columns.Columns) && !lastNameFirst.has(t.header.cell(columns.First)) {
		s.doubt("roster.doubt-capitals")
	}
	listings := t.listings(s, columns)
	shared := s.checkIDs(listings)
	places := map[string]int{}
	for _, class := range classesOf(listings) {
		s.addClass(class, places)
	}
	for i, member := range s.Pupils {
		s.Pupils[i].SharesID = shared[member.ID]
	}
	s.giveSources()
	return s, nil
}

// listings sorts the pupils' rows by class and teacher, and notes in s those that it skips.
func (t *Table) listings(s *School, columns schoolColumns) (all []*listing) {
	enrolment, pupilIn := t.enrolment(), t.pupilReader(columns.Columns)
	found := map[string]*listing{}
	for _, r := range t.body {
		p := pupilIn(r)
		if scientific.MatchString(p.ID) {
			p.ID = ""
			s.doubt("roster.doubt-rounded-ids")
		}
		title, teachers := columns.classIn(r), columns.teachersIn(r)
		reason := cmp.Or(t.fault(r, p, columns.Columns), enrolment.reasonToSkip(r))
		if reason == "" && key(title) == "" {
			reason = skipNoClass
		}
		if reason != "" {
			s.skip(r.line, reason, p)
			continue
		}
		if enrolment.isUnclear(r) {
			s.doubt("school-list.doubt-status")
		}
		under := ClassKey(title) + "\n" + firstTeacher(teachers)
		if found[under] == nil {
			found[under] = &listing{title: title, teachers: teachers}
			all = append(all, found[under])
		}
		found[under].pupils = append(found[under].pupils, p)
	}
	return all
}

func firstTeacher(teachers []Teacher) string {
	if len(teachers) == 0 {
		return ""
	}
	return Fold(teachers[0][0])
}

// checkIDs returns the ids that several names have. If many do, the column only numbers each class's rows, and is dropped.
func (s *School) checkIDs(listings []*listing) (shared map[string]bool) {
	const mostByMistake = 2
	shared = map[string]bool{}
	nameOf := map[string]string{}
	for _, l := range listings {
		for _, p := range l.pupils {
			if p.ID == "" {
				s.doubt("school-list.doubt-no-ids")
			} else if name, seen := nameOf[p.ID]; !seen {
				nameOf[p.ID] = Fold(p.Name)
			} else if name != Fold(p.Name) {
				shared[p.ID] = true
			}
		}
	}
	if len(shared) <= max(mostByMistake, len(nameOf)/4) {
		return shared
	}
	s.doubt("school-list.doubt-row-numbers")
	for _, l := range listings {
		for i := range l.pupils {
			l.pupils[i].ID = ""
		}
	}
	return nil
}

// classesOf puts together the listings that are one class. Two teachers of a "Year 2"
// share it if they have mostly the same pupils, and otherwise have one each.
func classesOf(listings []*listing) (classes [][]*listing) {
	titled := map[string][]int{}
	// Rows with no teacher come last, to join the class of their name if there is only one.
	listings = slices.Clone(listings)
	slices.SortStableFunc(listings, func(a, b *listing) int { return min(1, len(b.teachers)) - min(1, len(a.teachers)) })
	for _, l := range listings {
		namesakes := titled[ClassKey(l.title)]
		at := slices.IndexFunc(namesakes[:min(len(namesakes), mostClasses)], func(class int) bool {
			return len(l.teachers) == 0 && len(namesakes) == 1 || l.mostlyShares(classes[class][0])
		})
		if at >= 0 {
			classes[namesakes[at]] = append(classes[namesakes[at]], l)
			continue
		}
		titled[ClassKey(l.title)] = append(namesakes, len(classes))
		classes = append(classes, []*listing{l})
	}
	return classes
}

func (l *listing) mostlyShares(other *listing) bool {
	shared := 0
	for _, p := range l.pupils {
		if slices.Contains(other.pupils, p) {
			shared++
		}
	}
	return 2*shared > min(len(l.pupils), len(other.pupils))
}

// addClass adds one class and its pupils. Places has where each pupil who has been added so far is in s.Pupils.
func (s *School) addClass(listings []*listing, places map[string]int) {
	class, at := Class{Title: listings[0].title}, len(s.Classes)
	for _, l := range listings {
		for _, teacher := range l.teachers {
			class.addTeacher(teacher)
		}
		namesakes := map[string]int{}
		for _, p := range l.pupils {
			who := Fold(p.Name) + "\n" + p.ID
			if p.ID == "" {
				// With no id, a name that is listed twice is two children, unless it is once for each teacher.
				namesakes[who]++
				who = fmt.Sprintln(who, at, namesakes[who], len(l.teachers) == 0)
			}
			place, seen := places[who]
			if !seen {
				places[who] = len(s.Pupils)
				s.Pupils = append(s.Pupils, Member{Pupil: p, Classes: []int{at}})
			} else if !slices.Contains(s.Pupils[place].Classes, at) {
				s.Pupils[place].Classes = append(s.Pupils[place].Classes, at)
			}
		}
	}
	s.Classes = append(s.Classes, class)
}

// giveSources knows a class by its name, and by its teacher too if another has that name.
func (s *School) giveSources() {
	titled := map[string]int{}
	for _, class := range s.Classes {
		titled[ClassKey(class.Title)]++
	}
	for i, class := range s.Classes {
		s.Classes[i].Source = "name:" + ClassKey(class.Title)
		if titled[ClassKey(class.Title)] > 1 {
			s.Classes[i].Source += " " + firstTeacher(class.Teachers)
		}
	}
}
