package classroom

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"mancala/db"
	"mancala/internal/roster"
)

// isOld reports a class that the new year ends. One that never had a pupil has been made ready for that year.
func (p *planner) isOld(class db.RollClass) bool {
	return p.StartsYear && class.Used && (!class.Archived || class.Source != "")
}

// matchClasses finds each listed class: by what an earlier import noted, or else by its name.
func (p *planner) matchClasses() {
	bySource := map[string]db.RollClass{}
	for _, class := range p.roll.Classes {
		if class.Source != "" && !p.StartsYear {
			bySource[class.Source] = class
		}
	}
	taken := map[int64]bool{}
	for _, listed := range p.List.Classes {
		class := &PlannedClass{listed: listed, stored: bySource[listed.Source]}
		taken[class.stored.ID] = true
		p.listed = append(p.listed, class)
	}
	isFree := func(class db.RollClass) bool { return !taken[class.ID] && !class.Archived && !p.isOld(class) }
	for _, pair := range p.namesakeClasses(isFree) {
		if pair.class.stored.ID == 0 && !taken[pair.stored.ID] && pair.isOneClass() {
			pair.class.stored, taken[pair.stored.ID] = pair.stored, true
		}
	}
	for _, class := range p.listed {
		class.Name, class.IsNew, class.Archived = cmp.Or(class.stored.Name, class.listed.Name), class.stored.ID == 0, class.stored.Archived
		class.change = db.ClassChange{ID: class.stored.ID, Name: class.Name, Source: class.listed.Source, Title: class.listed.Title}
		if p.StartsYear {
			// A new year forgets every source, so this class's must be stored again.
			class.stored.Source = ""
		}
	}
}

// classPair is a listed class and a stored one of the same name.
type classPair struct {
	class  *PlannedClass
	stored db.RollClass
	// shared counts the teachers and the pupils' names that they have in common.
	shared int
	// alone is set if no other class has the name, in the list or stored.
	alone bool
	// otherTeacher is set if the list names a teacher who has an account, and the stored class has only others.
	otherTeacher bool
}

func (pair classPair) isOneClass() bool {
	isAnothersList := pair.stored.Source != "" && pair.stored.Used
	return pair.shared > 0 || pair.alone && !pair.otherTeacher && !isAnothersList
}

// namesakeClasses pairs the listed classes that are not yet found with some stored ones, the most alike first.
func (p *planner) namesakeClasses(wanted func(db.RollClass) bool) (pairs []classPair) {
	named, titled := map[string][]db.RollClass{}, map[string]int{}
	for _, class := range p.roll.Classes {
		for _, key := range slices.Compact([]string{roster.ClassKey(class.Name), roster.ClassKey(class.Title)}) {
			if wanted(class) && key != "" {
				named[key] = append(named[key], class)
			}
		}
	}
	for _, class := range p.listed {
		titled[roster.ClassKey(class.listed.Title)]++
	}
	namesShared := p.namesShared()
	for _, class := range p.listed {
		if class.stored.ID != 0 {
			continue
		}
		title := roster.ClassKey(class.listed.Title)
		namesakes, teachers := named[title], p.knownTeachers(class.listed)
		if name := roster.ClassKey(class.listed.Name); name != title {
			namesakes = slices.Concat(namesakes, named[name])
		}
		for _, stored := range namesakes {
			pair := classPair{class: class, stored: stored, shared: namesShared[classAndStored{class, stored.ID}], alone: len(namesakes) == 1 && titled[title] == 1}
			if slices.ContainsFunc(teachers, func(id int64) bool { return slices.Contains(stored.Teachers, id) }) {
				pair.shared++
			} else {
				pair.otherTeacher = len(teachers) > 0 && len(stored.Teachers) > 0
			}
			pairs = append(pairs, pair)
		}
	}
	slices.SortStableFunc(pairs, func(a, b classPair) int { return b.shared - a.shared })
	return pairs
}

type classAndStored struct {
	class    *PlannedClass
	storedID int64
}

// namesShared counts the names that each listed class has in common with each stored one.
func (p *planner) namesShared() map[classAndStored]int {
	shared := map[classAndStored]int{}
	for i, row := range p.rows {
		for _, pupil := range p.namesakesOf(&p.rows[i]) {
			for _, place := range row.Classes {
				shared[classAndStored{p.listed[place], pupil.ClassID}]++
			}
		}
	}
	return shared
}

// chooseClasses drops a class whose pupils are all placed in others, as a subject's are.
func (p *planner) chooseClasses() {
	inList := map[int64]bool{}
	for _, class := range p.listed {
		if !class.IsNew || class.Added+class.Moved+class.Held > 0 {
			p.Classes = append(p.Classes, class)
			inList[class.stored.ID] = true
		}
	}
	db.SortByName(p.Classes, func(class *PlannedClass) string { return class.Name })
	for _, class := range p.roll.Classes {
		if !inList[class.ID] && !class.Archived && !p.isOld(class) {
			p.unlisted = append(p.unlisted, class)
		}
	}
}

// secondClasses names the new classes that an open one, which is not in the list, shares a name with.
func (p *SchoolPlan) secondClasses() (names []string) {
	open := map[string]bool{}
	for _, class := range p.unlisted {
		open[roster.ClassKey(class.Name)] = true
	}
	for _, class := range p.Classes {
		if class.IsNew && open[roster.ClassKey(class.Name)] {
			names = append(names, class.Name)
		}
	}
	return names
}

// endYear archives the old classes. One whose name is used again is told from the new one by its year.
func (p *planner) endYear(zone *time.Location) {
	p.change.NewYear = p.NewYear
	inUse := map[string]bool{}
	for _, class := range p.Classes {
		inUse[roster.ClassKey(class.Name)] = true
	}
	for _, class := range p.roll.Classes {
		if !p.isOld(class) {
			continue
		}
		year := strconv.Itoa(time.Unix(class.CreatedAt, 0).In(zone).Year())
		if len(p.roll.Years) > 0 {
			year = p.roll.Years[len(p.roll.Years)-1]
		}
		if inUse[roster.ClassKey(class.Name)] {
			class.Name = roster.WithSuffix(class.Name, year)
		}
		p.change.Ended = append(p.change.Ended, class)
	}
}
