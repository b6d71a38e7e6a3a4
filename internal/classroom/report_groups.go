package classroom

import (
	"slices"

	"mancala/db"
)

// GroupIn finds a group by its id, or returns the zero Group.
func GroupIn(groups []db.Group, id int64) db.Group {
	i := slices.IndexFunc(groups, func(g db.Group) bool { return g.ID == id })
	if i < 0 {
		return db.Group{}
	}
	return groups[i]
}

// Today is the day of the report, as YYYY-MM-DD.
func (r Report) Today() string { return db.DayOf(r.At) }

// InGroup narrows a report to a group's pupils, their mistakes and their work. The zero Group is the whole class.
func (r Report) InGroup(group db.Group) Report {
	if group.ID == 0 {
		return r
	}
	r.Rows = slices.DeleteFunc(slices.Clone(r.Rows), func(row Row) bool { return !group.Has(row.ID) })
	r.answers = slices.DeleteFunc(slices.Clone(r.answers), func(a db.Attempt) bool { return !group.Has(a.LearnerID) })
	r.Troubles = troubles(r.Rows, r.answers)
	r.Planned = slices.DeleteFunc(slices.Clone(r.Planned), func(a db.Assignment) bool {
		return a.GroupID != group.ID && !slices.ContainsFunc(group.Members, func(id int64) bool { return r.isFor(a, id) })
	})
	r.Assigned = startedBy(r.Planned, r.Today())
	return r
}

// AssignedTo lists what has started for one of the report's pupils, the soonest due first.
func (r Report) AssignedTo(pupilID int64) []db.Assignment {
	return slices.DeleteFunc(slices.Clone(r.Assigned), func(a db.Assignment) bool { return !r.isFor(a, pupilID) })
}

func (r Report) isFor(a db.Assignment, pupilID int64) bool {
	if a.GroupID != 0 {
		return GroupIn(r.groups, a.GroupID).Has(pupilID)
	}
	return a.PupilID == 0 || a.PupilID == pupilID
}

func startedBy(planned []db.Assignment, day string) []db.Assignment {
	return slices.DeleteFunc(slices.Clone(planned), func(a db.Assignment) bool { return !a.StartedBy(day) })
}
