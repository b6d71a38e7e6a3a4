package roster

import (
	"archive/zip"
	"bytes"
	"errors"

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
		all, err := readSheet(book, sheet)
		if err != nil {
			return nil, err
		}
		if found := arrange(all); len(found.body) > 0 && (len(table.body) == 0 || found.hasHeader()) {
			if table = found; book.SheetCount > 1 {
				table.Sheet = sheet
			}
		}
		if table.hasHeader() {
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
		if total += min(file.UncompressedSize64, mostUnpacked+1); total > mostUnpacked {
			return ErrTooLarge
		}
	}
	return nil
}

func readSheet(book *excelize.File, sheet string) (all rows, err error) {
	lines, err := book.Rows(sheet)
	if err != nil {
		return nil, ErrUnreadable
	}
	defer func() { err = errors.Join(err, lines.Close()) }()
	for line := 1; lines.Next(); line++ {
		cells, err := lines.Columns()
		if err != nil || line > excelize.TotalRows {
			return nil, ErrUnreadable
		}
		if err := all.add(line, cells); err != nil {
			return nil, err
		}
	}
	if lines.Error() != nil {
		return nil, ErrUnreadable
	}
	return all, nil
}
