package coach

import (
	"context"
	"time"

	"mancala/internal/memo"
)

const (
	cacheSize     = 128
	cacheLifetime = 10 * time.Minute
)

// cached keeps advice the same while a learner steps through it, though a
// second search might find another pit that is as good.
func cached[V any](ctx context.Context, table *memo.Table[situation, V], key situation, work func() V) V {
	value, found := table.Find(key)
	if found {
		return value
	}
	value = work()
	// Work for a request that was dropped may have been cut short.
	if ctx.Err() == nil {
		table.Keep(key, value)
	}
	return value
}
