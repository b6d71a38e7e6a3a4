package main

import (
	"os"
	"os/signal"
	"syscall"
)

// stopSignals ask a command to finish. On Windows, Go sends SIGTERM when the console is closed, or at log-off or shutdown.
func stopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Under nohup SIGHUP is ignored, and listening for it would undo that.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// outliveOutput keeps a line written to a closed pipe, as in "mancala | tee log", from killing the process on the spot.
func outliveOutput() { signal.Ignore(syscall.SIGPIPE) }
