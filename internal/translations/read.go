package translations

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"
)

const (
	mostBytes    = 10 << 20
	mostUnpacked = 100 << 20
)

var (
	errNotASheet = errors.New("not a spreadsheet")
	errNoHeader  = errors.New(`no row has the headings "key", "English" and "translation (TAG)", as a newly written file does`)
)

// sheet is one file's rows, gathered by key.
type sheet struct {
	language string
	entries  []*entry
}

// readSheet reads hidden rows too: a filter is how a teacher finds a sentence.
func readSheet(path string) (sheet, error) {
	var read func([]byte) ([][]string, error)
	switch strings.ToLower(filepath.Ext(path)) {
	case ".xlsx":
		read = readWorkbook
	case ".csv", ".tsv", ".txt":
		read = readText
	case ".xls", ".ods", ".numbers":
		return sheet{}, errors.New("save it as xlsx, or as CSV UTF-8")
	default:
		return sheet{}, errNotASheet
	}
	info, err := os.Stat(path)
	if err != nil {
		return sheet{}, err
	}
	if info.Size() > mostBytes {
		return sheet{}, fmt.Errorf("it is larger than %d MB", mostBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return sheet{}, err
	}
	table, err := read(data)
	if err != nil {
		return sheet{}, err
	}
	return gather(filepath.Base(path), table)
}

func readWorkbook(data []byte) (_ [][]string, err error) {
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: mostUnpacked})
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as a workbook: %w", err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	for _, name := range book.GetSheetList() {
		table, err := book.GetRows(name)
		if err != nil || slices.ContainsFunc(table, isHeader) {
			return table, err
		}
	}
	return nil, errNoHeader
}

// formulaGuard is the apostrophe that classroom.WriteCSV puts before what Excel would run.
var formulaGuard = regexp.MustCompile(`(^|;[ "]*)'([=+@-])`)

func readText(data []byte) ([][]string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil || bytes.ContainsRune(data, utf8.RuneError) {
		return nil, errors.New("its letters cannot be read; save it as xlsx, or as CSV UTF-8")
	}
	for _, separator := range ",;\t" {
		table, err := split(data, separator)
		if slices.ContainsFunc(table, isHeader) {
			return table, err
		}
	}
	return nil, errNoHeader
}

// split numbers its rows as a spreadsheet does: an empty line is a row, and a cell of several lines is in one.
func split(data []byte, separator rune) (table [][]string, _ error) {
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	nextLine := 1
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return table, nil
		}
		if err != nil {
			return table, fmt.Errorf("a quotation mark is out of place: %w", err)
		}
		line, _ := reader.FieldPos(0)
		table = append(table, make([][]string, line-nextLine)...)
		nextLine = line + 1
		for i, cell := range cells {
			nextLine += strings.Count(cell, "\n")
			cells[i] = formulaGuard.ReplaceAllString(cell, "$1$2")
		}
		table = append(table, cells)
	}
}

var translationHeading = regexp.MustCompile(`^translation ?\((.*)\)$`)

// columns finds a header's columns by their headings in lower case, and the language that it names.
func columns(header []string) (byHeading map[string]int, tag string) {
	byHeading = map[string]int{}
	for i, cell := range header {
		heading := strings.ToLower(tidy(cell))
		if found := translationHeading.FindStringSubmatch(heading); found != nil {
			heading, tag = "translation", found[1]
		}
		byHeading[heading] = i
	}
	return byHeading, tag
}

func isHeader(cells []string) bool {
	byHeading, tag := columns(cells)
	_, hasKey := byHeading["key"]
	_, hasEnglish := byHeading["english"]
	return hasKey && hasEnglish && tag != ""
}

// ParseLanguage reads a language's tag, in any letter case.
func ParseLanguage(tag string) (string, error) {
	parsed, err := language.Raw.Parse(strings.TrimSpace(tag))
	if err != nil || parsed.IsRoot() || len(parsed.Extensions()) > 0 {
		return "", fmt.Errorf("%.40q is not a language's tag, such as fr, zu or pt-BR", tag)
	}
	return parsed.String(), nil
}

func gather(file string, table [][]string) (sheet, error) {
	header := slices.IndexFunc(table, isHeader)
	byHeading, tag := columns(table[header])
	tag, err := ParseLanguage(tag)
	if err != nil {
		return sheet{}, fmt.Errorf("row %d: %w", header+1, err)
	}
	s := sheet{language: tag}
	byKey := map[string]*entry{}
	for i := header + 1; i < len(table); i++ {
		cell := func(heading string) string {
			column, found := byHeading[heading]
			if !found || column >= len(table[i]) {
				return ""
			}
			return tidy(table[i][column])
		}
		key := cell("key")
		r := row{i + 1, strings.ToLower(cell("form")), cell("english"), withPlainPlaceholders(cell("translation")), strings.ToLower(cell("fingerprint"))}
		if key == "" && r.translation != "" {
			return sheet{}, fmt.Errorf("row %d has a translation but no key", r.number)
		}
		if key == "" {
			continue
		}
		e := byKey[key]
		if e == nil {
			e = &entry{file: file, key: key}
			byKey[key] = e
			s.entries = append(s.entries, e)
		} else if twin := e.rowOf(r.pluralForm()); twin.pluralForm() == r.pluralForm() {
			return sheet{}, fmt.Errorf("row %d (%s) repeats row %d", r.number, key, twin.number)
		}
		e.rows = append(e.rows, r)
	}
	return s, nil
}
