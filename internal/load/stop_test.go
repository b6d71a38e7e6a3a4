//go:build long && unix

package load_test

import (
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"mancala/internal/enginetest"
)

// stop sends a signal, and fails unless the server then ends well.
func (s *server) stop(signal os.Signal) {
	s.Helper()
	enginetest.Must(s, s.process.Process.Signal(signal))
	err := s.process.Wait()
	s.process = nil
	enginetest.Must(s, err)
}

func (s *school) work() {
	stop := s.rush()
	time.Sleep(2 * time.Second)
	enginetest.Must(s, errors.Join(stop()...))
}

func TestAStoppedServerLeavesOneWholeFile(t *testing.T) {
	for _, signal := range []os.Signal{syscall.SIGHUP, syscall.SIGTERM} {
		s := newServer(t).enrol(1, 8)
		s.start()
		s.work()
		s.stop(signal)
		left, err := filepath.Glob(s.path + "*")
		if err != nil || len(left) != 2 {
			t.Errorf("after %v there should be the file and its backups, not %v: %v", signal, left, err)
		}
		alone := filepath.Join(t.TempDir(), "alone.db")
		enginetest.Must(t, os.Rename(s.path, alone))
		s.audit(alone)
	}
}

func TestUnderNohupAClosedTerminalStopsNothing(t *testing.T) {
	s := newServer(t).enrol(1, 8)
	command := s.serveCommand()
	nohup, err := exec.LookPath("nohup")
	enginetest.Must(t, err)
	command.Path = nohup
	command.Args = append([]string{nohup}, command.Args...)
	s.startAs(command)
	enginetest.Must(t, s.process.Process.Signal(syscall.SIGHUP))
	s.work()
	visitor := device{server: s.server}
	defer visitor.hangUp()
	_, err = visitor.visit(http.MethodGet, "/healthz", "")
	enginetest.Must(t, err)
}

func TestAServerOutlivesItsOutput(t *testing.T) {
	s := newServer(t)
	// The warning about this folder is written to a pipe that nobody reads.
	s.path = filepath.Join(t.TempDir(), "Dropbox", "school.db")
	enginetest.Must(t, os.Mkdir(filepath.Dir(s.path), 0o700))
	reader, writer, err := os.Pipe()
	enginetest.Must(t, errors.Join(err, reader.Close()))
	command := s.serveCommand()
	command.Stderr = writer
	s.startAs(command)
	enginetest.Must(t, writer.Close())
	s.stop(syscall.SIGHUP)
}

func TestBesideAServerOnlyAnotherServerAndARestoreAreRefused(t *testing.T) {
	s := newServer(t).enrol(1, 1)
	s.start()
	backup := filepath.Join(t.TempDir(), "copy.db")
	enginetest.Must(t, s.command("backup", "--db", s.path, backup).Run())
	enginetest.Must(t, s.command("reset-password", "--db", s.path, "teacher").Run())
	for _, command := range []*exec.Cmd{s.serveCommand(), s.command("restore", "--db", s.path, backup)} {
		var said strings.Builder
		command.Stderr = &said
		enginetest.Must(t, command.Start())
		giveUp := time.AfterFunc(time.Minute, func() { _ = command.Process.Kill() })
		err := command.Wait()
		giveUp.Stop()
		if err == nil || strings.Count(said.String(), "\n") != 1 || !strings.Contains(said.String(), "in use") {
			t.Errorf("%s said %q: %v", command.Args[1], &said, err)
		}
	}
	s.kill()
	s.start()
}
