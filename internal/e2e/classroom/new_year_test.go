//go:build long

package classroom_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/internal/paths"
	"mancala/views"
)

// nextYearsBundle writes a OneRoster zip in which Ana goes up to 3B, Bo has left and Cy is new.
func nextYearsBundle(t *testing.T) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range map[string]string{
		"users.csv": "sourcedId,status,role,givenName,familyName,email\nS1,,student,Ana,Ruiz,\nS2,tobedeleted,student,Bo,Li,\n" +
			"S3,,student,Cy,Diaz,\nT1,,teacher,Grace,Lee,lee@school.test\nT2,,teacher,Sam,Oti,oti@school.test\n",
		"classes.csv":     "sourcedId,title,classType\nC2,2B,homeroom\nC3,3B,homeroom\n",
		"enrollments.csv": "classSourcedId,userSourcedId,role\nC3,S1,student\nC2,S3,student\nC2,T1,teacher\nC3,T2,teacher\n",
	} {
		file, err := archive.Create("export/" + name)
		enginetest.Must(t, err)
		_, err = file.Write([]byte(text))
		enginetest.Must(t, err)
	}
	path := filepath.Join(t.TempDir(), "oneroster.zip")
	enginetest.Must(t, errors.Join(archive.Close(), os.WriteFile(path, packed.Bytes(), 0o600)))
	return path
}

func TestSchoolStartsANewYear(t *testing.T) {
	s := browsertest.NewSite(t)
	admin, _, pupils := s.FirstClass("Name,ID\nAna Ruiz,S1\nBo Li,S2")
	ana, bo := pupils[0], pupils[1]
	invitation, err := (&classroom.School{DB: s.DB}).Invite(t.Context())
	enginetest.Must(t, err)
	oti := s.Device(browsertest.Laptop)
	oti.Open(views.WelcomeURL(invitation))
	oti.Write("username", "oti@school.test")
	oti.Write("password", "correct horse")
	oti.Follow("main .primary")

	tablet := s.Pupil(ana, browsertest.Laptop).Still()
	tablet.Open("/learn/board")
	tablet.Tap("#cell-9")

	bundle := nextYearsBundle(t)
	preview := func() {
		admin.Open(paths.School)
		admin.Follow(`.tabs [href$="/import"]`)
		admin.Do(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{bundle}))
		admin.Click("[value=new-year]")
		admin.Write("year", "2027-28")
		admin.Follow("#school-list .primary")
	}
	preview()
	admin.See("Pupils who move: 1")
	admin.See("Bo Li · S2 (2B)")
	admin.Do(chromedp.SetValue(chromedp.CSS(`[name="teacher-lee@school.test"]`), "1"))
	admin.Follow("main .primary")
	admin.See("This year: 2027-28")
	admin.See("Pupils still in the old classes: 1")

	// Her tablet is still signed in, in the middle of the same step, and her old card works on another.
	tablet.Tap("#cell-10")
	s.Pupil(ana, browsertest.Laptop).See("Ana R.")
	attempts, err := s.DB.Attempts(t.Context(), ana.ID, -1)
	if err != nil || len(attempts) != 2 {
		t.Errorf("she has %d answers, %v", len(attempts), err)
	}
	if _, err := s.DB.CardHolder(t.Context(), bo.Card); err == nil {
		t.Error("a leaver's card still works")
	}

	// Her new teacher has her, and the admin has only their own classes, old and new.
	oti.Open(paths.Teach)
	oti.Follow(`main a[href^="/teach/classes/"]`)
	oti.See("3B")
	oti.See("Ana Ruiz")
	admin.Open(paths.Teach)
	admin.See("2B (")
	if browsertest.Eval[bool](admin, `document.querySelector("main").textContent.includes("3B")`) {
		t.Error("the admin was given another teacher's class")
	}

	preview()
	admin.See("This list changes no class and no pupil.")
	admin.Follow("main .primary")
	roll, err := s.DB.Roll(t.Context())
	if err != nil || len(roll.Classes) != 3 || len(roll.Pupils) != 3 {
		t.Errorf("after a second run the school is %+v, %v", roll, err)
	}
}
