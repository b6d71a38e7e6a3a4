package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// pollNodes is how often a search checks its limits and grows its tables: about once a millisecond.
	pollNodes = 1 << 11
	// The endgame positions filled for each node searched, in a short solve and a long one.
	firstEffort, fullEffort = 16, 128
	// helpAfter keeps short solves on one thread, where they cost the least.
	helpAfter = 500 * time.Millisecond
)

// job is what the threads that solve one position share.
type job struct {
	ctx        context.Context
	solver     *Solver
	variantID  uint64
	endgame    *endgame
	inProgress *inProgress
	// shares is the range in which the share is wanted.
	shares window
	// budget is the nodes allowed, or 0 for any number.
	budget   int64
	searched atomic.Int64
	// bounds is told each time the share is narrowed down.
	bounds func(least, most int)
}

// run returns the first answer that a thread reaches.
func (j *job) run(p pits, threads int) (share, pit int, proved bool) {
	ctx, stop := context.WithCancel(j.ctx)
	defer stop()
	j.ctx = ctx
	var first sync.Once
	work := func() {
		s := &search{variant: j.endgame.variant, job: j}
		s.refresh()
		got, by := s.value(p)
		if !s.stopped {
			first.Do(func() { share, pit, proved = got, by, true })
		}
		stop()
	}
	var helpers sync.WaitGroup
	if threads > 1 {
		j.inProgress = &inProgress{}
	}
	for range threads - 1 {
		helpers.Go(func() {
			select {
			case <-time.After(helpAfter):
				work()
			case <-ctx.Done():
			}
		})
	}
	work()
	helpers.Wait()
	return share, pit, proved
}

func (s *search) poll() {
	searched := s.searched.Add(pollNodes)
	effort := firstEffort
	if s.solver.nodes.Add(pollNodes) >= longSolveNodes {
		effort = fullEffort
		s.solver.enlarged.Do(s.solver.enlarge)
	}
	s.endgame.grow(effort*pollNodes, &s.solver.spare)
	if s.inProgress == nil {
		runtime.Gosched() // a lone thread shares its processors with a server
	}
	s.refresh()
	s.stopped = s.ctx.Err() != nil || s.budget > 0 && searched >= s.budget
}

// refresh picks up tables that have grown.
func (s *search) refresh() {
	s.table, s.solved = *s.solver.table.Load(), s.perSeed*int(s.endgame.seeds.Load())
}

func (s *search) narrowed(least, most int) {
	if s.bounds != nil && !s.stopped {
		s.bounds(least, most)
	}
}
