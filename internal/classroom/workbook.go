package classroom

import (
	"errors"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"

	"mancala/internal/locale"
)

// WriteXLSX writes a sheet as a workbook, where text is never a formula. Its columns run the way
// that its first heading does, and each cell's text runs its own way.
func WriteXLSX(w io.Writer, sheet [][]any) error {
	const leftToRight, rightToLeft = 1, 2 // a cell's reading order
	book := excelize.NewFile()
	name := book.GetSheetName(0)
	var failures []error
	try := func(err error) { failures = append(failures, err) }
	style := func(s excelize.Style) int {
		id, err := book.NewStyle(&s)
		try(err)
		return id
	}

	fromTheRight := locale.StartsFromTheRight(fmt.Sprint(sheet[0][0]))
	// Names of either script line up under their heading.
	otherWay := excelize.Alignment{ReadingOrder: rightToLeft, Horizontal: "left"}
	if fromTheRight {
		otherWay = excelize.Alignment{ReadingOrder: leftToRight, Horizontal: "right"}
	}
	runsTheOtherWay := style(excelize.Style{Alignment: &otherWay})
	bold := style(excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{WrapText: true}})
	lastColumn, tooWide := excelize.ColumnNumberToName(len(sheet[0]))
	try(tooWide)
	try(book.SetRowStyle(name, 1, 1, bold))
	try(book.SetColWidth(name, "B", lastColumn, 14))
	try(book.SetColWidth(name, "A", "A", 28))
	try(book.SetPanes(name, &excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}))
	try(book.SetSheetView(name, 0, &excelize.ViewOptions{RightToLeft: &fromTheRight}))

	for row, line := range sheet {
		for column, value := range line {
			cell, err := excelize.CoordinatesToCellName(column+1, row+1)
			try(err)
			text, isText := value.(string)
			if !isText {
				try(book.SetCellValue(name, cell, value))
				continue
			}
			try(book.SetCellStr(name, cell, locale.WithoutDirectionMarks(text)))
			if row > 0 && text != "" && locale.StartsFromTheRight(text) != fromTheRight {
				try(book.SetCellStyle(name, cell, cell, runsTheOtherWay))
			}
		}
	}
	try(book.Write(w))
	try(book.Close())
	return errors.Join(failures...)
}
