package web

import "time"

// shift is how long a worker stays, so that a rush does not leave a crowd of them taking turns.
const shift = 2 * time.Second

// crew runs requests on a few busy goroutines. Drawing a page needs a deep stack: on a
// connection's own goroutine it would be grown for each tap, and held between them.
type crew chan func()

func (c crew) run(work func() error) (err error) {
	done := make(chan struct{})
	job := func() {
		defer close(done)
		err = work()
	}
	select {
	case c <- job:
	default:
		go c.labour(job)
	}
	<-done
	return err
}

func (c crew) labour(job func()) {
	retire := time.After(shift)
	for {
		job()
		select {
		case job = <-c:
		case <-retire:
			return
		}
	}
}
