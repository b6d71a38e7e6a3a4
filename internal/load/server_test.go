//go:build long

// Package load_test drives the real binary as a school does: to measure it, and
// to kill it. It talks only to a server that it has started itself, on loopback.
package load_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"mancala/internal/enginetest"
)

var buildFolder string

func TestMain(m *testing.M) {
	m.Run()
	_ = os.RemoveAll(buildFolder) // the system clears what is left
}

var binary = sync.OnceValues(func() (path string, err error) {
	if buildFolder, err = os.MkdirTemp("", "mancala-load"); err != nil {
		return "", err
	}
	path = filepath.Join(buildFolder, "mancala.exe")
	if out, err := exec.Command("go", "build", "-o", path, "mancala/cmd/mancala").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// server is a database and, between start and kill, a process that serves it.
type server struct {
	testing.TB
	path    string
	process *exec.Cmd
	address atomic.Value
}

func newServer(t testing.TB) *server {
	s := &server{TB: t, path: filepath.Join(t.TempDir(), "school.db")}
	t.Cleanup(s.kill)
	return s
}

func (s *server) command(args ...string) *exec.Cmd {
	path, err := binary()
	enginetest.Must(s, err)
	command := exec.Command(path, args...)
	command.Dir, command.Stderr = s.TempDir(), s.Output()
	command.Env = []string{"SYSTEMROOT=" + os.Getenv("SYSTEMROOT")} // and none of the user's MANCALA settings
	return command
}

func (s *server) start() *server {
	return s.startAs(s.serveCommand())
}

func (s *server) serveCommand() *exec.Cmd {
	return s.command("serve", "--addr", "127.0.0.1:0", "--db", s.path)
}

func (s *server) startAs(command *exec.Cmd) *server {
	s.process = command
	out, err := s.process.StdoutPipe()
	enginetest.Must(s, err)
	enginetest.Must(s, s.process.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	enginetest.Must(s, err)
	go func() { _, _ = io.Copy(io.Discard, out) }()
	_, address, _ := strings.Cut(strings.TrimSpace(line), "http://")
	s.address.Store(address)
	return s
}

// kill is SIGKILL, so the server has no chance to tidy up.
func (s *server) kill() {
	if s.process != nil {
		s.address.Store("")
		enginetest.Must(s, s.process.Process.Kill())
		_ = s.process.Wait() // it was killed
		s.process = nil
	}
}

// peakMegabytes is the most memory that the server has held, or 0 where the system does not say.
func (s *server) peakMegabytes() (peak float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if _, line, found := strings.Cut(string(status), "VmHWM:"); found {
		_, _ = fmt.Sscan(line, &peak)
	}
	return peak * 1024 / 1e6
}
