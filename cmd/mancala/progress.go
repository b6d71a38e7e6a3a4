package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"mancala/engine/solver"
)

// terminalOf returns the file if a person is watching it, and otherwise nil.
func terminalOf(file *os.File) io.Writer {
	if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		return file
	}
	return nil
}

// progressMeter keeps one line of a terminal up to date during a long solve.
type progressMeter struct {
	out    io.Writer
	bounds atomic.Value
}

func (m *progressMeter) narrow(least, most int) {
	m.bounds.Store(fmt.Sprintf(", value from %+d to %+d", least, most))
}

func (m *progressMeter) start(exact *solver.Solver) (stop func()) {
	if m.out == nil {
		return func() {}
	}
	m.bounds.Store("")
	began, before, done := time.Now(), exact.Nodes(), make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		shown := 0
		for tick := time.Tick(time.Second / 2); ; {
			select {
			case <-tick:
				line := fmt.Sprintf("Solving: %.0f s, %.1f million positions%s", time.Since(began).Seconds(), float64(exact.Nodes()-before)/1e6, m.bounds.Load())
				_, _ = fmt.Fprintf(m.out, "\r%-*s", shown, line)
				shown = max(shown, len(line))
			case <-done:
				if shown > 0 {
					_, _ = fmt.Fprintf(m.out, "\r%*s\r", shown, "")
				}
				return
			}
		}
	})
	return func() {
		close(done)
		running.Wait()
	}
}
