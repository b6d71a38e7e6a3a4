package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/enginetest"
)

// BenchmarkOwareLength reports how many moves, by both sides together, a game takes from each start.
// Level 0 taps at random, and level 2 stands in for a beginner who takes the captures that they see.
func BenchmarkOwareLength(b *testing.B) {
	const games = 500
	for seeds := 1; seeds <= engine.Oware.Seeds(); seeds++ {
		rules := enginetest.Rules(b, fmt.Sprint("oware,seeds=", seeds))
		for _, levels := range [][2]solver.Level{{0, 0}, {0, 1}, {2, 1}} {
			b.Run(fmt.Sprintf("seeds=%d/%d-against-%d", seeds, levels[0], levels[1]), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 2))
				lengths := make([]int, games)
				for i := range lengths {
					lengths[i] = lengthOfAGame(b, rules, levels, random)
				}
				slices.Sort(lengths)
				b.ReportMetric(float64(lengths[games/2]), "median")
				b.ReportMetric(float64(lengths[games*9/10]), "90th")
				b.ReportMetric(float64(lengths[games-1]), "longest")
			})
		}
	}
}

func lengthOfAGame(b *testing.B, rules engine.Rules, levels [2]solver.Level, random *rand.Rand) int {
	game := engine.NewGame(rules, rules.Start())
	for p := game.Position(); !p.Over(); p = game.Position() {
		legal := rules.Legal(p)
		pit := legal[random.IntN(len(legal))]
		if level := levels[p.Turn()]; level > 0 {
			pit = level.Choose(rules, p, random)
		}
		var err error
		game, err = game.Play(pit)
		enginetest.Must(b, err)
	}
	return len(game.Moves())
}
