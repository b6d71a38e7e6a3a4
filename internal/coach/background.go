package coach

import (
	"context"
	"sync"
	"time"
)

const (
	// mostJobs is how many boards and reviews can be in the background at once.
	mostJobs = 64
	// longestJob is the processor time for one board or review, in single proofs: a minute.
	longestJob = 200
	// jobLease is how long a job goes on after it was last asked for. A page that waits asks every second.
	jobLease = 4 * time.Second
	// A job that was asked for within freshAsk goes ahead of those whose readers may have moved on.
	freshAsk = 1500 * time.Millisecond
	// shortestSlice is a job's first turn on a processor.
	shortestSlice = 250 * time.Millisecond
)

// background runs long proofs, a slice at a time, in the search slots that nobody else wants.
type background struct {
	slots chan struct{}
	// prove works on the first of some questions, stores the answer, and returns those that are still open.
	prove          func(context.Context, []question) []question
	lease, longest time.Duration

	mu   sync.Mutex
	jobs map[string]*job
	// givingWay counts the searches that are waiting for a slot. No slice starts while there is one.
	givingWay int
}

// job is what is left to prove of one board or review, for everyone who is looking at it.
type job struct {
	questions            []question
	askedAt, wantedUntil time.Time
	spent                time.Duration
	// stop ends the slice that is under way. It is nil between slices.
	stop context.CancelFunc
	// ended is closed when no question is open, or the job has had its time.
	ended chan struct{}
}

func (j *job) hasEnded() bool {
	select {
	case <-j.ended:
		return true
	default:
		return false
	}
}

// await starts or joins the job with a key, and waits for it for up to patience.
// It reports whether asking again may bring more proofs.
func (b *background) await(ctx context.Context, key string, questions []question, patience time.Duration) (proving bool) {
	j := b.ask(key, questions, patience)
	if j == nil {
		return true // there may be room next time
	}
	select {
	case <-j.ended:
	case <-ctx.Done():
	case <-time.After(patience):
	}
	return !j.hasEnded()
}

// ask renews a job's lease, and first makes the job if it is new. It returns nil if there is no room.
func (b *background) ask(key string, questions []question, patience time.Duration) *job {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.dropUnwanted()
	j, known := b.jobs[key]
	if !known && len(b.jobs) >= mostJobs {
		return nil
	}
	if !known {
		j = &job{questions: questions, ended: make(chan struct{})}
		b.jobs[key] = j
	}
	j.askedAt = time.Now()
	j.wantedUntil = j.askedAt.Add(patience + b.lease)
	b.startSlices()
	if !known && j.stop == nil {
		b.stopSlices() // most new jobs are quick, and should not wait behind a long one
	}
	return j
}

// giveWay clears the slots of background work, and keeps them clear until resume is called.
func (b *background) giveWay() (resume func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.givingWay++
	b.stopSlices()
	return func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.givingWay--
		b.startSlices()
	}
}

// releaseSlot frees a search's slot, for another search or else for a job.
func (b *background) releaseSlot() {
	b.mu.Lock()
	defer b.mu.Unlock()
	<-b.slots
	b.startSlices()
}

// runSlice proves what it can of a job, in a slot that has been taken for it.
func (b *background) runSlice(ctx context.Context, key string, j *job, questions []question) {
	began := time.Now()
	for len(questions) > 0 && ctx.Err() == nil {
		questions = b.prove(ctx, questions)
	}
	defer b.releaseSlot()
	b.mu.Lock()
	defer b.mu.Unlock()
	j.stop()
	j.stop, j.questions = nil, questions
	j.spent += time.Since(began)
	if len(questions) == 0 {
		delete(b.jobs, key)
	}
	// A job that has had its time stays while it is asked for, so that asking does not start it afresh.
	if len(questions) == 0 || j.spent >= b.longest {
		close(j.ended)
	}
}

// The methods below need the lock.

func (b *background) startSlices() {
	b.dropUnwanted()
	for b.givingWay == 0 {
		key, j := b.nextJob()
		if j == nil {
			return
		}
		select {
		case b.slots <- struct{}{}:
		default:
			return
		}
		// Slices grow, because the plain search forgets an unfinished proof.
		length := min(max(shortestSlice, j.spent), b.longest-j.spent, time.Until(j.wantedUntil))
		ctx, stop := context.WithTimeout(context.Background(), length)
		j.stop = stop
		go b.runSlice(ctx, key, j, j.questions)
	}
}

func (b *background) stopSlices() {
	for _, j := range b.jobs {
		if j.stop != nil {
			j.stop()
		}
	}
}

func (b *background) dropUnwanted() {
	for key, j := range b.jobs {
		if j.stop == nil && time.Until(j.wantedUntil) <= 0 {
			delete(b.jobs, key)
		}
	}
}

func (b *background) nextJob() (nextKey string, next *job) {
	for key, j := range b.jobs {
		if j.stop == nil && !j.hasEnded() && (next == nil || j.goesBefore(next)) {
			nextKey, next = key, j
		}
	}
	return nextKey, next
}

// goesBefore shares the time evenly between the jobs that someone is surely waiting for.
func (j *job) goesBefore(other *job) bool {
	fresh, otherFresh := time.Since(j.askedAt) < freshAsk, time.Since(other.askedAt) < freshAsk
	if fresh != otherFresh {
		return fresh
	}
	return j.spent < other.spent
}
