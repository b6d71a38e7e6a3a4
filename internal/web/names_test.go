package web

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/xuri/excelize/v2"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
)

// storeNames puts pupils in the first class as they are, as an earlier release may have.
func (s *site) storeNames(t *testing.T, names ...string) {
	enginetest.Must(t, s.DB.ChangePupils(t.Context(), 1, func([]db.Pupil) (class []db.Pupil, _ error) {
		for i, name := range names {
			class = append(class, db.Pupil{Learner: db.Learner{Name: name, Avatar: classroom.Avatar(i)}, Namesake: 1, Card: fmt.Sprint("CARD", i)})
		}
		return class, nil
	}))
}

func TestPagesListNamesInTheOrderOfTheirLanguage(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "سلمى", "Muñoz", "Munro")
	for language, want := range map[string]string{"en": "Muñoz Munro سلمى", "es": "Munro Muñoz سلمى", "ar": "سلمى Muñoz Munro"} {
		for path, reader := range map[string]*browser{class.path + "/pupils": class.browser, class.path + "/skills": class.browser, "/join/" + class.code(): s.browser()} {
			names := reader.get(path + "?lang=" + language).Find("tbody .person, .face").Map(func(_ int, name *goquery.Selection) string {
				return strings.Trim(name.Text(), " \u2068\u2069")
			})
			if got := strings.Join(names, " "); got != want {
				t.Errorf("%s in %s lists %s", path, language, got)
			}
		}
	}
}

func TestAnExportHoldsEachNameExactlyAndAddsNobodyInAnyLanguage(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B")
	s.storeNames(t, "DUPONT E\u0301lodie", "ROUX Léo", "BA Awa", "LE GALL Yann", "MARTIN Zoé", "N'DIAYE Ali", "حداد، عمر")
	class.paste("الاسم,رقم الطالب", "سَلْمَى العلي,١٠٠٧", "سَلْمَى العلي,١٠٠٨", "علی\u200cرضا,").click(".sticky")
	var names []string
	for _, p := range class.pupils() {
		names = append(names, classroom.FullName(p))
	}
	slices.Sort(names)

	for _, language := range []string{"en", "es", "sw", "fr", "ar"} {
		for _, format := range []string{"csv", "xlsx"} {
			file := []byte(class.fetch(http.MethodGet, class.path+"/export."+format+"?lang="+language, nil).body)
			var got []string
			for _, row := range rowsOf(t, file, format, language == "ar")[1:] {
				got = append(got, row[0])
			}
			if slices.Sort(got); !slices.Equal(got, names) {
				t.Errorf("the %s in %s has %+q", format, language, got)
			}
			class.get("/?lang=en")
			class.upload(string(file)).want(http.StatusOK, "New: 0", "Already here: 10").lacks("Is this", "To check")
		}
	}
}

// rowsOf reads an export, and checks the directions in a workbook.
func rowsOf(t *testing.T, file []byte, format string, fromTheRight bool) [][]string {
	if format == "csv" {
		rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(file, []byte("\ufeff")))).ReadAll()
		enginetest.Must(t, err)
		return rows
	}
	book, err := excelize.OpenReader(bytes.NewReader(file))
	enginetest.Must(t, err)
	sheet := book.GetSheetName(0)
	view, err := book.GetSheetView(sheet, 0)
	enginetest.Must(t, err)
	if *view.RightToLeft != fromTheRight {
		t.Errorf("the sheet runs from the right: %t", *view.RightToLeft)
	}
	// The last name is in the script that is not the reader's.
	id, err := book.GetCellStyle(sheet, "A11")
	enginetest.Must(t, err)
	style, err := book.GetStyle(id)
	enginetest.Must(t, err)
	if want := map[bool]uint64{true: 1, false: 2}[fromTheRight]; style.Alignment == nil || style.Alignment.ReadingOrder != want {
		t.Errorf("the last name is set as %+v", style.Alignment)
	}
	rows, err := book.GetRows(sheet)
	enginetest.Must(t, err)
	return rows
}

func TestPupilsWhoseInitialsHaveBecomeAlikeAreNumbered(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B")
	s.storeNames(t, "أحمد العلي", "أحمد عمر", "أحمد الحسن")
	for range 2 {
		enginetest.Must(t, s.school().NumberNamesakes(t.Context()))
		var names []string
		for _, p := range class.pupils() {
			names = append(names, classroom.ShortName(p))
		}
		if want := []string{"أحمد ع.", "أحمد ع. (2)", "أحمد ح."}; !slices.Equal(names, want) {
			t.Errorf("got %q", names)
		}
	}
}
