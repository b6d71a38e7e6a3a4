//go:build long

package load_test

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
	"mancala/views"
)

func TestKillLosesNoAcknowledgedMove(t *testing.T) {
	s := newServer(t).enrol(1, 24)
	s.start()
	stop, random := s.rush(), rand.New(rand.NewPCG(1, 1))
	const kills = 25
	for range kills {
		time.Sleep(time.Duration(100+random.IntN(700)) * time.Millisecond)
		s.kill()
		s.start()
	}
	enginetest.Must(t, errors.Join(stop()...))
	s.kill()
	moves, answers := s.audit(s.path)
	t.Logf("%d moves and %d answers came through %d kills", moves, answers, kills)
}

func TestABackupUnderLoadCanBeRestored(t *testing.T) {
	s := newServer(t).enrol(1, 24)
	s.start()
	stop := s.rush()
	time.Sleep(3 * time.Second)
	enginetest.Must(t, errors.Join(stop()...))

	// Half of the class goes on through the backup, which must hold all that the others had done.
	resting, working := *s, *s
	resting.pupils, working.pupils = s.pupils[:12], s.pupils[12:]
	stop, copied := working.rush(), filepath.Join(t.TempDir(), "copy.db")
	enginetest.Must(t, errors.Join(s.command("backup", "--db", s.path, copied).Run(), errors.Join(stop()...)))
	s.kill()

	enginetest.Must(t, s.command("restore", "--db", s.path, copied).Run())
	resting.audit(s.path)
	s.start()
	for _, p := range resting.pupils {
		p.hangUp()
		if page, err := p.visit("GET", "/progress", ""); err != nil || page.news == "" {
			t.Errorf("pupil %d is no longer signed in: %v", p.id, err)
		}
	}
}

func TestErasingSucceedsUnderLoad(t *testing.T) {
	s := newServer(t).enrol(1, 36)
	s.start()
	leaving := s.pupils[24:]
	s.pupils = s.pupils[:24]
	stop := s.rush()
	teacher := device{server: s.server, cookie: s.teacher}
	defer teacher.hangUp()
	for _, p := range leaving {
		time.Sleep(100 * time.Millisecond)
		_, err := teacher.request(http.MethodPost, views.PupilURL(p.id)+"/erase", "sure=on", false)
		if err != nil {
			t.Error(err)
		}
	}
	enginetest.Must(t, errors.Join(stop()...))
}

func TestTheBinaryHasAVersion(t *testing.T) {
	if out, err := newServer(t).command("--version").Output(); err != nil || !strings.HasPrefix(string(out), "mancala ") {
		t.Errorf("it said %q: %v", out, err)
	}
}
