package coach

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// slowProofs stands in for the solver, on synctest's clock. A question takes as many seconds as its pit.
type slowProofs struct {
	// worked is the time spent on each pit.
	worked  [100]atomic.Int64
	running atomic.Int32
}

func (s *slowProofs) spentOn(pit int) time.Duration { return time.Duration(s.worked[pit].Load()) }

func (s *slowProofs) prove(ctx context.Context, questions []question) []question {
	q := questions[0]
	s.running.Add(1)
	defer s.running.Add(-1)
	began := time.Now()
	defer func() { s.worked[q.pit].Add(int64(time.Since(began))) }()
	select {
	case <-time.After(time.Duration(q.pit)*time.Second - s.spentOn(q.pit)):
		return questions[1:]
	case <-ctx.Done():
		return questions
	}
}

// withSlowProofs runs a test on a coach with one processor. Ask is a page's request for a proof that takes some seconds.
func withSlowProofs(t *testing.T, test func(t *testing.T, c *Coach, proofs *slowProofs, ask func(seconds int) (proving bool))) {
	synctest.Test(t, func(t *testing.T) {
		c, proofs := New(), &slowProofs{}
		c.slots = make(chan struct{}, 1)
		c.background.slots, c.background.prove = c.slots, proofs.prove
		test(t, c, proofs, func(seconds int) bool {
			return c.background.await(t.Context(), fmt.Sprint(seconds), []question{{pit: seconds}}, time.Millisecond)
		})
		time.Sleep(2 * jobLease)
		if proofs.running.Load() != 0 || len(c.slots) != 0 {
			t.Error("work goes on with nobody waiting")
		}
	})
}

// keepAsking asks every second, as a page does, and returns how long that went on.
func keepAsking(ask func() (proving bool)) time.Duration {
	began := time.Now()
	for ask() {
		time.Sleep(time.Second)
	}
	return time.Since(began)
}

func TestAProofStopsWhenNobodyIsWaiting(t *testing.T) {
	withSlowProofs(t, func(t *testing.T, _ *Coach, proofs *slowProofs, ask func(int) bool) {
		ask(50)
		time.Sleep(time.Minute)
		if spent := proofs.spentOn(50).Round(time.Second); spent != jobLease {
			t.Errorf("it ran for %v", spent)
		}
	})
}

func TestThoseWhoWaitForOneBoardShareItsProof(t *testing.T) {
	withSlowProofs(t, func(t *testing.T, c *Coach, proofs *slowProofs, ask func(int) bool) {
		for range 30 {
			ask(10)
		}
		if len(c.background.jobs) != 1 {
			t.Errorf("there are %d jobs", len(c.background.jobs))
		}
		if took := keepAsking(func() bool { return ask(10) }); took > 11*time.Second || proofs.spentOn(10) != 10*time.Second {
			t.Errorf("it took %v, and %v of work", took, proofs.spentOn(10))
		}
	})
}

func TestAProofIsGivenUpAfterAMinute(t *testing.T) {
	withSlowProofs(t, func(t *testing.T, _ *Coach, proofs *slowProofs, ask func(int) bool) {
		keepAsking(func() bool { return ask(99) })
		if ask(99) || proofs.spentOn(99) != time.Minute {
			t.Errorf("it has run for %v", proofs.spentOn(99))
		}
	})
}

func TestAQuickProofDoesNotWaitBehindALongOne(t *testing.T) {
	withSlowProofs(t, func(t *testing.T, _ *Coach, _ *slowProofs, ask func(int) bool) {
		for range 10 {
			ask(99)
			time.Sleep(time.Second)
		}
		if took := keepAsking(func() bool { return ask(99) && ask(2) }); took > 3*time.Second {
			t.Errorf("it took %v", took)
		}
	})
}

func TestBackgroundProofsGiveWayToAHintAndThenGoOn(t *testing.T) {
	withSlowProofs(t, func(t *testing.T, c *Coach, proofs *slowProofs, ask func(int) bool) {
		ask(50)
		ask(60)
		asked := time.Now()
		c.withSearchSlot(t.Context(), 1, func(ctx context.Context) {
			if waited := time.Since(asked); waited > 0 || ctx.Err() != nil {
				t.Errorf("the hint waited %v: %v", waited, ctx.Err())
			}
			ask(70)
			if proofs.running.Load() != 0 {
				t.Error("a proof runs beside the hint, on one processor")
			}
		})
		synctest.Wait()
		if running := proofs.running.Load(); running != 1 {
			t.Errorf("%d proofs run afterwards", running)
		}
	})
}

func TestTheBackgroundHoldsOnlySoManyJobs(t *testing.T) {
	withSlowProofs(t, func(t *testing.T, c *Coach, _ *slowProofs, ask func(int) bool) {
		for seconds := 10; seconds < 20+mostJobs; seconds++ {
			if !ask(seconds) {
				t.Errorf("page %d was told to stop asking", seconds)
			}
		}
		c.background.mu.Lock()
		defer c.background.mu.Unlock()
		if len(c.background.jobs) != mostJobs {
			t.Errorf("there are %d jobs", len(c.background.jobs))
		}
	})
}
