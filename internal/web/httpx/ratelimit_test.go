package httpx

import (
	"testing"
	"time"

	"mancala/internal/enginetest"
)

func TestAWholeSchoolFitsItsAllowanceAndAScriptDoesNot(t *testing.T) {
	for name, r := range map[string]*RateLimiter{"guests": NewGuestLimiter(), "games": NewGameLimiter()} {
		now, taken := time.Now(), 0
		for r.Take("2001:db8::1", now) == nil {
			taken++
		}
		if taken < 3000 || r.Take("2001:db8::2", now) == nil || r.Take("192.0.2.1", now) != nil || r.Take("2001:db8::1", now.Add(time.Second)) != nil {
			t.Errorf("%s: %d were taken, and then the wrong ones", name, taken)
		}
		enginetest.Must(t, r.Take("192.0.2.2", now.Add(time.Hour)))
		if len(r.buckets) != 1 {
			t.Errorf("%s: %d addresses are remembered", name, len(r.buckets))
		}
	}
}
