package db

import (
	"context"
	"errors"
)

// Roll is all that a whole school's list is compared with. It holds nobody's work.
type Roll struct {
	Classes []RollClass
	// Pupils has those who were removed, and those of archived classes, in the order they were added.
	Pupils []Candidate
	// Teachers leaves out those who are disabled.
	Teachers []Teacher
	// ListedTeachers has the account that each of some names in a list stands for.
	ListedTeachers map[string]int64
	// Years names those that have been started, the latest last.
	Years []string
}

// RollClass is a class, and what earlier imports have noted of it.
type RollClass struct {
	ID        int64
	Name      string
	Archived  bool
	CreatedAt int64
	// Used is set once it has had a pupil.
	Used bool
	// Source and Title are what this year's list calls it, if it has been in one.
	Source, Title string
	// EndedBy names the year at whose start it was archived, if any.
	EndedBy string
	// Visitors are those of its Teachers who are admins on a visit.
	Teachers, Visitors []int64
	// FormerTeachers have been taken off it at some time.
	FormerTeachers []int64
}

// Roll reads the whole school.
func (d *DB) Roll(ctx context.Context) (Roll, error) { return readRoll(ctx, d.readers) }

func readRoll(ctx context.Context, q querier) (Roll, error) {
	classes, classesErr := rollClasses(ctx, q)
	pupils, pupilsErr := rollPupils(ctx, q)
	teachers, teachersErr := queryAll(ctx, q, (*Teacher).columns, `SELECT `+teacherColumns+` FROM teachers WHERE NOT disabled ORDER BY username`)
	years, yearsErr := queryAll(ctx, q, singleColumn[string], `SELECT name FROM school_years ORDER BY id`)
	type listed struct {
		name      string
		teacherID int64
	}
	names, namesErr := queryAll(ctx, q, func(l *listed) []any { return []any{&l.name, &l.teacherID} }, `SELECT name, teacher_id FROM listed_teachers`)
	roll := Roll{Classes: classes, Pupils: pupils, Teachers: teachers, Years: years, ListedTeachers: map[string]int64{}}
	for _, l := range names {
		roll.ListedTeachers[l.name] = l.teacherID
	}
	return roll, errors.Join(classesErr, pupilsErr, teachersErr, yearsErr, namesErr)
}

func rollClasses(ctx context.Context, q querier) ([]RollClass, error) {
	classes, classesErr := queryAll(ctx, q, func(c *RollClass) []any {
		return []any{&c.ID, &c.Name, &c.Archived, &c.CreatedAt, &c.Used, &c.Source, &c.Title, &c.EndedBy}
	}, `SELECT classes.id, classes.name, archived, created_at, classes.id IN (SELECT class_id FROM pupils UNION SELECT class_id FROM former_classes),
			coalesce(source, ''), coalesce(title, ''), coalesce(school_years.name, '')
		FROM classes LEFT JOIN listed_classes ON listed_classes.class_id = classes.id
		LEFT JOIN ended_classes ON ended_classes.class_id = classes.id LEFT JOIN school_years ON school_years.id = year_id ORDER BY classes.id`)
	type teaching struct {
		classID, teacherID int64
		visiting           bool
	}
	taught, taughtErr := queryAll(ctx, q, func(t *teaching) []any { return []any{&t.classID, &t.teacherID, &t.visiting} },
		`SELECT class_id, teacher_id, `+isVisiting+` FROM class_teachers ORDER BY 1, 2`)
	teachersOf, visitorsOf := map[int64][]int64{}, map[int64][]int64{}
	for _, t := range taught {
		teachersOf[t.classID] = append(teachersOf[t.classID], t.teacherID)
		if t.visiting {
			visitorsOf[t.classID] = append(visitorsOf[t.classID], t.teacherID)
		}
	}
	former, formerErr := queryAll(ctx, q, func(t *teaching) []any { return []any{&t.classID, &t.teacherID} },
		`SELECT class_id, teacher_id FROM former_teachers`)
	formerOf := map[int64][]int64{}
	for _, t := range former {
		formerOf[t.classID] = append(formerOf[t.classID], t.teacherID)
	}
	for i, class := range classes {
		classes[i].Teachers, classes[i].Visitors, classes[i].FormerTeachers = teachersOf[class.ID], visitorsOf[class.ID], formerOf[class.ID]
	}
	return classes, errors.Join(classesErr, taughtErr, formerErr)
}

func (c *Candidate) columnsWithClass() []any { return append(c.columns(), &c.ClassName) }

func rollPupils(ctx context.Context, q querier) ([]Candidate, error) {
	pupils, err := queryAll(ctx, q, (*Candidate).columnsWithClass, `SELECT `+pupilColumns+`, classes.name`+fromPupils+`ORDER BY pupils.learner_id`)
	return pupils, errors.Join(err, addAliases(ctx, q, pupils, ``))
}

// SchoolYear is a year that has been started.
type SchoolYear struct {
	Name      string
	StartedAt int64
	// Leavers are the pupils who are still in the classes that it archived.
	Leavers []Candidate
}

// LatestYear returns the year that was started last, or ErrNotFound.
func (d *DB) LatestYear(ctx context.Context) (SchoolYear, error) {
	year, err := queryOne(ctx, d.readers, func(y *SchoolYear) []any { return []any{&y.Name, &y.StartedAt} },
		`SELECT name, started_at FROM school_years ORDER BY id DESC LIMIT 1`)
	if err != nil {
		return year, err
	}
	year.Leavers, err = queryAll(ctx, d.readers, (*Candidate).columnsWithClass, `SELECT `+pupilColumns+`, classes.name`+fromPupils+
		`WHERE archived AND NOT removed AND class_id IN (SELECT class_id FROM ended_classes JOIN school_years ON id = year_id WHERE name = ?)`, year.Name)
	return year, err
}
