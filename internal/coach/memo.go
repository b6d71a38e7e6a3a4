package coach

import (
	"context"
	"time"

	"mancala/internal/memo"
)

const (
	mostRemembered = 128
	rememberedFor  = 10 * time.Minute
)

// recall keeps advice the same while a learner steps through it, though a
// second search might find another pit that is as good.
func recall[V any](ctx context.Context, table *memo.Table[string, V], key string, work func() V) V {
	value, found := table.Find(key)
	// Work for a request that was dropped may have been cut short.
	if !found {
		value = work()
		if ctx.Err() == nil {
			table.Keep(key, value)
		}
	}
	return value
}
