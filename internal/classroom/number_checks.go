package classroom

import (
	"slices"

	"mancala/internal/locale"
	"mancala/internal/mastery"
)

// NumbersBeforeAndAfter is BeforeAndAfter for number checks. The two are of the same kind.
func NumbersBeforeAndAfter(skills mastery.Profile) [2]*mastery.CheckUp {
	return firstAndLatest(skills.FinishedNumberChecks())
}

// ChecksNumbers reports whether anyone has finished a number check. Until then, reports leave its columns out.
func (r Report) ChecksNumbers() bool {
	return slices.ContainsFunc(r.Rows, func(row Row) bool { return len(row.Journey.Skills.FinishedNumberChecks()) > 0 })
}

func numberCheckHeadings(words locale.Printer) []any {
	return []any{words.T("number.check-before"), words.T("number.check-after"), words.T("number.check-most")}
}

// numberCheckCells has the two scores and what they are out of, which differs between the bands.
func numberCheckCells(skills mastery.Profile) []any {
	cells := []any{"", "", ""}
	for i, check := range NumbersBeforeAndAfter(skills) {
		if check != nil {
			cells[i], cells[2] = check.Score()
		}
	}
	return cells
}
