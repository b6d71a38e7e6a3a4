package classroom

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
	"mancala/internal/roster"
)

// simulatedSchool lists classes of 30. Each year a sixth of the pupils leave, as many join, and the rest change class.
func simulatedSchool(pupils, year int) string {
	first := strings.Fields("Ana Bo Cyrus Dee Eli Fátima Gus Hana Ivo José Kit Lena Mei Nia Omar Pia Ravi Sam Tomás Wren Zuri")
	var list strings.Builder
	list.WriteString("Student ID,First name,Last name,Class,Teacher email\n")
	for place := range pupils {
		n, class := place+year*pupils/6, place/30
		last := fmt.Sprintf("%c%c%cson", 'A'+n%26, 'a'+n/26%26, 'a'+n/676)
		fmt.Fprintf(&list, "S%d,%s,%s,Room %d,t%d@school.test\n", n, first[n%len(first)], last, class, class)
	}
	return list.String()
}

// importAsAdmin reads, previews and confirms a list, and returns the plan.
func importAsAdmin(t testing.TB, s *School, list, newYear string) *SchoolPlan {
	read, err := roster.ReadSchool(strings.NewReader(list), s.DB.Today())
	enginetest.Must(t, err)
	in := SchoolImport{List: read, NewYear: newYear}
	plan, err := s.PreviewSchool(t.Context(), in)
	enginetest.Must(t, err)
	plan, err = s.ConfirmSchool(t.Context(), in, plan.Fingerprint())
	enginetest.Must(t, err)
	return plan
}

func TestAPupilStaysInWhicheverOfTheirClassesTheyAreIn(t *testing.T) {
	s := &School{DB: dbtest.Open(t)}
	importAsAdmin(t, s, "Name,ID,Class\nAna,S1,2B\nBo,S2,Choir\nAna,S1,Choir", "")
	if plan := importAsAdmin(t, s, "Name,ID,Class\nBo,S2,Choir\nAna,S1,Choir\nAna,S1,2B", ""); !plan.ChangesNothing() {
		t.Errorf("another order of rows changed %+v", plan.change)
	}
}

func TestASchoolsListDoesNotPartTwoRecordsThatWereMerged(t *testing.T) {
	s := &School{DB: dbtest.Open(t)}
	const list = "Name,ID,Class\nRobert Lund,S1,2B\nBob Lund,S2,2B"
	importAsAdmin(t, s, list, "")
	pupils, err := s.DB.Pupils(t.Context(), 1)
	enginetest.Must(t, err)
	enginetest.Must(t, s.Merge(t.Context(), pupils[0], pupils[1].ID))
	if plan := importAsAdmin(t, s, list, ""); !plan.ChangesNothing() || plan.count(rowRepeats) != 1 {
		t.Errorf("it changed %+v", plan.change)
	}
}

// whileAnswering stores one answer after another until work is done, and returns the longest that any waited.
func whileAnswering(b *testing.B, store *db.DB, learnerID int64, step string, work func()) (longest time.Duration) {
	done, result := make(chan struct{}), make(chan time.Duration)
	go func() {
		var longest time.Duration
		for rev := int64(1); ; rev++ {
			began := time.Now()
			if err := store.SaveStepRun(b.Context(), db.StepRun{LearnerID: learnerID, Lesson: "board", Step: step, Rev: rev}, &db.Attempt{}); err != nil {
				b.Error(err)
			}
			longest = max(longest, time.Since(began))
			select {
			case <-done:
				result <- longest
				return
			case <-time.After(5 * time.Millisecond):
			}
		}
	}()
	work()
	close(done)
	return <-result
}

// BenchmarkSchoolImport times the reading, the preview and the saving together, for 300 pupils and for 3,000 in turn.
func BenchmarkSchoolImport(b *testing.B) {
	stages := []struct {
		name, newYear string
		year          int
	}{{"first", "", 0}, {"unchanged", "", 0}, {"new-year", "next", 1}}
	took := map[string][]float64{}
	var waits []float64
	for b.Loop() {
		for _, pupils := range []int{300, 3000} {
			s := &School{DB: dbtest.Open(b)}
			guest, _, err := s.DB.CreateProfile(b.Context(), "", db.Learner{})
			enginetest.Must(b, err)
			var longest time.Duration
			for _, stage := range stages {
				list, key := simulatedSchool(pupils, stage.year), fmt.Sprint(stage.name, pupils)
				longest = max(longest, whileAnswering(b, s.DB, guest.ID, stage.name, func() {
					began := time.Now()
					plan := importAsAdmin(b, s, list, stage.newYear)
					took[key] = append(took[key], time.Since(began).Seconds())
					if placed := plan.count(rowAdded) + plan.count(rowMoves) + plan.count(rowStays); placed != pupils {
						b.Errorf("%d of %d pupils were placed", placed, pupils)
					}
				}))
			}
			if pupils == 3000 {
				waits = append(waits, longest.Seconds())
			}
		}
	}
	median := func(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
	for _, stage := range stages {
		small, large := median(took[stage.name+"300"]), median(took[stage.name+"3000"])
		b.ReportMetric(large/small, stage.name+"-ratio")
		b.ReportMetric(1000*large, stage.name+"-3000-ms")
	}
	b.ReportMetric(1000*median(waits), "longest-wait-ms")
}
