package db

import (
	"context"
	"errors"
	"slices"
)

// Undone names what was done after a backup, and is undone by restoring it. A pupil is named as "Ada Obi (2B)".
type Undone struct {
	ErasedClasses, ArchivedClasses []string
	// ClassCodes are the classes whose code was changed or closed.
	ClassCodes []string
	// ErasedPupils leaves out those of ErasedClasses.
	ErasedPupils, RemovedPupils []string
	// Cards are the pupils who were given a new card or new pictures.
	Cards []string
	// Passwords are the teachers whose password changed, and Unshared those taken off a class.
	Passwords, Unshared []string
	// ShutOutTeachers were disabled or removed, and Demoted stopped being admins.
	ShutOutTeachers, Demoted []string
	// ErasedGuests also counts guests whose work a pupil claimed.
	ErasedGuests int
	// These are not in the backup. NewPupils leaves out those of NewClasses.
	NewClasses, NewPupils, NewTeachers []string
}

// member is a class, pupil, teacher or guest, with only the fields that decide who may sign in.
// Its key is its id and creation time, since an id alone is given out again after a restore.
type member struct {
	key, name string
	// class is a pupil's class's key.
	class string
	// secret is a code, a card or a password's hash.
	secret string
	// shutOut is archived, removed or disabled, and closed is for a class's code.
	shutOut, closed bool
}

func (m *member) columns() []any {
	return []any{&m.key, &m.name, &m.class, &m.secret, &m.shutOut, &m.closed}
}

type members struct{ classes, pupils, teachers, admins, shares, guests []member }

// readMembers uses only columns that the first schema with classes had, but for one that it looks for first.
func readMembers(ctx context.Context, path string) (found members, err error) {
	conn := connectReadOnly(path)
	disabled, err := queryOne(ctx, conn, singleColumn[string], `SELECT coalesce(max(name), '0') FROM pragma_table_info('teachers') WHERE name = 'disabled'`)
	read := func(query string) []member {
		rows, failed := queryAll(ctx, conn, (*member).columns, query)
		err = errors.Join(err, failed)
		return rows
	}
	found.classes = read(`SELECT id || '/' || created_at, name, '', code, archived, NOT open FROM classes`)
	found.pupils = read(`SELECT l.id || '/' || l.created_at, l.name || ' (' || c.name || ')', c.id || '/' || c.created_at,
		card || ' ' || pupils.pictures, removed, 0 FROM pupils JOIN learners l ON l.id = learner_id JOIN classes c ON c.id = class_id`)
	found.teachers = read(`SELECT id || '/' || created_at, username, '', password_hash, ` + disabled + `, 0 FROM teachers`)
	found.admins = read(`SELECT id || '/' || created_at, username, '', '', NOT admin, 0 FROM teachers`)
	found.shares = read(`SELECT t.id || '/' || c.id, username || ' (' || c.name || ')', c.id || '/' || c.created_at, '', 0, 0
		FROM class_teachers JOIN teachers t ON t.id = teacher_id JOIN classes c ON c.id = class_id`)
	found.guests = read(`SELECT id || '/' || created_at, '', '', '', 0, 0 FROM learners WHERE id NOT IN (SELECT learner_id FROM pupils)`)
	return found, errors.Join(err, conn.Close())
}

// findUndone compares a database with the backup that is to replace it. It returns nil if either cannot be read that far.
func findUndone(ctx context.Context, path, backup string) *Undone {
	if isMissingOrEmpty(path) {
		return nil
	}
	now, currentErr := readMembers(ctx, path)
	then, backupErr := readMembers(ctx, backup)
	if currentErr != nil || backupErr != nil {
		return nil
	}
	return &Undone{
		ErasedClasses:   names(missing(then.classes, now.classes)),
		ArchivedClasses: names(changed(then.classes, now.classes, wasShutOut)),
		ClassCodes:      names(changed(then.classes, now.classes, secretStopped)),
		ErasedPupils:    names(inClasses(missing(then.pupils, now.pupils), now.classes)),
		RemovedPupils:   names(changed(then.pupils, now.pupils, wasShutOut)),
		Cards:           names(changed(then.pupils, now.pupils, secretStopped)),
		Passwords:       names(changed(then.teachers, now.teachers, secretStopped)),
		Unshared:        names(inClasses(missing(then.shares, now.shares), now.classes)),
		ShutOutTeachers: names(slices.Concat(changed(then.teachers, now.teachers, wasShutOut), missing(then.teachers, now.teachers))),
		Demoted:         names(changed(then.admins, now.admins, wasShutOut)),
		ErasedGuests:    len(missing(then.guests, now.guests)),
		NewClasses:      names(missing(now.classes, then.classes)),
		NewPupils:       names(inClasses(missing(now.pupils, then.pupils), then.classes)),
		NewTeachers:     names(missing(now.teachers, then.teachers)),
	}
}

func wasShutOut(then, now member) bool { return now.shutOut && !then.shutOut }

func secretStopped(then, now member) bool {
	return now.secret != then.secret || now.closed && !then.closed
}

func byKey(list []member) map[string]member {
	index := make(map[string]member, len(list))
	for _, m := range list {
		index[m.key] = m
	}
	return index
}

// missing returns those of a list who are not among the others.
func missing(list, others []member) []member {
	index := byKey(others)
	return slices.DeleteFunc(slices.Clone(list), func(m member) bool {
		_, present := index[m.key]
		return present
	})
}

// changed returns those who are in both lists and differ in some way, as they were then.
func changed(then, now []member, differs func(then, now member) bool) []member {
	index := byKey(now)
	return slices.DeleteFunc(slices.Clone(then), func(m member) bool {
		later, present := index[m.key]
		return !present || !differs(m, later)
	})
}

func inClasses(list, classes []member) []member {
	index := byKey(classes)
	return slices.DeleteFunc(list, func(m member) bool {
		_, present := index[m.class]
		return !present
	})
}

func names(list []member) (found []string) {
	for _, m := range list {
		found = append(found, m.name)
	}
	return found
}
