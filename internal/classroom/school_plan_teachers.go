package classroom

import (
	"slices"

	"mancala/db"
	"mancala/internal/roster"
)

// ListedTeacher is a teacher in a school's list, and the account that an admin has said is theirs, if any.
type ListedTeacher struct {
	// Name is what the choice is remembered by, and Names all that the list calls them.
	Name      string
	Names     roster.Teacher
	AccountID int64
}

func (p *planner) account(id int64) (db.Teacher, bool) {
	at := slices.IndexFunc(p.Accounts, func(account db.Teacher) bool { return account.ID == id })
	if at < 0 {
		return db.Teacher{}, false
	}
	return p.Accounts[at], true
}

// accountNamed returns the account whose username is one of a teacher's names, or 0.
// Nothing looser will do, since a class's teacher sees its pupils' work.
func (p *planner) accountNamed(teacher roster.Teacher) int64 {
	for _, name := range teacher {
		name = username(name)
		if at := slices.IndexFunc(p.Accounts, func(account db.Teacher) bool { return account.Username == name }); at >= 0 {
			return p.Accounts[at].ID
		}
	}
	return 0
}

// rememberedAccount returns the account that an admin chose for a teacher before, or 0.
func (p *planner) rememberedAccount(teacher roster.Teacher) int64 {
	account, _ := p.account(p.roll.ListedTeachers[username(teacher[0])])
	return account.ID
}

// knownTeachers does not depend on the answers, so that they cannot change which stored class a listed one is.
func (p *planner) knownTeachers(class roster.Class) (ids []int64) {
	for _, teacher := range class.Teachers {
		ids = append(ids, p.rememberedAccount(teacher), p.accountNamed(teacher))
	}
	return slices.DeleteFunc(ids, func(id int64) bool { return id == 0 })
}

// accountFor returns a listed teacher's account, or 0, and notes them if an admin has a say in it.
func (p *planner) accountFor(teacher roster.Teacher) int64 {
	listed := ListedTeacher{Name: username(teacher[0]), Names: teacher, AccountID: p.rememberedAccount(teacher)}
	if named := p.accountNamed(teacher); named != 0 && listed.AccountID == 0 {
		return named
	}
	chosenID, answered := p.Answers.Teachers[listed.Name]
	if chosen, _ := p.account(chosenID); answered && chosen.ID != listed.AccountID {
		listed.AccountID = chosen.ID
		p.change.ListedTeachers[listed.Name] = chosen.ID
	}
	if !slices.ContainsFunc(p.ListedTeachers, func(other ListedTeacher) bool { return other.Name == listed.Name }) {
		p.ListedTeachers = append(p.ListedTeachers, listed)
	}
	return listed.AccountID
}

// staffClasses adds teachers to classes, and never takes one off, nor puts back one whom a person took off.
func (p *planner) staffClasses() {
	p.change.ListedTeachers = map[string]int64{}
	lastYears := map[*PlannedClass]db.RollClass{}
	for _, pair := range p.namesakeClasses(p.isOld) {
		if _, found := lastYears[pair.class]; !found && (pair.alone || pair.shared > 0) {
			lastYears[pair.class] = pair.stored
		}
	}
	for _, class := range p.Classes {
		class.change.SettingsFrom = lastYears[class].ID
		all := slices.Clone(class.stored.Teachers)
		for _, id := range p.teachersFor(class, lastYears[class]) {
			account, enabled := p.account(id)
			switch {
			case !enabled || slices.Contains(all, id) || slices.Contains(class.keptOff, account.Username):
			case slices.Contains(class.stored.FormerTeachers, id):
				class.keptOff = append(class.keptOff, account.Username)
			default:
				all = append(all, id)
				class.change.Teachers = append(class.change.Teachers, id)
				class.joining = append(class.joining, account.Username)
			}
		}
		for _, id := range all {
			if account, enabled := p.account(id); enabled {
				class.Teachers = append(class.Teachers, account.Username)
			}
		}
	}
}

// teachersFor never falls back on whoever imports, for an admin sees no pupil's work without joining their class.
func (p *planner) teachersFor(class *PlannedClass, lastYears db.RollClass) (ids []int64) {
	for _, teacher := range class.listed.Teachers {
		ids = append(ids, p.accountFor(teacher))
	}
	switch {
	case len(ids) > 0 || !class.IsNew:
		return ids
	case len(p.Accounts) == 1:
		return []int64{p.Accounts[0].ID}
	}
	return slices.DeleteFunc(slices.Clone(lastYears.Teachers), func(id int64) bool { return slices.Contains(lastYears.Visitors, id) })
}
