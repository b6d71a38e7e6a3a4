package coach

import (
	"context"
	"sync"
	"time"
)

const (
	mostRemembered = 128
	rememberedFor  = 10 * time.Minute
)

// memo keeps advice the same while a learner steps through it, though a
// second search might find another pit that is as good.
type memo[V any] struct {
	lock sync.Mutex
	// When fresh is full or old it becomes stale, and what was stale is dropped.
	fresh, stale map[string]V
	since        time.Time
}

func (m *memo[V]) get(ctx context.Context, key string, work func() V) V {
	value, found := m.find(key)
	if !found {
		value = work()
	}
	// Work for a request that was dropped may have been cut short.
	if ctx.Err() == nil {
		m.lock.Lock()
		defer m.lock.Unlock()
		m.fresh[key] = value
	}
	return value
}

func (m *memo[V]) find(key string) (V, bool) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if len(m.fresh) >= mostRemembered || time.Since(m.since) > rememberedFor {
		m.stale, m.fresh, m.since = m.fresh, map[string]V{}, time.Now()
	}
	value, found := m.fresh[key]
	if !found {
		value, found = m.stale[key]
	}
	return value, found
}
