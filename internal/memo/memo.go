// Package memo caches a bounded number of results that are costly to work out.
package memo

import (
	"hash/maphash"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"
)

// Table is a least-recently-used cache. It needs no constructor, and is safe for concurrent use.
type Table[K comparable, V any] struct {
	// Most is how many results it holds.
	Most int
	// Life, if set, is how long a result is kept after it was last asked for.
	Life time.Duration

	mu      sync.Mutex
	lru     *simplelru.LRU[K, *entry[V]]
	working singleflight.Group
}

type entry[V any] struct {
	value  V
	usedAt time.Time
}

var seed = maphash.MakeSeed()

// Get returns the result for a key, and calls work if there is none. Callers who want the
// same key at the same time share one call. Work may use the table for any other key.
func (t *Table[K, V]) Get(key K, work func() V) V {
	if value, found := t.Find(key); found {
		return value
	}
	type result struct {
		key   K
		value V
	}
	// Singleflight takes only strings as keys.
	hash := strconv.FormatUint(maphash.Comparable(seed, key), 36)
	shared, _, _ := t.working.Do(hash, func() (any, error) {
		// Another caller may have finished since the first look.
		value, found := t.Find(key)
		if !found {
			value = work()
			t.Keep(key, value)
		}
		return result{key, value}, nil
	})
	got := shared.(result)
	if got.key != key {
		return work() // two keys had the same hash
	}
	return got.value
}

// Find returns a result if it is cached.
func (t *Table[K, V]) Find(key K) (value V, found bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e, found := t.unexpired().Get(key)
	if !found {
		return value, false
	}
	if t.Life > 0 {
		e.usedAt = time.Now()
	}
	return e.value, true
}

// Keep caches a result.
func (t *Table[K, V]) Keep(key K, value V) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.unexpired().Add(key, &entry[V]{value, time.Now()})
}

// Forget drops the result for a key. It does not stop a Get that is under way from caching one.
func (t *Table[K, V]) Forget(key K) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.unexpired().Remove(key)
}

// ForgetWhere drops every result that matches. The function must not use the table.
func (t *Table[K, V]) ForgetWhere(matches func(V) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	lru := t.unexpired()
	for _, key := range lru.Keys() {
		e, _ := lru.Peek(key)
		if matches(e.value) {
			lru.Remove(key)
		}
	}
}

// unexpired returns the cache, creating it at first use, less the results that have outlived Life.
// The library's expiring cache is no use here: it counts from the write, and its goroutine never ends.
func (t *Table[K, V]) unexpired() *simplelru.LRU[K, *entry[V]] {
	if t.lru == nil {
		t.lru, _ = simplelru.NewLRU[K, *entry[V]](max(t.Most, 1), nil) // it refuses only a size below 1
	}
	for t.Life > 0 {
		_, oldest, found := t.lru.GetOldest()
		if !found || time.Since(oldest.usedAt) <= t.Life {
			break
		}
		t.lru.RemoveOldest()
	}
	return t.lru
}
