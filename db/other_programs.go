package db

import (
	"context"
	"fmt"
	"os"
	"time"
)

// otherWritesEvery is the longest that a cached row outlives another program's write.
const otherWritesEvery = 250 * time.Millisecond

// OpenBeside opens a database that a server may be running on. Unlike Open it
// never makes or upgrades one, since that server may be of an older release.
func OpenBeside(ctx context.Context, path string) (*DB, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	version, err := checkFile(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	if version < latestSchema() {
		return nil, fmt.Errorf("%s is empty or from an older release; start this release's server on it once, then try again", path)
	}
	return Open(ctx, path)
}

// dataVersion is a number that SQLite changes when any other connection commits. All
// of this program's writes are on the writer's connection, so they leave it alone.
func (w *writer) dataVersion() (int64, error) {
	return queryOne(context.Background(), w.conn.on, singleColumn[int64], `PRAGMA data_version`)
}

// watchOtherWrites empties the caches soon after another program writes, as a nightly
// import does, since it cannot say which rows it changed. It goes on until Close.
func (d *DB) watchOtherWrites() {
	seen, _ := d.writer.dataVersion() // a failure only empties the caches once more
	d.watching.Go(func() {
		ticker := time.NewTicker(otherWritesEvery)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
			case <-d.closing:
				return
			}
			version, err := d.writer.dataVersion()
			if err != nil || version != seen {
				seen = version
				d.invalidate(staleRows{everything: true})
			}
		}
	})
}
