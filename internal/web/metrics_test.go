package web

import (
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
	"mancala/internal/metrics"
	"mancala/internal/upkeep"
	"mancala/views"
)

func TestMetricsCountByPatternAndHoldNoNameIDOrCode(t *testing.T) {
	s := newSite(t)
	s.Metrics, s.Chores = metrics.New(), &upkeep.Chores{School: s.school(), Log: s.Log, KeepBackups: 1}
	s = s.serve("")
	class := s.teacher("ms lee").class("Owls", "Zuri")
	pupil := class.pupils()[0]
	class.about(pupil)
	class.get("/teach/pupils/987654").want(http.StatusNotFound)
	stranger := s.browser()
	stranger.get(views.CardURL(pupil.Card))
	stranger.get("/Zuri/" + pupil.Card)
	stranger.fetch("ZURI", "/learn", nil)
	stranger.with("Origin", "http://other.test").post("/join", "").want(http.StatusForbidden)
	path, cookie := s.listener()
	listen(t, s.url, path+"/events", cookie)
	enginetest.Must(t, s.Chores.Do(t.Context()))

	scrape := httptest.NewRecorder()
	s.Metrics.Handler().ServeHTTP(scrape, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	figures := scrape.Body.String()
	for _, want := range []string{
		`http_requests_total{code="200",method="GET",route="/teach/pupils/:pupil"} 1`,
		`http_requests_total{code="404",method="GET",route="/teach/pupils/:pupil"} 1`,
		`http_requests_total{code="404",method="GET",route="other"} 1`,
		`http_requests_total{code="405",method="other",route="/learn"} 1`,
		`http_requests_total{code="403",method="POST",route="/join"} 1`,
		`http_request_duration_seconds_count{method="GET",route="/teach/pupils/:pupil"} 2`,
		"streams_open 1", "db_write_queue_length 0", "backup_failing 0",
	} {
		if !strings.Contains(figures, "\nmancala_"+want+"\n") {
			t.Errorf("the figures lack %s", want)
		}
	}
	for _, counted := range []string{"db_writes_total", "db_commits_total", "backup_last_success_timestamp_seconds", "disk_free_bytes"} {
		if !regexp.MustCompile(`\nmancala_` + counted + ` [1-9]`).MatchString(figures) {
			t.Errorf("%s is missing or 0", counted)
		}
	}
	labels := strings.Join(regexp.MustCompile(`\{.*\}`).FindAllString(figures, -1), "")
	for _, secret := range []string{"Zuri", "ZURI", "Owls", "ms lee", pupil.Card, "987654", path} {
		if strings.Contains(labels, secret) {
			t.Errorf("a label holds %s", secret)
		}
	}
}

// BenchmarkMetrics gives what measuring adds to a small page, as a ratio.
func BenchmarkMetrics(b *testing.B) {
	config := openSite(b).Config
	off := New(config)
	config.Metrics = metrics.New()
	var took [2]time.Duration
	apps := [2]http.Handler{off, New(config)}
	for b.Loop() {
		for i, app := range apps {
			began := time.Now()
			app.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/join", nil))
			took[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(took[1])/float64(took[0]), "on/off")
}
