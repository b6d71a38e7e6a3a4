//go:build long

package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/internal/roster"
)

func TestAnswersAreSavedWhileThreeThousandPupilsAreImported(t *testing.T) {
	s := newSite(t)
	head := s.teacher("head")
	ana := head.class("2B", "Name,ID", "Ana Ruiz,S0").pupils()[0]
	tablet := s.withCard(ana)
	listFor := func(year int) string {
		rows := []string{"Name,ID,Class", fmt.Sprint("Ana Ruiz,S0,Year ", year)}
		for n := 1; n < 3000; n++ {
			rows = append(rows, fmt.Sprintf("Pupil%d,S%d,Room %d", n, n, (n/30+year)%100))
		}
		return strings.Join(rows, "\n")
	}
	answered := 0
	// A wrong answer can be given again and again.
	answerDuring := func(work func() error) {
		done := make(chan error)
		go func() { done <- work() }()
		for {
			tablet.get("/learn/board").click("#cell-9").want(http.StatusOK)
			answered++
			select {
			case err := <-done:
				enginetest.Must(t, err)
				return
			default:
			}
		}
	}

	preview := head.previewSchool("2027", listFor(3)).want(http.StatusOK, "New pupils: 2999")
	answerDuring(func() error {
		if reply := preview.click(saveList); reply.status != http.StatusOK {
			return errors.New(reply.words())
		}
		return nil
	})
	// The nightly command has connections of its own.
	nightly, err := db.OpenBeside(t.Context(), s.file)
	enginetest.Must(t, err)
	list, err := roster.ReadSchool(strings.NewReader(listFor(4)), nightly.Today())
	enginetest.Must(t, err)
	answerDuring(func() error {
		_, err := (&classroom.School{DB: nightly}).ImportSchool(t.Context(), classroom.SchoolImport{List: list, NewYear: "2028"}, classroom.Allowed{})
		return errors.Join(err, nightly.Close())
	})

	attempts, err := s.DB.Attempts(t.Context(), ana.ID, -1)
	enginetest.Must(t, err)
	if pupils := s.roll().Pupils; len(attempts) != answered || len(pupils) != 3000 || pupils[0].ClassName != "Year 4" {
		t.Errorf("%d of %d answers are stored, of %d pupils, and she is in %s", len(attempts), answered, len(pupils), pupils[0].ClassName)
	}
	t.Log(answered, "answers")
}
