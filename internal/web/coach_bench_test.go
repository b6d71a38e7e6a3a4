package web

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"mancala/internal/coach"
)

// BenchmarkPagesBesideHints compares a lesson page alone with one served while
// thirty learners ask about positions that are too large to prove.
func BenchmarkPagesBesideHints(b *testing.B) {
	s := openSite(b)
	s.Coach = coach.New()
	s = s.serve("")
	reader := s.browser()
	timed := func() time.Duration {
		began := time.Now()
		for range 200 {
			reader.fetch(http.MethodGet, "/learn/board", nil)
		}
		return time.Since(began)
	}
	var alone, beside time.Duration
	for b.Loop() {
		alone += timed()
		ctx, stop := context.WithCancel(b.Context())
		var askers sync.WaitGroup
		for i := range 30 {
			game := s.browser().post("/games", fmt.Sprint("rules=kalah&opponent=4&first=them&seeds=", 5+i%2))
			askers.Go(func() {
				for ctx.Err() == nil {
					game.from.fetch(http.MethodGet, "/board?rules=kalah&position="+game.board("position"), nil)
				}
			})
		}
		beside += timed()
		stop()
		askers.Wait()
	}
	b.ReportMetric(float64(beside)/float64(alone), "times-as-long")
}
