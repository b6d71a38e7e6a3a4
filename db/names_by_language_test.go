package db

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

func itself(name string) string { return name }

func TestNamesSortInTheReadersOwnOrder(t *testing.T) {
	const arabic = "إبراهيم, أحمد, اسماعيل, آمنة, أيمن, تلميذ ٢, تلميذ 3, تلميذ ١٠, سَعِيد, سلمى, يوسف"
	for tag, order := range map[string]string{
		"en": "2A, Muñoz, Munro, Ñusta, Nyambura, Zoe, " + arabic,
		"sw": "Chausiku, Cyrus, Ñusta, Nyambura",
		"es": "Munro, Muñoz, Nyambura, Ñusta, Óscar",
		"fr": "Edgar, E\u0301lise, Élodie, Emma, Lætitia, Lambert, Zoé",
		"ar": "2A, " + arabic + ", Ana, Zoe",
		// A school can add a language.
		"sv": "Anna, Zara, Åsa, Örjan",
	} {
		want := strings.Split(order, ", ")
		names := slices.Clone(want)
		slices.Reverse(names)
		SortForReader(ForReaderOf(t.Context(), tag), names, itself)
		if !slices.Equal(names, want) {
			t.Errorf("in %s: got %q", tag, names)
		}
	}
}

// BenchmarkSortAClass sets each language against the bare cost of the keys, in no language.
func BenchmarkSortAClass(b *testing.B) {
	var class []string
	for i := range 30 {
		class = append(class, fmt.Sprint([]string{"Muñoz Ríos ", "Amara Okafor ", "سلمى العلي "}[i%3], i*7%30))
	}
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			collator := collate.New(language.Und, collate.Numeric, collate.IgnoreCase)
			var keys collate.Buffer
			for _, name := range class {
				collator.KeyFromString(&keys, name)
			}
		}
	})
	for _, tag := range []string{"en", "es", "ar"} {
		b.Run(tag, func(b *testing.B) {
			ctx := ForReaderOf(b.Context(), tag)
			for b.Loop() {
				SortForReader(ctx, slices.Clone(class), itself)
			}
		})
	}
}
