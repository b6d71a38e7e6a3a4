package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

func read(data string) (Reading, error) {
	table, err := Read(strings.NewReader(data))
	if err != nil {
		return Reading{}, err
	}
	return table.Pupils(table.Guess())
}

func (r Reading) String() string {
	var pupils []string
	for _, p := range r.Pupils {
		pupils = append(pupils, strings.TrimSuffix(p.Name+"#"+p.ID, "#"))
	}
	return strings.Join(pupils, " / ")
}

func TestSampleFilesReadAsExpected(t *testing.T) {
	for name, want := range enginetest.Cases[map[string][]Pupil](t, "testdata/expected.json")[0] {
		data, err := os.ReadFile("testdata/" + name)
		enginetest.Must(t, err)
		if got, err := read(string(data)); err != nil || !slices.Equal(got.Pupils, want) || len(got.Doubts) > 0 {
			t.Errorf("%s: got %v (%s), %v", name, got, got.Doubts, err)
		}
	}
}

func TestListsAsPeopleSaveAndTypeThem(t *testing.T) {
	const both, withIDs = "Amara Okafor / José Núñez", "Amara Okafor#7 / José Núñez#8"
	for list, want := range map[string]string{
		"• Amara Okafor\r- José Núñez":                                              both,
		"1)\tAmara Okafor\n2)\tJose\u0301\u00a0Núñez\u200b":                         both,
		"Class 2B\nNames:\n\n1 Amara Okafor\n2 José Núñez\nTotal: 2":                both,
		"Okafor, Amara\nNúñez, José":                                                both,
		"\"Okafor, Amara\"\n\"Núñez, José\"":                                        both,
		"Name\nOkafor, Amara\nNúñez, José":                                          both,
		"Amara Okafor,\nJosé Núñez,":                                                both,
		"Amara Okafor <a@school.test>\nJosé Núñez <j@school.test>":                  both,
		"Amara Okafor,F,hunter2\nJosé Núñez,M,hunter3":                              both,
		"sep=;\nSURNAME;first_name\nOkafor;Amara\nSURNAME;first_name\nNúñez;José":   both,
		"| Name | Age |\n|---|---|\n| Amara Okafor | 6 |\n| José Núñez | 6 |":       both,
		"Name,Last name\nAmara Okafor,Okafor\nJosé Núñez,Núñez":                     both,
		"Students\nNotes,Name\n\"two\nlines\",Amara Okafor\n,José Núñez":            both,
		"Shule ya Msingi\nJina la Ukoo\tJina la Kwanza\nOkafor\tAmara\nNúñez\tJosé": both,
		"Jina\nAmara Okafor\nJosé Núñez":                                            both,
		"Namba ya usajili,Jina kamili\n7,Amara Okafor\n8,José Núñez":                withIDs,
		"Matrícula;Apellidos y nombre\n=\"7\";Okafor, Amara\n8;Núñez, José":         withIDs,
		"id,name\n7.0,Amara Okafor\n8,José Núñez\n7,Amara Okafor":                   withIDs,
		"Apellido paterno,Apellido materno,Nombre(s)\nNúñez,Ríos,José Luis":         "José Luis Núñez Ríos",
		"Amara, José, Mei":                            "Amara / José / Mei",
		"Amara\nJina\nMei":                            "Amara / Jina / Mei",
		"\"Bo\" Diallo\nMartin King, Jr.\n\"Mei\nKit": `"Bo" Diallo / Martin King, Jr. / "Mei / Kit`,
		"Name\n'=1+1\n'Ana Fifita":                    "=1+1 / 'Ana Fifita",
		"SIS ID,School SIS ID,First Name,Last Name,Password,Status\n7,1,Amara,Okafor,x,Active\n8,1,José,Núñez,x,Active\n9,1,Old,Boy,x,Inactive": withIDs,
		"School_id,Student_id,Student_number,Last_name,Middle_name,First_name,DOB\n1,7,70,Okafor,,Amara,1/2/20\n1,8,80,Núñez,L,José,1/2/20":     withIDs,
		"Username (USERNAME),Full name (FULL_NAME),User type (USER_TYPE),Identifier (IDENTIFIER)\n" +
			"g,Grace W,CLASS_COACH,1\na,Amara Okafor,LEARNER,7\nj,José Núñez,LEARNER,8": withIDs,
	} {
		if got, err := read(list); err != nil || got.String() != want {
			t.Errorf("%q:\n got %v, %v\nwant %s", list, got, err, want)
		}
	}
}

func TestAGuessIsNamedAndSkippedRowsSayWhy(t *testing.T) {
	for list, want := range map[string]string{
		"Amara,Okafor\nJosé,Núñez":                  "roster.doubt-order",
		"Email,Grade\na@school.test,2":              "roster.doubt-names",
		"Apellidos y nombre\nNúñez José":            "roster.doubt-last-first",
		"Name,ID\nAmara,1\nJosé,1\nMei,2":           "roster.doubt-ids",
		"Our class\nName\nAmara":                    "roster.skip-title",
		"Name,Role\nGrace,Teacher":                  "roster.skip-adult",
		"Name,Status\nAmara,tobedeleted":            "roster.skip-gone",
		"Name,Age\n,6\nAmara,6":                     "roster.skip-no-name",
		"Name\nAmara\nName":                         "roster.skip-header",
		"Name\nClass average":                       "roster.skip-not-pupil",
		"Name,ID\nAmara,1\nMei,2\nAmara,1":          "roster.skip-repeat",
		strings.Repeat("a", LongestName+1) + "\nBo": "roster.skip-long",
	} {
		reading, err := read(list)
		got := strings.Join(reading.Doubts, " ")
		if got == "" && len(reading.Skipped) == 1 {
			got = reading.Skipped[0].Reason
		}
		if err != nil || got != want || strings.Contains(locale.For().T(got), locale.Missing) {
			t.Errorf("%q: got %q, %v; want %s", list, got, err, want)
		}
	}
}

func TestPasswordsAndBirthDatesCannotBeChosen(t *testing.T) {
	table, err := Read(strings.NewReader("Name,Contraseña,Date of birth,Room\nAmara,hunter2,2020-01-02,4"))
	enginetest.Must(t, err)
	if held := fmt.Sprint(*table); strings.Contains(held, "hunter2") || strings.Contains(held, "2020") || len(table.Choices()) != 2 {
		t.Errorf("the table holds %s", held)
	}
}

func TestAWorkbookIsReadFromItsSheetOfNames(t *testing.T) {
	book := excelize.NewFile()
	_, err := book.NewSheet("2B")
	enginetest.Must(t, errors.Join(err, book.SetCellStr("Sheet1", "A1", "Read me first"),
		book.SetSheetRow("2B", "B3", &[]any{"Student ID", "Name"}), book.SetSheetRow("2B", "B5", &[]any{1234567890123, "Mei Lin"})))
	file, err := book.WriteToBuffer()
	enginetest.Must(t, err)
	if got, err := read(file.String()); err != nil || got.String() != "Mei Lin#1234567890123" {
		t.Errorf("got %v, %v", got, err)
	}
}

func zipOf(t *testing.T, size int) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/big.xml", UncompressedSize64: uint64(size)})
	enginetest.Must(t, err)
	_, err = part.Write([]byte("x"))
	enginetest.Must(t, errors.Join(err, archive.Close()))
	return file.String()
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	for list, want := range map[string]Problem{
		"Name\n" + strings.Repeat("Ann\n", 300) + "Jos\xe9": ErrUnreadable,
		"\xef\xbb\xbfJos\xe9":                               ErrUnreadable,
		"A\x00n\x00n\x00":                                   ErrUnreadable,
		"PK\x03\x04 broken":                                 ErrUnreadable,
		zipOf(t, 1):                                         ErrUnreadable,
		zipOf(t, mostUnpacked+1):                            ErrTooLarge,
		strings.Repeat("a", MostBytes+1):                    ErrTooLarge,
		strings.Repeat("Ann\n", MostPupils+1):               ErrTooMany,
		strings.Repeat("1\n", mostRows+1):                   ErrTooMany,
		" \n,,\n":                                           ErrEmpty,
		"First name,Last name":                              ErrEmpty,
	} {
		if got, err := read(list); !errors.Is(err, want) || strings.Contains(locale.For().T(string(want)), locale.Missing) {
			t.Errorf("%.30q: got %v, %v; want %v", list, got, err, want)
		}
	}
	if full, err := read(strings.Repeat("Ann\n", MostPupils)); err != nil || len(full.Pupils) != MostPupils {
		t.Errorf("a full class gave %d pupils, %v", len(full.Pupils), err)
	}
}
