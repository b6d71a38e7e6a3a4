package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"mancala/internal/enginetest"
)

// mustReadOrRefuse allows only a named refusal, or pupils who are fit to be stored.
func mustReadOrRefuse(t *testing.T, data []byte) {
	table, err := Read(bytes.NewReader(data))
	var reading Reading
	if err == nil {
		reading, err = table.Pupils(table.Guess())
	}
	if err != nil && !errors.As(err, new(Problem)) {
		t.Fatalf("an unnamed error: %v", err)
	}
	for _, p := range reading.Pupils {
		for _, text := range []string{p.Name, p.ID} {
			if p.Name == "" || text != Tidy(text) || utf8.RuneCountInString(text) > LongestName ||
				strings.ContainsRune(text, utf8.RuneError) || strings.ContainsFunc(text, unicode.IsControl) {
				t.Fatalf("it read %q", p)
			}
		}
	}
}

func FuzzClassList(f *testing.F) {
	for _, pattern := range []string{"*.csv", "*.txt"} {
		names, err := fs.Glob(os.DirFS("testdata"), pattern)
		enginetest.Must(f, err)
		for _, name := range names {
			data, err := os.ReadFile("testdata/" + name)
			enginetest.Must(f, err)
			f.Add(data)
		}
	}
	f.Fuzz(mustReadOrRefuse)
}

// FuzzSheet changes a sheet inside a sound workbook, since random bytes never get past a zip's checksums.
func FuzzSheet(f *testing.F) {
	const sheet = "xl/worksheets/sheet1.xml"
	book, err := zip.OpenReader("testdata/workbook.xlsx")
	enginetest.Must(f, err)
	f.Cleanup(func() { _ = book.Close() })
	f.Add([]byte(`<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>Name</t></is></c><c r="B1" t="s"><v>0</v></c></row>` +
		`<row r="2"><c r="A2" t="str"><v>Ana</v></c><c r="B2" s="0"><v>12.5</v></c></row></sheetData></worksheet>`))
	f.Fuzz(func(t *testing.T, xml []byte) {
		var changed bytes.Buffer
		archive := zip.NewWriter(&changed)
		for _, file := range book.File {
			if file.Name != sheet {
				enginetest.Must(t, archive.Copy(file))
			}
		}
		part, err := archive.CreateHeader(&zip.FileHeader{Name: sheet})
		enginetest.Must(t, err)
		_, err = part.Write(xml)
		enginetest.Must(t, errors.Join(err, archive.Close()))
		mustReadOrRefuse(t, changed.Bytes())
	})
}
