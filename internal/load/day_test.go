//go:build long

package load_test

import (
	"context"
	"flag"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"mancala/views"
)

var (
	pupilCount = flag.Int("pupils", 3000, "how many simulated pupils BenchmarkSchool has, in classes of 30")
	yearsKept  = flag.Int("years", 0, "how many years of answers and games each pupil of BenchmarkSchool already has")
	span       = flag.Duration("for", time.Minute, "how long BenchmarkSchool runs once all have arrived, up to 10 minutes")
)

const (
	// A pupil taps, and a teacher's report updates, this often. A page asks for news at its own pace.
	pace, newsPace = 3 * time.Second, 20 * time.Second
	arriveWithin   = time.Minute
)

// timings collects how long actions took, and how any failed.
type timings struct {
	mu       sync.Mutex
	taken    []time.Duration
	failures []error
}

func (t *timings) note(since time.Time, err error) {
	taken := time.Since(since)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.taken = append(t.taken, taken)
	if err != nil {
		t.failures = append(t.failures, err)
	}
}

func (t *timings) percentile(n int) float64 {
	slices.Sort(t.taken)
	return t.taken[len(t.taken)*n/100].Seconds() * 1000
}

func (t *timings) mustAllSucceed(b *testing.B) {
	if len(t.failures) > 0 {
		b.Errorf("%d of %d failed, first with %v", len(t.failures), len(t.taken), t.failures[0])
	}
}

// keepPace times each action from when it was due, so a server that falls behind cannot hide it.
func (t *timings) keepPace(ctx context.Context, due time.Time, act func() error) {
	for ; ctx.Err() == nil; due = due.Add(pace) {
		select {
		case <-time.After(time.Until(due)):
			t.note(due, act())
		case <-ctx.Done():
		}
	}
}

// BenchmarkSchool has every pupil at work with a stream open, and every class's report on a teacher's screen.
func BenchmarkSchool(b *testing.B) {
	s := newServer(b).enrol(*pupilCount/30, 30).withHistory(*yearsKept)
	s.start()
	var taps, reports, streams timings
	length := min(*span, 10*time.Minute)
	for b.Loop() {
		ctx, stop := context.WithTimeout(b.Context(), arriveWithin+length)
		began := time.Now()
		arrival := func(i, of int) time.Time { return began.Add(arriveWithin * time.Duration(i) / time.Duration(of)) }
		var everyone sync.WaitGroup
		for i, p := range s.pupils {
			var asked time.Time
			everyone.Go(func() {
				taps.keepPace(ctx, arrival(i, len(s.pupils)), func() error {
					err := p.act()
					if err == nil && asked.IsZero() {
						tablet := p.device
						everyone.Go(func() { streams.note(began, tablet.listen(ctx, "/events")) })
					}
					if err == nil && time.Since(asked) > newsPace {
						asked = time.Now()
						_, err = p.request(http.MethodGet, p.news, "", true)
					}
					return err
				})
			})
		}
		for i, id := range s.classes {
			everyone.Go(func() {
				laptop := device{server: s.server, cookie: s.teacher}
				defer laptop.hangUp()
				reports.keepPace(ctx, arrival(i, len(s.classes)), func() error {
					_, err := laptop.request(http.MethodGet, views.ClassURL(id)+"/live", "", true)
					return err
				})
			})
		}
		everyone.Wait()
		stop()
	}
	for _, each := range []*timings{&taps, &reports, &streams} {
		each.mustAllSucceed(b)
	}
	b.ReportMetric(s.peakMegabytes(), "peak-MB")
	b.ReportMetric(float64(len(taps.taken))/(float64(b.N*len(s.pupils))*(length+arriveWithin/2).Seconds()/pace.Seconds()), "share-of-taps-due")
	process := s.process
	s.kill()
	b.ReportMetric((process.ProcessState.UserTime()+process.ProcessState.SystemTime()).Seconds()/b.Elapsed().Seconds(), "server-cores")
	moves, answers := s.audit(s.path)
	hints := 0
	for _, p := range s.pupils {
		hints += p.hints
	}
	b.Logf("%d taps (median %.0f ms, p99 %.0f ms), %d reports (p99 %.0f ms), %d streams, %d hints in games; %d moves and %d answers found stored",
		len(taps.taken), taps.percentile(50), taps.percentile(99), len(reports.taken), reports.percentile(99), len(streams.taken), hints, moves, answers)
}
