package db

import (
	"context"
	"encoding/json"
	"slices"
)

// Tournament is a run of a class's batches of games, each of which is a round.
type Tournament struct {
	ID                          int64
	Rules                       string
	Hints, Swiss, Hidden, Ended bool
	// Touch plays every round under the touch rule.
	Touch bool
	// Members are the pupils who may take part; none means the whole class.
	Members               []int64
	FirstBatch, LastBatch int
}

// Tournament returns a class's latest tournament.
func (d *DB) Tournament(ctx context.Context, classID int64) (Tournament, error) {
	var members []byte
	found, err := queryOne(ctx, d.readers, func(t *Tournament) []any {
		return []any{&t.ID, &t.Rules, &t.Hints, &t.Swiss, &t.Hidden, &t.Ended, &members, &t.FirstBatch, &t.LastBatch, &t.Touch}
	}, `SELECT id, rules, hints, swiss, hidden, ended, members, first_batch, last_batch, touch FROM tournaments
		WHERE class_id = ? ORDER BY id DESC LIMIT 1`, classID)
	if err != nil {
		return found, err
	}
	return found, json.Unmarshal(members, &found.Members)
}

// HideStandings keeps a class's standings from its pupils, or shows them.
func (d *DB) HideStandings(ctx context.Context, classID int64, hidden bool) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`UPDATE tournaments SET hidden = ? WHERE class_id = ? AND id = (SELECT max(id) FROM tournaments WHERE class_id = ?2)`, hidden, classID)
	})
}

// BatchGames returns the games of a class's batches from first to last, oldest first.
func (d *DB) BatchGames(ctx context.Context, classID int64, first, last int) ([]Game, error) {
	return queryAll(ctx, d.readers, (*Game).columns, selectGames+`WHERE games.class_id = ? AND batch BETWEEN ? AND ? ORDER BY games.rowid`,
		classID, first, last)
}

// Batch is a class's next set of games.
type Batch struct {
	ClassID int64
	Number  int
	Games   []Game
	// Present is who is in the room. Only StartBatch needs it.
	Present []int64
	// Tournament is the one that this is a round of, if any. With no ID it is new.
	Tournament *Tournament
}

// UnfinishedBatchGames returns the games that a class's teachers arranged and that are still in play, oldest first.
func (d *DB) UnfinishedBatchGames(ctx context.Context, classID int64) ([]Game, error) {
	return queryAll(ctx, d.readers, (*Game).columns, selectGames+`WHERE games.class_id = ? AND winner = '' ORDER BY games.rowid`, classID)
}

// StartBatch is StartBatchStopping, for every unfinished game of the batch before.
// Each is a draw, unless only one of its players is present.
func (d *DB) StartBatch(ctx context.Context, b Batch) error {
	games, err := d.BatchGames(ctx, b.ClassID, b.Number-1, b.Number-1)
	if err != nil {
		return err
	}
	winners := map[string]string{}
	for _, g := range games {
		isHere := func(seat int) bool { return g.Seats[seat] == 0 || slices.Contains(b.Present, g.Seats[seat]) }
		switch {
		case isHere(0) == isHere(1):
			winners[g.ID] = "-"
		case isHere(0):
			winners[g.ID] = "S"
		default:
			winners[g.ID] = "N"
		}
	}
	return d.StartBatchStopping(ctx, b, winners)
}

// StartBatchStopping starts a batch's games, and stops those whose ids are given, each with its winner.
// It ends any tournament that it is no part of. A number that is not the next is ErrStale.
func (d *DB) StartBatchStopping(ctx context.Context, b Batch, winners map[string]string) error {
	return d.writeRoom(ctx, b.ClassID, func(t *tx) {
		t.execOrFail(ErrStale, `UPDATE rooms SET batch = ?1 WHERE class_id = ?2 AND batch = ?1 - 1`, b.Number, b.ClassID)
		for id, winner := range winners {
			t.exec(`UPDATE games SET ending = 'stopped', asks_undo = '', rev = rev + 1, seen = length(moves), winner = ?
				WHERE id = ? AND class_id = ? AND winner = ''`, winner, id, b.ClassID)
		}
		t.exec(`UPDATE tournaments SET ended = 1 WHERE class_id = ?`, b.ClassID)
		if event := b.Tournament; event != nil {
			members, _ := json.Marshal(event.Members)
			t.exec(`INSERT INTO tournaments VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, 0, ?8, ?8, ?9)
				ON CONFLICT DO UPDATE SET ended = 0, last_batch = ?8`,
				event.ID, b.ClassID, event.Rules, event.Hints, event.Swiss, string(members), event.Hidden, b.Number, event.Touch)
		}
		for _, g := range b.Games {
			g.ClassID, g.Batch = b.ClassID, b.Number
			d.createGame(t, g)
		}
	})
}
