package httpx

import (
	"time"
)

// workerLife is how long a worker stays, so that a rush does not leave a crowd of them taking turns.
const workerLife = 2 * time.Second

// workerPool runs requests on a few busy goroutines. Drawing a page needs a deep stack: on a
// connection's own goroutine it would be grown for each tap, and held between them. Without the
// pool, growing stacks takes 4% of the server's time in BenchmarkSchool.
type workerPool chan func()

func (pool workerPool) run(request func() error) (err error) {
	done := make(chan struct{})
	job := func() {
		defer close(done)
		err = request()
	}
	select {
	case pool <- job:
	default:
		go pool.work(job)
	}
	<-done
	return err
}

func (pool workerPool) work(job func()) {
	retire := time.After(workerLife)
	for {
		job()
		select {
		case job = <-pool:
		case <-retire:
			return
		}
	}
}
