package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// readWorkbook reads the first visible sheet that has a header, or else the
// first that has anything.
func readWorkbook(data []byte) (table *Table, err error) {
	if err := checkUnpackedSize(data); err != nil {
		return nil, err
	}
	// With both limits alike, no part of a list is written to a temporary file.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: mostUnpacked, UnzipXMLSizeLimit: mostUnpacked})
	if err != nil || book.SheetCount == 0 {
		return nil, ErrUnreadable
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	table = &Table{}
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible { // the name is the book's own
			continue
		}
		found, err := readSheet(book, sheet)
		if err != nil {
			return nil, err
		}
		if book.SheetCount > 1 {
			found.Sheet = sheet
		}
		if len(found.body) > 0 && (len(table.body) == 0 || headings(found.header) > 0) {
			table = found
		}
		if headings(table.header) > 0 {
			break
		}
	}
	return table, nil
}

// checkUnpackedSize trusts the stated sizes, since archive/zip holds files to them.
func checkUnpackedSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return ErrUnreadable
	}
	var total uint64
	for _, file := range archive.File {
		total += min(file.UncompressedSize64, mostUnpacked+1)
		if total > mostUnpacked {
			return ErrTooLarge
		}
	}
	return nil
}

// readSheet reads the visible rows. It goes through them as they are shown and
// as they are stored, since only one has the zeros of 00417 and only the other
// has every digit of a long id.
func readSheet(book *excelize.File, sheet string) (_ *Table, err error) {
	shown, noShown := book.Rows(sheet)
	stored, noStored := book.Rows(sheet)
	if noShown != nil || noStored != nil {
		return nil, ErrUnreadable
	}
	defer func() { err = errors.Join(err, shown.Close(), stored.Close()) }()
	var all rows
	hidden := 0
	for line := 1; shown.Next() && stored.Next(); line++ {
		cells, noCells := shown.Columns()
		values, noValues := stored.Columns(excelize.Options{RawCellValue: true})
		if noCells != nil || noValues != nil || line > excelize.TotalRows {
			return nil, ErrUnreadable
		}
		if shown.GetRowOpts().Hidden {
			hidden += min(1, len(cells))
			continue
		}
		if err := all.add(line, withEveryDigit(cells, values)); err != nil {
			return nil, err
		}
	}
	if shown.Error() != nil {
		return nil, ErrUnreadable
	}
	table := arrange(all)
	table.Hidden = hidden
	return table, nil
}

// withEveryDigit writes out the numbers that are shown as 2.027E+11 or 1,001.
func withEveryDigit(shown, stored []string) []string {
	// A spreadsheet keeps fifteen digits of a number, and no more.
	const firstRounded = 1e15
	cells := slices.Clone(shown)
	for i := range min(len(shown), len(stored)) {
		if !scientific.MatchString(shown[i]) && !grouped.MatchString(shown[i]) {
			continue
		}
		// Text that reads 2.027E+11 lost its digits before it came here.
		if stored[i] == shown[i] {
			continue
		}
		number, err := strconv.ParseFloat(stored[i], 64)
		if err == nil && number < firstRounded {
			cells[i] = strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return cells
}
