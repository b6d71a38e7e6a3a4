package classroom

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mancala/internal/enginetest"
)

func bandSizes(scores ...int) (sizes []int) {
	var scored []scoredPupil
	for _, score := range scores {
		scored = append(scored, scoredPupil{score: score})
	}
	for _, band := range bands(scored) {
		sizes = append(sizes, len(band))
	}
	return sizes
}

func TestDifferentScoresMakeThreeEvenBands(t *testing.T) {
	if got := bandSizes(0, 1, 2, 3, 4, 5, 6, 7, 8); !slices.Equal(got, []int{3, 3, 3}) {
		t.Errorf("the sizes are %v", got)
	}
}

func TestBandsHoldEveryoneAndPartNoEqualScores(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		scores := rapid.SliceOfN(rapid.IntRange(0, 16), 0, 40).Draw(t, "scores")
		slices.Sort(scores)
		sizes, placed := bandSizes(scores...), 0
		for _, size := range sizes {
			if size < 2 || placed > 0 && scores[placed-1] == scores[placed] {
				t.Fatalf("%v is cut into %v", scores, sizes)
			}
			placed += size
		}
		if len(sizes) == 1 || len(sizes) > 3 || len(sizes) > 0 && placed != len(scores) {
			t.Fatalf("%v is cut into %v", scores, sizes)
		}
	})
}
