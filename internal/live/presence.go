package live

import (
	"sync"
	"time"
)

// Presence knows until when each of some names counts as here. The zero value is ready.
type Presence struct {
	mu    sync.Mutex
	until map[string]time.Time
	swept time.Time
}

// Keep makes a name present for a time from now, and reports whether it has just arrived.
func (p *Presence) Keep(name string, now time.Time, span time.Duration) (arrived bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.swept) > time.Minute {
		kept := map[string]time.Time{}
		for other, until := range p.until {
			if until.After(now) {
				kept[other] = until
			}
		}
		p.until, p.swept = kept, now
	}
	arrived = !p.until[name].After(now)
	p.until[name] = now.Add(span)
	return arrived
}

// Here reports whether a name is present.
func (p *Presence) Here(name string, now time.Time) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.until[name].After(now)
}
