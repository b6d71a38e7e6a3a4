package texttest

import (
	"slices"
	"testing"
)

func TestOnlyAWordForTheSameNumberStandsForANumeral(t *testing.T) {
	for _, c := range []struct {
		english, translation string
		want                 []string
	}{
		{"Get 2 seeds, then 5.", "اكسب بَذْرَتَيْنِ، ثم 5.", []string{"5"}},
		{"Get 3 seeds.", "اكسب بذرتين.", []string{"3"}},
		{"Get 2 seeds.", "اكسب بذرة واحدة.", []string{"2"}},
		{"Get 2 seeds in 2 turns.", "اكسب بذرتين.", []string{"2"}},
		{"Get 1 seed.", "Gana una semilla.", []string{"1"}},
	} {
		if got := NumbersToKeep(c.english, c.translation); !slices.Equal(got, c.want) {
			t.Errorf("%q as %q must keep %v, not %v", c.english, c.translation, c.want, got)
		}
	}
}
