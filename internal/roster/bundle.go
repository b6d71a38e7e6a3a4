package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

// The reasons that a zip file is refused.
const (
	ErrBundleFiles   Problem = "school-list.bundle-files"
	ErrBundleTwice   Problem = "school-list.bundle-twice"
	ErrBundleColumns Problem = "school-list.bundle-columns"
	ErrBundleBroken  Problem = "school-list.bundle-broken"
	ErrBundleResaved Problem = "school-list.bundle-resaved"
)

const (
	// mostRecords leaves room in one file for every pupil's family, or for all their subjects.
	mostRecords = 20 * mostSchoolPupils
	// mostCells bounds the memory that a file of little but commas can take.
	mostCells = 15 * mostRecords
)

// isBundle reports a zip file that is not a workbook.
func isBundle(data []byte) bool {
	return isZip(data) && !bytes.Contains(data, []byte("[Content_Types].xml"))
}

// bundle is a zip of CSV files. It is read in memory, and after one failure it reads no more.
type bundle struct {
	files []*zip.File
	err   error
}

func openBundle(data []byte) *bundle {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return &bundle{err: ErrBundleBroken}
	}
	return &bundle{archive.File, checkUnpackedSize(data)}
}

// named finds files by name, in any case and in any folder.
func (b *bundle) named(name string) (found []*zip.File) {
	for _, file := range b.files {
		if strings.EqualFold(path.Base(strings.ReplaceAll(file.Name, `\`, "/")), name) {
			found = append(found, file)
		}
	}
	return found
}

// record is a row of one of a bundle's files.
type record struct {
	row
	columns map[string]int
}

// get returns the cell under a heading, which is given in lower case.
func (r record) get(heading string) string {
	column, found := r.columns[heading]
	if !found {
		return ""
	}
	cell := Tidy(r.cell(column))
	if strings.HasSuffix(heading, "sourcedid") || heading == "identifier" {
		return pointNought.ReplaceAllString(cell, "$1")
	}
	return cell
}

// records reads a file that must be there, with at least some columns.
func (b *bundle) records(name string, needed ...string) []record {
	if b.err != nil {
		return nil
	}
	all, err := b.read(name, needed)
	b.err = err
	return all
}

// optionalRecords reads a file that may be missing.
func (b *bundle) optionalRecords(name string) []record {
	if len(b.named(name)) == 0 {
		return nil
	}
	return b.records(name)
}

func (b *bundle) read(name string, needed []string) ([]record, error) {
	text, err := b.text(name)
	if err != nil {
		return nil, err
	}
	all, err := splitWhole(text, false)
	if errors.Is(err, ErrBundleBroken) {
		all, err = splitWhole(text, true)
	}
	if err != nil {
		return nil, err
	}
	columns := map[string]int{}
	var records []record
	for i, r := range all {
		if i > 0 {
			records = append(records, record{r, columns})
			continue
		}
		for column, heading := range r.cells {
			columns[key(heading)] = column
		}
	}
	for _, heading := range needed {
		if _, found := columns[heading]; !found {
			return nil, ErrBundleColumns
		}
	}
	return records, nil
}

func (b *bundle) text(name string) (string, error) {
	files := b.named(name)
	if len(files) == 0 {
		return "", ErrBundleFiles
	}
	if len(files) > 1 {
		return "", ErrBundleTwice
	}
	file, err := files[0].Open()
	if err != nil {
		return "", ErrBundleBroken
	}
	data, err := io.ReadAll(file)
	if errors.Join(err, file.Close()) != nil {
		return "", ErrBundleBroken
	}
	return decode(data)
}

// splitWhole reads a program's CSV file. It allows stray quotation marks only if every row
// stays as wide as the header, which shows that none has swallowed the rows below it.
func splitWhole(text string, strayQuotes bool) (all []row, err error) {
	// A spreadsheet may have saved it again.
	separator := ','
	if at := strings.IndexAny(text, ",;\t"); at >= 0 {
		separator = rune(text[at])
	}
	if strings.Count(text, string(separator)) > mostCells {
		return nil, ErrTooMany
	}
	reader := csvReader(text, separator)
	if strayQuotes {
		reader.LazyQuotes, reader.FieldsPerRecord = true, 0
	}
	for len(all) <= mostRecords {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		if err != nil {
			return nil, ErrBundleBroken
		}
		line, _ := reader.FieldPos(0)
		if strings.TrimSpace(strings.Join(cells, "")) != "" {
			all = append(all, row{line, slices.Clone(cells)})
		}
	}
	return nil, ErrTooMany
}
