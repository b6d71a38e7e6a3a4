package main

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"mancala/db"
)

// upkeepEvery is short, since a laptop's timers stop while it sleeps.
const upkeepEvery = 10 * time.Minute

// keepUp does the server's chores until ctx ends. One that fails is tried again next time.
func (s serveCommand) keepUp(ctx context.Context, store *db.DB, log *slog.Logger) {
	for {
		var err error
		if s.KeepBackups > 0 && !s.Demo {
			err = store.BackUpDaily(ctx, int(s.KeepBackups))
		}
		if s.ForgetGuests > 0 {
			err = errors.Join(err, store.EraseIdleGuests(ctx, store.Now().AddDate(0, 0, -int(s.ForgetGuests))))
		}
		if err != nil && ctx.Err() == nil {
			log.Error("the daily backup or clean-up failed", "error", err)
		}
		select {
		case <-time.After(upkeepEvery):
		case <-ctx.Done():
			return
		}
	}
}
