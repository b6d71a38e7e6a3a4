package roster

import "slices"

// enrolment holds the columns that say whether a row is a pupil who is still at the school.
type enrolment struct {
	roles, statuses, stillEnrolled, leavingDates []int
}

func (t *Table) enrolment() enrolment {
	if t.hasHeader() {
		return enrolment{t.allHeaded(roles), t.allHeaded(statuses), t.allHeaded(stillEnrolled), t.allHeaded(leavingDates)}
	}
	var found enrolment
	for _, column := range t.Choices()[min(1, len(t.Choices())):] {
		if mostly(t.values(column), isRole) {
			found.roles = append(found.roles, column)
		}
	}
	return found
}

func anyCell(r row, columns []int, is func(cell string) bool) bool {
	return slices.ContainsFunc(columns, func(column int) bool { return is(r.cell(column)) })
}

// reasonToSkip is a message's key, or empty for a pupil.
func (e enrolment) reasonToSkip(r row) string {
	switch {
	case anyCell(r, e.roles, adults.has):
		return "roster.skip-adult"
	case anyCell(r, e.statuses, gone.has), anyCell(r, e.stillEnrolled, noes.has), anyCell(r, e.leavingDates, hasDigit):
		return "roster.skip-gone"
	}
	return ""
}

// isUnclear reports a status that is not known to mean either here or gone.
func (e enrolment) isUnclear(r row) bool {
	return anyCell(r, e.statuses, func(cell string) bool { return key(cell) != "" && !present.has(cell) })
}
