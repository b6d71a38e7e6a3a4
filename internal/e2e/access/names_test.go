//go:build long

package access_test

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/views"
)

//go:embed testdata/names.js
var faultsOfNames string

// latinNames matches the names that the tour types, and no part of a link's random token.
const latinNames = `ms lee|\b2B\b|Friday|Maximiliana( O(\.|kafor-Nyambura))?|Bo L(\.|in)|\bAna\b|Ζωή`

// mustKeepNamesApart fails on a name that is not isolated, or that is drawn on the wrong side of its neighbours.
func mustKeepNamesApart(b *browsertest.Tab, page, names string) {
	for _, fault := range browsertest.Eval[[]string](b, faultsOfNames+"(%s)", names) {
		b.T.Errorf("%s: %s", page, fault)
	}
}

// The tour in Arabic makes the same check of Latin names, on every page.
func TestArabicNamesReorderNothingOnEnglishPages(t *testing.T) {
	const names = `سلمى (العلي|ع\.)( \(2\))?|عمر (حداد|ح\.)|الصف 2|النخيل`
	s := browsertest.NewSite(t)
	teacher, code, pupils := s.FirstClass("الاسم،رقم الطالب\nسلمى العلي،17\nسلمى العلي،18\nعمر حداد،19")
	enginetest.Must(t, s.DB.ChangeClass(t.Context(), 1, func(c *db.Class) { c.Name = "الصف 2" }))
	groups, err := s.DB.CreateGroups(t.Context(), 1, db.Group{Name: "النخيل", Members: []int64{pupils[0].ID, pupils[1].ID}})
	enginetest.Must(t, err)
	enginetest.Must(t, s.DB.AddAssignments(t.Context(), 1, []db.Assignment{{Task: "sowing", GroupID: groups[0], Start: "2020-09-01", Due: "2020-09-30"}}))

	class, pupil := views.ClassURL(1), views.PupilURL(pupils[1].ID)
	look := func(b *browsertest.Tab, paths ...string) {
		for _, path := range paths {
			b.Open(path)
			mustKeepNamesApart(b, path, names)
		}
	}
	for page := range strings.FieldsSeq("? /pupils /cards /notes /code /groups /assignments /assignments/new /certificates /home-reports /room /settings") {
		look(teacher, class+page)
	}
	look(teacher, "/teach?classes", pupil, pupil+"/certificate", fmt.Sprint(pupil, "/merge"))
	look(s.Pupil(pupils[1], browsertest.Phone), "/", "/learn/sowing", "/play/classmates", "/join/"+code)

	// Without its marks, the list of those who have no certificate yet must fail both halves of the check.
	teacher.Open(class + "/certificates")
	_, err = chromedp.Run(teacher.Ctx, chromedp.Evaluate[bool](`(document.body.innerHTML = document.body.innerHTML.replace(/[\u2068\u2069]/g, ""), true)`))
	enginetest.Must(t, err)
	faults := strings.Join(browsertest.Eval[[]string](teacher, faultsOfNames+"(%s)", names), "\n")
	if !strings.Contains(faults, "a bare name") || !strings.Contains(faults, "reorders") {
		t.Errorf("with no isolation, the check found only %q", faults)
	}
}
