package db

import (
	"slices"
	"sync"

	"mancala/internal/memo"
)

// Two reads are cached: SessionPupil and Room. Uncached, they take 10% of the server's time in BenchmarkSchool.
//
// A write that changes what either
// returns must mark it in tx.stale, beside the statement that changes it.
//
//   - A session is read from pupil_sessions, pupils, learners and classes.
//   - A room is read from rooms.

// staleRows lists the cached rows that one write has changed.
type staleRows struct {
	everything bool
	// rooms holds class ids.
	rooms []int64
	// These three pick out sessions.
	tokenHashes          []string
	learnerIDs, classIDs []int64
}

func (s *staleRows) markEverything()        { s.everything = true }
func (s *staleRows) markRoom(classID int64) { s.rooms = append(s.rooms, classID) }

func (s *staleRows) markSession(token string) {
	s.tokenHashes = append(s.tokenHashes, string(hashToken(token)))
}

func (s *staleRows) markLearnerSessions(id int64) { s.learnerIDs = append(s.learnerIDs, id) }
func (s *staleRows) markClassSessions(id int64)   { s.classIDs = append(s.classIDs, id) }

// invalidate drops stale rows from the caches. It must run after the commit, or a read could put them back.
func (d *DB) invalidate(stale staleRows) {
	if stale.everything {
		d.rooms.invalidateWhere(func(storedRoom) bool { return true })
		d.sessions.invalidateWhere(func(pupilSession) bool { return true })
		return
	}
	for _, classID := range stale.rooms {
		d.rooms.invalidate(classID)
	}
	for _, hash := range stale.tokenHashes {
		d.sessions.invalidate(hash)
	}
	if len(stale.learnerIDs) > 0 || len(stale.classIDs) > 0 {
		d.sessions.invalidateWhere(func(s pupilSession) bool {
			return slices.Contains(stale.learnerIDs, s.ID) || slices.Contains(stale.classIDs, s.ClassID)
		})
	}
}

// rowCache keeps rows until they are invalidated or crowded out.
type rowCache[K comparable, V any] struct {
	mu   sync.Mutex
	rows memo.Table[K, V]
	// invalidations counts them, so that a read can tell if one happened while it ran.
	invalidations uint64
}

func newRowCache[K comparable, V any](size int) *rowCache[K, V] {
	return &rowCache[K, V]{rows: memo.Table[K, V]{Most: size}}
}

// get returns the cached row, or else reads it. An error, such as ErrNotFound, is not cached.
// Nor is a row that was being read during an invalidation, since it may be from before the write.
func (c *rowCache[K, V]) get(key K, read func() (V, error)) (V, error) {
	c.mu.Lock()
	row, found := c.rows.Find(key)
	before := c.invalidations
	c.mu.Unlock()
	if found {
		return row, nil
	}

	row, err := read()
	if err != nil {
		return row, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.invalidations == before {
		c.rows.Keep(key, row)
	}
	return row, nil
}

func (c *rowCache[K, V]) invalidate(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.invalidations++
	c.rows.Forget(key)
}

func (c *rowCache[K, V]) invalidateWhere(isStale func(V) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.invalidations++
	c.rows.ForgetWhere(isStale)
}
