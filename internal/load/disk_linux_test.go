//go:build long

package load_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"mancala/internal/enginetest"
	"mancala/views"
)

// A limit on the size of files stands in for the full disk, which only root could make.
func TestAFullDiskIsExplainedAndRecoveredFrom(t *testing.T) {
	s := newServer(t).enrol(1, 8)
	// A teacher's session is written to once it has rested for a minute.
	s.execute(`UPDATE teacher_sessions SET used_at = used_at - 600`)
	s.start()
	limitFiles := func(bytes uint64) {
		enginetest.Must(t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	child := s.pupils[0]
	enginetest.Must(t, errors.Join(child.act(), child.open(http.MethodPost, "/games", "opponent=friend")))

	limitFiles(4096)
	if refused, _ := errors.AsType[refusal](child.tap(child.page.action, "pit=1")); refused.status != http.StatusInsufficientStorage || !strings.Contains(refused.html, "disk is full") {
		t.Fatalf("a move got %d: %s", refused.status, refused.html)
	}
	_, err := child.visit(http.MethodGet, "/progress", "")
	enginetest.Must(t, err)
	teacher := device{server: s.server, cookie: s.teacher}
	defer teacher.hangUp()
	for _, page := range []string{"", "/pupils", "/skills", "/code", "/cards", "/lessons", "/settings", "/room", "/export.csv", "/export.json"} {
		shown, err := teacher.request(http.MethodGet, views.ClassURL(s.classes[0])+page, "", false)
		if err != nil || shown.redirect != "" {
			t.Errorf("the teacher's page %q led to %q: %v", page, shown.redirect, err)
		}
	}

	limitFiles(unix.RLIM_INFINITY)
	enginetest.Must(t, child.tap(child.page.action, "pit=1"))
	if child.page.rev != "2" {
		t.Errorf("the same tap led to revision %s", child.page.rev)
	}
	stop := s.rush()
	time.Sleep(3 * time.Second)
	enginetest.Must(t, errors.Join(stop()...))
	s.kill()
	s.audit(s.path)
}
