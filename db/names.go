package db

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

type readerKey struct{}

// ForReaderOf returns a context in which lists come in the alphabetical order of a language.
func ForReaderOf(ctx context.Context, tag string) context.Context {
	return context.WithValue(ctx, readerKey{}, tag)
}

// SortByName is SortForReader in the order that English has.
func SortByName[T any](rows []T, name func(T) string) {
	SortForReader(context.Background(), rows, name)
}

// SortForReader puts rows in the order that the context's reader would: Águilas before búhos
// before Zebras, and 2A before 10A. Rows with one name keep their order.
func SortForReader[T any](ctx context.Context, rows []T, name func(T) string) {
	if len(rows) < 2 {
		return
	}
	tag, _ := ctx.Value(readerKey{}).(string)
	reader := language.Make(tag)
	script, _ := reader.Script()
	// The collator puts Latin letters first in every language.
	arabicFirst := script.String() == "Arab"
	collator := collate.New(reader, collate.Numeric, collate.IgnoreCase)
	var buffer collate.Buffer
	type keyed struct {
		group int
		key   []byte
		row   T
	}
	sorted := make([]keyed, len(rows))
	for i, row := range rows {
		text := name(row)
		sorted[i] = keyed{key: collator.KeyFromString(&buffer, strings.Map(filedUnder, text)), row: row}
		if arabicFirst && startsInAnotherScript(text) {
			sorted[i].group = 1
		}
	}
	slices.SortStableFunc(sorted, func(a, b keyed) int { return cmp.Or(a.group-b.group, bytes.Compare(a.key, b.key)) })
	for i := range sorted {
		rows[i] = sorted[i].row
	}
}

func startsInAnotherScript(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	return unicode.IsLetter(first) && !unicode.Is(unicode.Arabic, first)
}

// filedUnder makes one letter of alef with and without a hamza, as registers do, and one number of ١٢ and 12.
func filedUnder(r rune) rune {
	switch {
	case r == 'أ' || r == 'إ' || r == 'آ' || r == 'ٱ':
		return 'ا'
	case r >= '٠' && r <= '٩':
		return r - '٠' + '0'
	}
	return r
}
