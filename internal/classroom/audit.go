package classroom

import (
	"context"
	"io"
	"slices"
	"time"

	"mancala/db"
	"mancala/internal/locale"
)

const (
	// AuditPageLength is how many entries a page of the log shows.
	AuditPageLength = 50
	// auditExportBatch bounds the memory that an export of many years takes.
	auditExportBatch = 2000
)

// The reasons that a search of the log is refused.
const (
	ErrBadAuditKind   Problem = "problem.bad-request"
	ErrDatesBackwards Problem = "refused.audit-dates"
)

// AuditSearch is what an admin asks of the log, as typed. Both days are included, and are the school's.
type AuditSearch struct {
	Kind, Person string
	ClassID      int64
	From, To     string
}

// AuditFilter checks a search.
func (s *School) AuditFilter(search AuditSearch) (filter db.AuditFilter, err error) {
	if search.Kind != "" && !slices.Contains(db.AuditKinds(), search.Kind) {
		return filter, ErrBadAuditKind
	}
	filter = db.AuditFilter{Kind: search.Kind, Person: username(search.Person), ClassID: search.ClassID}
	filter.From, err = s.midnightAfter(search.From, 0)
	if err != nil {
		return filter, err
	}
	filter.Until, err = s.midnightAfter(search.To, 1)
	if err == nil && !filter.Until.IsZero() && !filter.From.Before(filter.Until) {
		return filter, ErrDatesBackwards
	}
	return filter, err
}

// midnightAfter is the start of the day that comes so many days after a typed one, or zero if none was typed.
func (s *School) midnightAfter(typed string, days int) (time.Time, error) {
	spelt, err := ParseDay(typed)
	if spelt == "" {
		return time.Time{}, err
	}
	day, err := time.Parse(time.DateOnly, spelt)
	if err != nil {
		return time.Time{}, err
	}
	start, err := db.StartOfDay(db.DayOf(day.AddDate(0, 0, days)), s.DB.Zone())
	if err != nil {
		return time.Time{}, ErrBadDate // it is past the year 9999
	}
	return start, nil
}

// AuditPage returns a page of the log, and the filter's Before for the next one, or 0 if it is the last.
func (s *School) AuditPage(ctx context.Context, filter db.AuditFilter) (records []db.AuditRecord, older int64, err error) {
	records, err = s.DB.AuditLog(ctx, filter, AuditPageLength+1)
	if len(records) <= AuditPageLength {
		return records, 0, err
	}
	return records[:AuditPageLength], records[AuditPageLength-1].ID, err
}

// AuditActor says who did something.
func AuditActor(words locale.Printer, record db.AuditRecord) string {
	if record.Source == db.SourceTeacher {
		return record.Actor
	}
	return words.T("audit.by-" + record.Source)
}

// AuditClass names the class that something was done to, if any.
func AuditClass(words locale.Printer, record db.AuditRecord) string {
	if record.ClassID != 0 && record.ClassName == "" {
		return words.T("audit.erased-class", "number", record.ClassID)
	}
	return record.ClassName
}

// WriteAuditLog writes every entry that a filter finds as CSV, newest first.
// The headings, and every column but the description, are the same in all languages, for programs to read.
func (s *School) WriteAuditLog(ctx context.Context, w io.Writer, words locale.Printer, filter db.AuditFilter) error {
	err := WriteCSV(w, [][]any{{"id", "time", "source", "actor", "action", "description", "teacher", "class_id", "class", "pupils", "detail"}})
	if err != nil {
		return err
	}
	zone := s.DB.Zone()
	for {
		records, err := s.DB.AuditLog(ctx, filter, auditExportBatch)
		if err != nil || len(records) == 0 {
			return err
		}
		rows := make([][]any, len(records))
		for i, r := range records {
			rows[i] = []any{r.ID, time.Unix(r.CreatedAt, 0).In(zone).Format(time.RFC3339), r.Source, r.Actor, r.Action, words.T("audit." + string(r.Action)),
				r.Teacher, blankIfZero(r.ClassID), r.ClassName, blankIfZero(int64(r.Pupils)), r.Detail}
		}
		err = writeCSVRows(w, rows)
		if err != nil {
			return err
		}
		filter.Before = records[len(records)-1].ID
	}
}

func blankIfZero(n int64) any {
	if n == 0 {
		return ""
	}
	return n
}
