//go:build long

package load_test

import (
	"database/sql"
	"errors"
	"io"
	"net/http"
	"os"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/views"
)

// largeSchool is one class of 500 pupils, with a year of work each.
func largeSchool(b *testing.B) *school { return newServer(b).enrol(1, 500).withHistory(1) }

// startWithoutBackups keeps the day's backup out of a measurement.
func (s *server) startWithoutBackups() {
	command := s.serveCommand()
	command.Args = append(command.Args, "--keep-backups=0")
	s.startAs(command)
}

func timed(work func()) time.Duration {
	began := time.Now()
	work()
	return time.Since(began)
}

func BenchmarkStartOfALargeSchool(b *testing.B) {
	small, large := newServer(b).enrol(1, 1), largeSchool(b)
	var smallStart, largeStart, opening time.Duration
	for b.Loop() {
		smallStart += timed(small.startWithoutBackups)
		small.kill()
		largeStart += timed(large.startWithoutBackups)
		large.kill()
		opening += timed(func() {
			store, err := db.Open(b.Context(), large.path)
			enginetest.Must(b, err)
			enginetest.Must(b, store.Close())
		})
	}
	info, err := os.Stat(large.path)
	enginetest.Must(b, err)
	b.ReportMetric(float64(largeStart)/float64(smallStart), "times-an-empty-school")
	b.ReportMetric(float64(opening)/float64(largeStart), "share-in-opening-and-checks")
	b.Logf("%v for %d MB", largeStart/time.Duration(b.N), info.Size()/1e6)
}

func BenchmarkMemoryOfAClassExport(b *testing.B) {
	s := largeSchool(b)
	s.startWithoutBackups()
	time.Sleep(5 * time.Second) // the solver warms up
	before := s.peakMegabytes()
	teacher := device{server: s.server, cookie: s.teacher}
	defer teacher.hangUp()
	var size int64
	for b.Loop() {
		response, err := teacher.send(http.MethodGet, views.ClassURL(s.classes[0])+"/export.json", "", false)
		enginetest.Must(b, err)
		enginetest.Must(b, teacher.conn.SetDeadline(time.Time{}))
		size, err = io.Copy(io.Discard, response.Body)
		enginetest.Must(b, errors.Join(err, response.Body.Close()))
	}
	b.ReportMetric((s.peakMegabytes()-before)*1e6/float64(size), "added-memory/file-size")
	b.Logf("the peak went from %.0f to %.0f MB for a file of %d MB", before, s.peakMegabytes(), size/1e6)
}

// BenchmarkMovesWhileAWipeWaits holds a reader open throughout, and erases a pupil in one of two like schools.
func BenchmarkMovesWhileAWipeWaits(b *testing.B) {
	waiting, usual := newServer(b).enrol(1, 9).signIn(), newServer(b).enrol(1, 9).signIn()
	for _, s := range []*school{waiting, usual} {
		conn, err := sql.Open("sqlite", s.path)
		enginetest.Must(b, err)
		reader, err := conn.Begin()
		enginetest.Must(b, err)
		enginetest.Must(b, reader.QueryRow(`SELECT count(*) FROM learners`).Scan(new(int)))
		b.Cleanup(func() { enginetest.Must(b, errors.Join(reader.Rollback(), conn.Close())) })
	}
	teacher := device{server: waiting.server, cookie: waiting.teacher}
	defer teacher.hangUp()
	_, err := teacher.request(http.MethodPost, views.PupilURL(waiting.pupils[8].id)+"/erase", "sure=on", false)
	refused, _ := errors.AsType[refusal](err)
	if refused.status != http.StatusConflict {
		b.Fatalf("erasing gave %v", err)
	}
	var beside, alone timings
	for b.Loop() {
		beside.flatOut(waiting.pupils[:8], savedMove)
		alone.flatOut(usual.pupils[:8], savedMove)
	}
	beside.mustAllSucceed(b)
	alone.mustAllSucceed(b)
	b.ReportMetric(float64(len(beside.taken))/float64(len(alone.taken)), "share")
	b.Logf("p99 %.0f ms, against %.0f ms", beside.percentile(99), alone.percentile(99))
}
