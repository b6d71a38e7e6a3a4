package classroom

import (
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"mancala/internal/locale"
)

// columnWidth is in letters.
const columnWidth = 14

// headingHeight is the room, in points, for the longest heading once it has wrapped. LibreOffice does not work it out.
func headingHeight(headings []any) float64 {
	const lineHeight, mostLines = 15, 6
	lines := 1
	for _, heading := range headings {
		// Bold words break before they fill a line.
		lines = max(lines, 1+utf8.RuneCountInString(fmt.Sprint(heading))/(columnWidth-4))
	}
	return float64(lineHeight * min(lines, mostLines))
}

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
	side := "left"
	if fromTheRight {
		side = "right"
	}
	runsFromTheLeft := style(excelize.Style{Alignment: &excelize.Alignment{ReadingOrder: leftToRight, Horizontal: side}})
	runsFromTheRight := style(excelize.Style{Alignment: &excelize.Alignment{ReadingOrder: rightToLeft, Horizontal: side}})
	bold := style(excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: &excelize.Alignment{WrapText: true}})
	lastColumn, tooWide := excelize.ColumnNumberToName(len(sheet[0]))
	try(tooWide)
	try(book.SetRowStyle(name, 1, 1, bold))
	try(book.SetRowHeight(name, 1, headingHeight(sheet[0])))
	try(book.SetColWidth(name, "B", lastColumn, columnWidth))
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
			switch {
			case row == 0 || text == "":
			case locale.StartsFromTheRight(text):
				try(book.SetCellStyle(name, cell, cell, runsFromTheRight))
			case fromTheRight:
				try(book.SetCellStyle(name, cell, cell, runsFromTheLeft))
			}
		}
	}
	try(book.Write(w))
	try(book.Close())
	return errors.Join(failures...)
}
