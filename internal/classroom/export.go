package classroom

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"mancala/db"
	"mancala/internal/locale"
	"mancala/internal/mastery"
	"mancala/internal/play"
	"mancala/tutorial"
)

// Sheet lays a SkillsReport out in rows: stars, points and scores as numbers, and everything else as text.
func (r Report) Sheet(words locale.Printer) [][]any {
	header := []any{words.T("sheet.name"), words.T("roster.id"), words.T("sheet.stars"), words.T("sheet.active"), words.T("sheet.beliefs")}
	var columns []int
	for i, lesson := range r.Lessons {
		if !lesson.Elective || r.inUse(i) {
			columns = append(columns, i)
			header = append(header, words.Pick(lesson.Title))
		}
	}
	skills := r.SkillColumns()
	header = append(header, r.skillHeadings(skills, words)...)
	checksNumbers := r.ChecksNumbers()
	if checksNumbers {
		header = append(header, numberCheckHeadings(words)...)
	}
	sheet := [][]any{header}
	for _, row := range r.Rows {
		stars, _ := row.Journey.Stars()
		active, beliefs := "", make([]string, len(row.Beliefs))
		if !row.Active.IsZero() {
			active = db.DayOf(row.Active.In(r.At.Location()))
		}
		for i, belief := range row.Beliefs {
			beliefs[i] = words.T("belief." + string(belief.Mistake))
		}
		line := []any{FullName(row.Pupil), row.SchoolID, stars, active, strings.Join(beliefs, " / ")}
		for _, i := range columns {
			if cell := row.Cells[i]; cell.Status == Done {
				line = append(line, cell.Stars)
			} else {
				line = append(line, words.T("cell."+string(cell.Status)))
			}
		}
		line = append(line, r.skillCells(skills, row, words)...)
		if checksNumbers {
			line = append(line, numberCheckCells(row.Journey.Skills)...)
		}
		sheet = append(sheet, line)
	}
	return sheet
}

func (r Report) skillHeadings(columns []*tutorial.Skill, words locale.Printer) []any {
	headings := []any{words.T("sheet.mastered"), words.T("sheet.before"), words.T("sheet.after")}
	for _, skill := range columns {
		headings = append(headings, words.T("sheet.skill-column", "skill", play.SkillName(words, skill)))
		if _, set := play.AssignmentOf(play.SkillTask(skill), r.Assigned); set {
			headings = append(headings, words.T("sheet.set-column", "skill", play.SkillName(words, skill)))
		}
	}
	return headings
}

func (r Report) skillCells(columns []*tutorial.Skill, row Row, words locale.Printer) []any {
	skills := row.Journey.Skills
	cells := []any{skills.Mastered(), "", ""}
	for i, checkUp := range BeforeAndAfter(skills) {
		if checkUp != nil {
			cells[1+i], _ = checkUp.Score()
		}
	}
	for _, skill := range columns {
		standing := skills.In(skill)
		switch {
		case standing.Mastered:
			cells = append(cells, words.T("skills.mastered"))
		case len(standing.Results) == 0:
			cells = append(cells, words.T("cell.not-started"))
		default:
			cells = append(cells, standing.Points)
		}
		if done, set := r.SetDone(row.ID, standing); set {
			cells = append(cells, done)
		} else if _, hasColumn := play.AssignmentOf(play.SkillTask(skill), r.Assigned); hasColumn {
			cells = append(cells, "")
		}
	}
	return cells
}

// SetDone returns how much of a skill's set of puzzles a pupil has done, if it is assigned to them. Of several sets, it is the latest.
func (r Report) SetDone(pupilID int64, standing mastery.Standing) (done int, assigned bool) {
	done = play.PuzzlesASet
	task := play.SkillTask(standing.Skill)
	for _, a := range r.Assigned {
		if a.Task == task && r.isFor(a, pupilID) {
			done = min(done, standing.Since(a.CountsFrom(r.At.Location())))
			assigned = true
		}
	}
	return done, assigned
}

// WriteCSV writes a sheet that Excel reads as UTF-8, and in which it runs nothing.
func WriteCSV(w io.Writer, sheet [][]any) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return writeCSVRows(w, sheet)
}

func writeCSVRows(w io.Writer, sheet [][]any) error {
	records := make([][]string, len(sheet))
	for i, line := range sheet {
		for _, value := range line {
			records[i] = append(records[i], formulaStart.ReplaceAllString(locale.WithoutDirectionMarks(fmt.Sprint(value)), "$1'$2"))
		}
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(records)
}

// In many countries Excel starts a new cell at a semicolon too.
var formulaStart = regexp.MustCompile(`(^|;[ "]*)([=+@-])`)

// WriteRecord writes, as JSON, all that is stored about a class and some of its pupils, except what would sign
// them in. It holds one pupil's work at a time. It stops at the first error, and what it wrote is then not valid JSON.
func (s *School) WriteRecord(ctx context.Context, w io.Writer, class db.Class, pupils []db.Pupil) error {
	assigned, err := s.assignmentsOf(ctx, class.ID, pupils)
	if err != nil {
		return err
	}
	// Times are Unix seconds, but an assignment's days are the school's.
	err = writeJSON(w, `{"format": 1, "time_zone": `, s.DB.SchoolSettings().TimeZone)
	if err != nil {
		return err
	}
	err = writeJSON(w, `, "class": `, map[string]any{"name": class.Name, "archived": class.Archived, "assignments": list(assigned)})
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, `, "pupils": [`)
	if err != nil {
		return err
	}
	separator := ""
	for _, p := range pupils {
		record, err := s.pupilRecord(ctx, p)
		if err != nil {
			return err
		}
		err = writeJSON(w, separator, record)
		if err != nil {
			return err
		}
		separator = ","
	}
	_, err = io.WriteString(w, "]}\n")
	return err
}

// assignmentsOf lists a class's assignments, less those for a pupil who is not among some pupils.
func (s *School) assignmentsOf(ctx context.Context, classID int64, pupils []db.Pupil) ([]db.Assignment, error) {
	assigned, err := s.DB.ClassAssignments(ctx, classID)
	return slices.DeleteFunc(assigned, func(a db.Assignment) bool {
		_, included := PupilIn(pupils, a.PupilID)
		return a.PupilID != 0 && !included
	}), err
}

func (s *School) pupilRecord(ctx context.Context, p db.Pupil) (map[string]any, error) {
	attempts, noAttempts := s.DB.Attempts(ctx, p.ID, -1)
	runs, noRuns := s.DB.StepRuns(ctx, p.ID)
	games, noGames := s.DB.Games(ctx, p.ID, -1, 0)
	puzzles, noPuzzles := s.DB.PuzzleResults(ctx, p.ID)
	badges, noBadges := s.DB.Badges(ctx, p.ID)
	best, noBest := s.DB.BestChallenge(ctx, p.ID)
	aliases, noAliases := s.DB.Aliases(ctx, p.ID)
	keptStars, noKeptStars := s.DB.KeptStars(ctx, p.ID)
	groups, noGroups := s.DB.GroupsOf(ctx, p.ID)
	record := map[string]any{"id": p.ID, "name": p.Name, "school_id": p.SchoolID, "avatar": p.Avatar,
		"removed": p.Removed, "groups": list(groups), "aliases": list(aliases), "attempts": list(attempts), "steps": list(runs), "games": list(games),
		"puzzles": list(puzzles), "badges": list(badges), "best_challenge": best,
		"seed_look": p.Look.Seeds, "board_look": p.Look.Board, "kept_stars": keptStars}
	return record, errors.Join(noAttempts, noRuns, noGames, noPuzzles, noBadges, noBest, noAliases, noGroups, noKeptStars)
}

func writeJSON(w io.Writer, before string, value any) error {
	_, err := io.WriteString(w, before)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(value)
}

// list makes an empty slice [] in JSON, and not null.
func list[T any](values []T) []T { return append([]T{}, values...) }
