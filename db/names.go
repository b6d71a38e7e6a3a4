package db

import (
	"bytes"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// SortByName puts rows in the order that people would: Águilas before búhos
// before Zebras, and 2A before 10A. Rows with one name keep their order.
func SortByName[T any](rows []T, name func(T) string) {
	collator := collate.New(language.Und, collate.Numeric, collate.IgnoreCase)
	var buffer collate.Buffer
	type keyed struct {
		key []byte
		row T
	}
	sorted := make([]keyed, len(rows))
	for i, row := range rows {
		sorted[i] = keyed{collator.KeyFromString(&buffer, name(row)), row}
	}
	slices.SortStableFunc(sorted, func(a, b keyed) int { return bytes.Compare(a.key, b.key) })
	for i := range sorted {
		rows[i] = sorted[i].row
	}
}
