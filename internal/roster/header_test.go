package roster

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"mancala/internal/enginetest"
)

func TestAHeaderIsJudgedByItsWholeRowAndWhatIsUnderIt(t *testing.T) {
	const both, withIDs = "Tilda Brask / Omar Voss", "Tilda Brask#7 / Omar Voss#8"
	for _, c := range []struct{ list, want, doubt string }{
		{"Given\nNeema", "Given / Neema", ""},
		{"Given,Mwangi\nNeema,Otieno", "Given Mwangi / Neema Otieno", "order"},
		{"Ana\nBo\nCy\nStudent\nMei", "Ana / Bo / Cy / Student / Mei", ""},
		{"Jina\nNeema\nZuri", "Neema / Zuri", "header"},
		{"The Owls\nName\nTilda Brask\nOmar Voss", both, "header"},
		{"Tilda,Brask,Student\nGrace,Wanjiru,Teacher\nOmar,Voss,Student", both, "order"},
		{"Tilda Brask,Student\nOmar Voss,Student", both, ""},
		{"Vorname;Nachname;Klasse\nTilda;Brask;3B\nOmar;Voss;3B", both, "header columns"},
		{"Kid,Email\nTilda Brask,t@school.test\nOmar Voss,o@school.test", both, "header columns"},
		{"Called,Surname,Class\nTilda,Brask,3B\nOmar,Voss,3B", both, "columns"},
		{"Forename,Clan,Class\nTilda,Brask,3B\nOmar,Voss,3B", "Tilda / Omar", "last-names"},
		{"Parent First Name,Student's Legal First Name*,Student's Legal Last Name*,Local Student ID\nGrace,Tilda,Brask,7\nJo,Omar,Voss,8", withIDs, ""},
		{"ID,Parent,,Student,\n,First,Last,First,Last\n7,Grace,W,Tilda,Brask\n8,Jo,V,Omar,Voss", withIDs, ""},
		{"Adm No,Name,\n,First,Last\n7,Tilda,Brask\nAdm No,Name,\n,First,Last\n8,Omar,Voss", withIDs, ""},
		{"Name,Enrolment Status\nTilda Brask,Current\nIvo Marsh,Left\nOmar Voss,", both, ""},
		{"Name,Active\nTilda Brask,Y\nIvo Marsh,N\nOmar Voss,Y", both, ""},
		{"Nombre,Fecha de baja\nTilda Brask,\nIvo Marsh,3/10/2026\nOmar Voss,", both, ""},
		{"Name,Status\nTilda Brask,Active\nOmar Voss,X2", both, "status"},
		{"Name,ID\nTilda Brask,2.027E+11\nOmar Voss,2.028E+11", both, "rounded-ids"},
		{"First name,Last name\nTilda,\nOmar,", "Tilda / Omar", "half-names"},
		{"3B\n4A", "3B / 4A", "columns"},
		{"Pupil 1\nPupil 2\nPupil 10", "Pupil 1 / Pupil 2 / Pupil 10", ""},
	} {
		got, err := read(c.list)
		doubt := strings.ReplaceAll(strings.Join(got.Doubts, " "), "roster.doubt-", "")
		if err != nil || got.String() != c.want || doubt != c.doubt {
			t.Errorf("%q:\n got %v (%s), %v\nwant %s (%s)", c.list, got, doubt, err, c.want, c.doubt)
		}
	}
}

func TestASecretIsDroppedUnderAHeaderOfTwoRowsOrAChosenOne(t *testing.T) {
	twoRows, err := Read(strings.NewReader("Name,,Date of birth,\nFirst,Last,Month,Year\nTilda,Brask,May,2020"))
	enginetest.Must(t, err)
	unknown, err := Read(strings.NewReader("Kid,Password\nTilda,2020\nOmar,secret"))
	enginetest.Must(t, err)
	for _, table := range []*Table{twoRows, unknown.WithHeader(1)} {
		if strings.Contains(fmt.Sprint(*table), "2020") {
			t.Errorf("the table holds %v", *table)
		}
	}
}

func TestAWorkbooksIDsKeepEveryDigitWhateverTheirStyle(t *testing.T) {
	book, zeros := excelize.NewFile(), "00000"
	enginetest.Must(t, book.SetSheetRow("Sheet1", "A1", &[]any{"ID", "Name"}))
	for i, cell := range []struct {
		id    int
		style excelize.Style
	}{
		{202700000001, excelize.Style{Font: &excelize.Font{Bold: true}}},
		{202700000002, excelize.Style{NumFmt: 11}},
		{1001, excelize.Style{NumFmt: 3}},
		{417, excelize.Style{CustomNumFmt: &zeros}},
	} {
		at := fmt.Sprint("A", i+2)
		style, err := book.NewStyle(&cell.style)
		enginetest.Must(t, errors.Join(err, book.SetSheetRow("Sheet1", at, &[]any{cell.id, "Mei"}), book.SetCellStyle("Sheet1", at, at, style)))
	}
	file, err := book.WriteToBuffer()
	enginetest.Must(t, err)
	got, err := read(file.String())
	if err != nil || got.String() != "Mei#202700000001 / Mei#202700000002 / Mei#1001 / Mei#00417" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAWebPageSavedAsAWorkbookIsRefused(t *testing.T) {
	for _, page := range []string{"<table>\n<tr><td>Ana</td></tr>", "MIME-Version: 1.0\n<HTML>Jos\xe9", `<?xml version="1.0"?><Workbook>`} {
		if _, err := read(page); !errors.Is(err, ErrWebPage) {
			t.Errorf("%q: got %v", page, err)
		}
	}
}
