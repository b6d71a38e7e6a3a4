// Package memo remembers a bounded number of results that are costly to work out.
package memo

import (
	"sync"
	"time"
)

// Table holds up to twice Most results. It is safe for concurrent use.
type Table[K comparable, V any] struct {
	Most int
	// Life, if set, is how long a result that nobody asks for is sure to be kept.
	Life time.Duration

	mu sync.Mutex
	// When fresh is full or old it becomes stale, and what was stale is dropped.
	fresh, stale map[K]V
	since        time.Time
}

// Get returns the result for a key, working it out if need be.
func (t *Table[K, V]) Get(key K, work func() V) V {
	value, found := t.Find(key)
	if !found {
		value = work()
		t.Keep(key, value)
	}
	return value
}

// Find returns a result if it is remembered.
func (t *Table[K, V]) Find(key K) (value V, found bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.age()
	if value, found = t.fresh[key]; !found {
		if value, found = t.stale[key]; found {
			t.fresh[key] = value
		}
	}
	return value, found
}

// Keep remembers a result.
func (t *Table[K, V]) Keep(key K, value V) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.age()
	t.fresh[key] = value
}

func (t *Table[K, V]) age() {
	if t.fresh == nil || len(t.fresh) >= t.Most || t.Life > 0 && time.Since(t.since) > t.Life {
		t.stale, t.fresh, t.since = t.fresh, map[K]V{}, time.Now()
	}
}
