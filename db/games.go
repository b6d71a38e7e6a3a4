package db

import (
	"context"
	"fmt"
)

// Game is a stored game.
type Game struct {
	ID string `json:"id"`
	// Seats holds the learners at South and North; 0 is no learner.
	Seats [2]int64 `json:"seats"`
	// Players has the name, avatar, class and namesake number of each seat. Saving a game ignores it.
	Players  [2]Pupil `json:"-"`
	Opponent string   `json:"opponent"`
	Rules    string   `json:"rules"`
	Start    string   `json:"start"`
	Touch    bool     `json:"touch"`
	Coached  bool     `json:"coached"`
	NoHints  bool     `json:"no_hints"`
	// ClassID and Batch are set on a game that a teacher arranged.
	ClassID int64  `json:"-"`
	Batch   int    `json:"-"`
	Moves   string `json:"moves"`
	// Seen is how many of the moves came before the latest change.
	Seen  int   `json:"-"`
	Rev   int64 `json:"-"`
	Undos int   `json:"undos"`
	Hints int   `json:"hints"`
	// Awaits is the side that has yet to join, and AsksUndo the one that wants a move back, if any.
	Awaits   string `json:"-"`
	AsksUndo string `json:"-"`
	// Ending is "resigned" or "stopped" for a game that was not played out.
	Ending string `json:"ending"`
	// Winner is a side in the notation, or empty while the game is in play.
	Winner    string `json:"winner"`
	UpdatedAt int64  `json:"at"`
}

func seatColumns(side string) string {
	return fmt.Sprintf(`coalesce(%[1]s_id, 0), coalesce(%[1]s.name, ''), coalesce(%[1]s.avatar, ''),
		coalesce(%[1]s_pupil.class_id, 0), coalesce(%[1]s_pupil.namesake, 0), coalesce(%[1]s_pupil.removed, 0)`, side)
}

var selectGames = `SELECT games.id, ` + seatColumns("south") + `, ` + seatColumns("north") + `, opponent, rules, start, touch, coached,
	no_hints, coalesce(games.class_id, 0), batch, moves, seen, rev, undos, hints, awaits, asks_undo, ending, winner, updated_at FROM games
	LEFT JOIN learners AS south ON south.id = south_id LEFT JOIN pupils AS south_pupil ON south_pupil.learner_id = south_id
	LEFT JOIN learners AS north ON north.id = north_id LEFT JOIN pupils AS north_pupil ON north_pupil.learner_id = north_id `

func (g *Game) columns() []any {
	columns := []any{&g.ID}
	for i := range g.Players {
		p := &g.Players[i]
		columns = append(columns, &g.Seats[i], &p.Name, &p.Avatar, &p.ClassID, &p.Namesake, &p.Removed)
	}
	return append(columns, &g.Opponent, &g.Rules, &g.Start, &g.Touch, &g.Coached, &g.NoHints, &g.ClassID, &g.Batch, &g.Moves, &g.Seen,
		&g.Rev, &g.Undos, &g.Hints, &g.Awaits, &g.AsksUndo, &g.Ending, &g.Winner, &g.UpdatedAt)
}

// CreateGame stores a new game. An id that is in use is ErrTaken.
func (d *DB) CreateGame(ctx context.Context, g Game) error {
	return d.writeStatements(ctx, func(t *tx) { d.createGame(t, g) })
}

func (d *DB) createGame(t *tx, g Game) {
	now := d.Now().Unix()
	t.execOrFail(ErrTaken, `INSERT INTO games (id, south_id, north_id, opponent, rules, start, touch, coached, no_hints, class_id, batch,
		moves, seen, rev, undos, hints, awaits, asks_undo, ending, winner, created_at, updated_at)
		VALUES (?, nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`,
		g.ID, g.Seats[0], g.Seats[1], g.Opponent, g.Rules, g.Start, g.Touch, g.Coached, g.NoHints, g.ClassID, g.Batch,
		g.Moves, g.Seen, g.Rev, g.Undos, g.Hints, g.Awaits, g.AsksUndo, g.Ending, g.Winner, now, now)
}

// CreateInvitation stores a game that awaits one of its two players, and returns its id. If that player
// has themselves invited the other since a time, it stores nothing and returns the id of that game.
func (d *DB) CreateInvitation(ctx context.Context, g Game, since int64) (id string, err error) {
	err = d.write(ctx, func(t *tx) error {
		invited, inviter := g.Seats[0], g.Seats[1]
		if g.Awaits == "N" {
			invited, inviter = inviter, invited
		}
		standing, err := queryAll(t.ctx, t, singleColumn[string], `SELECT id FROM games WHERE south_id = ?1 AND north_id = ?2 AND awaits = 'S' AND updated_at > ?3
			UNION ALL SELECT id FROM games WHERE north_id = ?1 AND south_id = ?2 AND awaits = 'N' AND updated_at > ?3`, inviter, invited, since)
		if len(standing) > 0 {
			id = standing[0]
			return err
		}
		id = g.ID
		d.createGame(t, g)
		return err
	})
	return id, err
}

// SaveGame stores a game's next revision, with the achievements of one learner in it. One that is already taken is ErrStale.
func (d *DB) SaveGame(ctx context.Context, g Game, learnerID int64, achievements ...Achievement) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrStale, `UPDATE games SET moves = ?, seen = ?, rev = ?, undos = ?, asks_undo = ?, ending = ?, winner = ?, updated_at = ?
			WHERE id = ? AND rev = ?`, g.Moves, g.Seen, g.Rev, g.Undos, g.AsksUndo, g.Ending, g.Winner, d.Now().Unix(), g.ID, g.Rev-1)
		for _, achievement := range achievements {
			achievement.store(t, learnerID, d.Now().Unix())
		}
	})
}

// JoinGame gives a learner the seat that a game awaits, if it is free or kept for them. Otherwise it is ErrTaken.
func (d *DB) JoinGame(ctx context.Context, id string, learnerID int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrTaken, `UPDATE games SET south_id = coalesce(south_id, ?2), north_id = coalesce(north_id, ?2), awaits = '',
			rev = rev + 1, updated_at = ?3 WHERE id = ?1 AND (awaits = 'S' AND coalesce(south_id, ?2) = ?2 AND north_id <> ?2
				OR awaits = 'N' AND coalesce(north_id, ?2) = ?2 AND south_id <> ?2)`, id, learnerID, d.Now().Unix())
	})
}

// WithdrawGame deletes a game that still awaits a player.
func (d *DB) WithdrawGame(ctx context.Context, id string) error {
	return d.writeStatements(ctx, func(t *tx) { t.exec(`DELETE FROM games WHERE id = ? AND awaits <> ''`, id) })
}

// CountHint notes that a game's player was helped. The game's revision stays.
func (d *DB) CountHint(ctx context.Context, id string) error {
	return d.writeStatements(ctx, func(t *tx) { t.exec(`UPDATE games SET hints = hints + 1 WHERE id = ?`, id) })
}

// Game returns a game, whoever's it is: the caller checks the seats.
func (d *DB) Game(ctx context.Context, id string) (Game, error) {
	return queryOne(ctx, d.readers, (*Game).columns, selectGames+`WHERE games.id = ?`, id)
}

// Games returns some of a learner's games, the latest played first. A negative limit is none.
func (d *DB) Games(ctx context.Context, learnerID int64, limit, offset int) ([]Game, error) {
	// Each seat's index is in this order, so the two are merged and no older game is read.
	return queryAll(ctx, d.readers, (*Game).columns, selectGames+`WHERE games.rowid IN (SELECT game FROM (
		SELECT updated_at, rowid AS game FROM games WHERE south_id = ?1 UNION ALL SELECT updated_at, rowid FROM games WHERE north_id = ?1
		ORDER BY 1 DESC, 2 DESC LIMIT ?2 OFFSET ?3)) ORDER BY updated_at DESC, games.rowid DESC`, learnerID, limit, offset)
}

// WantedIn returns a learner's unfinished games since a time that involve other people or a teacher, oldest first.
func (d *DB) WantedIn(ctx context.Context, learnerID, since int64) ([]Game, error) {
	return queryAll(ctx, d.readers, (*Game).columns, selectGames+`WHERE (south_id = ?1 AND updated_at > ?2 OR north_id = ?1 AND updated_at > ?2)
		AND winner = '' AND (awaits <> '' OR batch > 0) ORDER BY games.rowid`, learnerID, since)
}

// ClassGames returns the games that a class's pupils have played in since a time, oldest first.
func (d *DB) ClassGames(ctx context.Context, classID, since int64) ([]Game, error) {
	return queryAll(ctx, d.readers, (*Game).columns, `WITH class AS (SELECT learner_id FROM pupils WHERE class_id = ?1 AND NOT removed) `+
		selectGames+`WHERE games.id IN (SELECT id FROM games WHERE south_id IN class AND updated_at > ?2
			UNION SELECT id FROM games WHERE north_id IN class AND updated_at > ?2) AND awaits = '' ORDER BY games.rowid`, classID, since)
}

// Tally counts a learner's finished games.
type Tally struct{ Played, Won int }

// Tally returns how many games a learner has finished and won, of those that began with even pits and empty stores.
func (d *DB) Tally(ctx context.Context, learnerID int64) (Tally, error) {
	return queryOne(ctx, d.readers, func(t *Tally) []any { return []any{&t.Played, &t.Won} },
		`SELECT count(*), count(*) FILTER (WHERE winner = CASE south_id WHEN ?1 THEN 'S' ELSE 'N' END)
		FROM games WHERE (south_id = ?1 OR north_id = ?1) AND winner <> '' AND ending <> 'stopped'
			AND start = replace('x,x,x,x,x,x,0,x,x,x,x,x,x,0:S', 'x', substr(start, 1, 1))`, learnerID)
}
