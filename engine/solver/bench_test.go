package solver

import (
	"testing"

	"mancala/internal/enginetest"
)

func BenchmarkSolveFromCold(b *testing.B) {
	for _, name := range []string{"marble", "bao", "avalanche", "marble,seeds=4", "kalah"} {
		b.Run(name, func(b *testing.B) {
			rules := enginetest.Rules(b, name)
			var s *Solver
			for b.Loop() {
				s = New(Options{Threads: 1})
				_, err := s.Solve(b.Context(), rules, rules.Start())
				enginetest.Must(b, err)
			}
			b.ReportMetric(float64(s.Nodes()), "nodes")
			b.ReportMetric(float64(s.endgameOf(variantOf(rules)).seeds.Load()), "endgame-seeds")
		})
	}
}
