package roster

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"mancala/internal/locale"
)

// inThousands matches a number whose digits a spreadsheet has grouped, in any country's way: 1,007 or 1 007,00.
var inThousands = regexp.MustCompile(`^([1-9]\d{0,2}(?:[ ,.'’٬]\d{3})+)(?:[.,٫]00?)?$`)

// idIn reads a row's id, in the digits 0 to 9 and without what a spreadsheet adds to a number.
func idIn(r row, c Columns) string {
	id := locale.WesternDigits(width.Fold.String(unguard(r.cell(c.ID))))
	number := inThousands.FindStringSubmatch(id)
	switch {
	case number == nil:
		return pointNought.ReplaceAllString(id, "$1")
	case strings.Contains(number[1], "."):
		// Some countries' ids are written with points.
		return number[1]
	}
	return key(number[1])
}

// PlainID makes ids alike that differ only as spreadsheets and keyboards write them: 01007, 1.007 and ١٠٠٧.
func PlainID(id string) string {
	id = Fold(id)
	if number := inThousands.FindStringSubmatch(id); number != nil {
		id = key(number[1])
	}
	if strings.Trim(id, "0123456789") == "" {
		return "0" + strings.TrimLeft(id, "0")
	}
	return id
}
