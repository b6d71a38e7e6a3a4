// Package roster reads class lists in the shapes that teachers have them.
package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on a class list.
const (
	MostBytes    = 5 << 20
	MostPupils   = 500
	LongestName  = 80
	mostUnpacked = 50 << 20
	// Staff, titles and repeats are rows too.
	mostRows    = 10 * MostPupils
	mostColumns = 256
)

// Problem is why a list was refused.
type Problem string

func (p Problem) Error() string { return string(p) }

// Key names the message.
func (p Problem) Key() string { return string(p) }

// The reasons that a list is refused.
const (
	ErrTooLarge   Problem = "roster.too-large"
	ErrTooMany    Problem = "roster.too-many"
	ErrUnreadable Problem = "roster.unreadable"
	ErrWebPage    Problem = "roster.web-page"
	ErrEmpty      Problem = "roster.empty"
)

// row is a line that is not blank, and its number in the file.
type row struct {
	line  int
	cells []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

type rows []row

func (all *rows) add(line int, cells []string) error {
	r := row{line, make([]string, min(len(cells), mostColumns))}
	for i := range r.cells {
		r.cells[i] = Tidy(cells[i])
	}
	// A row of separators, or a drawn rule, is as good as blank.
	if slices.ContainsFunc(r.cells, func(cell string) bool { return key(cell) != "" }) {
		*all = append(*all, r)
	}
	if len(*all) > mostSchoolRows {
		return ErrTooMany
	}
	return nil
}

// Table is a list as rows and columns. It holds no column that is headed as a
// password or a birth date.
type Table struct {
	// Sheet names the sheet that was read, if a workbook has several.
	Sheet string
	// Hidden counts the rows that a workbook hides or filters out. They are not read.
	Hidden int

	all, titles, body rows
	header            row // without cells if there is none
	// headerInDoubt is set if the header might be a pupil, or a title above it might.
	headerInDoubt bool
	width         int
}

// Read takes pasted text, CSV, TSV or an xlsx workbook.
func Read(file io.Reader) (*Table, error) {
	data, err := readWhole(file)
	if err != nil {
		return nil, err
	}
	table, err := readTable(data)
	if err == nil && len(table.all) > mostRows {
		return nil, ErrTooMany
	}
	return table, err
}

func readWhole(file io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, MostBytes+1))
	if len(data) > MostBytes {
		return nil, ErrTooLarge
	}
	return data, err
}

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

func readTable(data []byte) (*Table, error) {
	read := readText
	if isZip(data) {
		read = readWorkbook
	}
	table, err := read(data)
	if err == nil && len(table.body) == 0 {
		return nil, ErrEmpty
	}
	return table, err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

func decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if markup.Match(data) {
		return "", ErrWebPage
	}
	// ContainsRune finds invalid bytes as well as the decoder's mark for them.
	if err != nil || bytes.ContainsRune(data, utf8.RuneError) || bytes.ContainsRune(data, 0) {
		return "", ErrUnreadable
	}
	return lineEnds.Replace(string(data)), nil
}

func readText(data []byte) (*Table, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	var best *Table
	for _, separator := range "\t;,|؛،" {
		if separator > utf8.RuneSelf && !strings.ContainsRune(text, separator) {
			continue
		}
		all, err := split(text, separator)
		if err != nil {
			return nil, err
		}
		table := arrange(all)
		// "Okafor, Amara" is one name as people type it, and no program writes columns so.
		isComma := separator == ',' || separator == '،'
		if isComma && !table.hasHeader() && table.width == 2 && strings.Count(text, string(separator)+" ") >= table.splitRows() &&
			holdsNames(table.values(0)) && holdsNames(table.values(1)) {
			continue
		}
		if best == nil || table.clearerThan(best) {
			best = table
		}
	}
	return best, nil
}

func csvReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.ReuseRecord = separator, -1, separator != '\t', true
	return reader
}

func split(text string, separator rune) (all rows, err error) {
	for reader := csvReader(text, separator); err == nil; {
		cells, unread := reader.Read()
		if errors.Is(unread, io.EOF) {
			break
		} else if unread != nil {
			return splitTyped(text, separator)
		}
		line, _ := reader.FieldPos(0)
		err = all.add(line, cells)
	}
	return all, err
}

// splitTyped reads a line at a time, so that a stray quotation mark cannot
// swallow the names below it.
func splitTyped(text string, separator rune) (all rows, err error) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.Trim(line, " \n"+string(separator)) == "" {
			continue
		}
		cells, unread := csvReader(line, separator).Read()
		if unread != nil {
			cells = strings.SplitN(line, string(separator), mostColumns+1)
		}
		if err := all.add(number, cells); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// clearerThan prefers the reading with more known headings and, after that,
// the one that splits more of its rows.
func (t *Table) clearerThan(other *Table) bool {
	mine, theirs := headings(t.header), headings(other.header)
	if mine != theirs {
		return mine > theirs
	}
	// Under a lone heading, a comma is part of a name.
	if len(t.header.cells) == 1 {
		return false
	}
	return t.splitRows() > other.splitRows() || t.splitRows() == other.splitRows() && len(t.body) > len(other.body)
}

func (t *Table) splitRows() (count int) {
	for _, r := range t.body {
		if len(r.cells) > 1 {
			count++
		}
	}
	return count
}
