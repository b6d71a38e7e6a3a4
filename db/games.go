package db

import "context"

// Game is a stored game.
type Game struct {
	ID string `json:"id"`
	// Seats holds the learners at South and North; 0 is no learner.
	Seats    [2]int64 `json:"seats"`
	Opponent string   `json:"opponent"`
	Rules    string   `json:"rules"`
	Start    string   `json:"start"`
	Touch    bool     `json:"touch"`
	Coached  bool     `json:"coached"`
	Moves    string   `json:"moves"`
	// Seen is how many of the moves came before the latest change.
	Seen     int   `json:"-"`
	Rev      int64 `json:"-"`
	Undos    int   `json:"undos"`
	Hints    int   `json:"hints"`
	Resigned bool  `json:"resigned"`
	// Winner is a side in the notation, or empty while the game is in play.
	Winner    string `json:"winner"`
	UpdatedAt int64  `json:"at"`
}

const selectGames = `SELECT id, coalesce(south_id, 0), coalesce(north_id, 0), opponent, rules, start, touch, coached, moves,
	seen, rev, undos, hints, resigned, winner, updated_at FROM games `

func (g *Game) columns() []any {
	return []any{&g.ID, &g.Seats[0], &g.Seats[1], &g.Opponent, &g.Rules, &g.Start, &g.Touch, &g.Coached, &g.Moves, &g.Seen,
		&g.Rev, &g.Undos, &g.Hints, &g.Resigned, &g.Winner, &g.UpdatedAt}
}

// CreateGame stores a new game.
func (d *DB) CreateGame(ctx context.Context, g Game) error {
	return d.do(ctx, func(t *tx) {
		now := d.Now().Unix()
		t.exec(`INSERT INTO games (id, south_id, north_id, opponent, rules, start, touch, coached, moves, seen, rev, undos,
			hints, resigned, winner, created_at, updated_at) VALUES (?, nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			g.ID, g.Seats[0], g.Seats[1], g.Opponent, g.Rules, g.Start, g.Touch, g.Coached, g.Moves, g.Seen, g.Rev, g.Undos, g.Hints,
			g.Resigned, g.Winner, now, now)
	})
}

// SaveGame stores a game's next revision, with the feats of one learner in it. One that is already taken is ErrStale.
func (d *DB) SaveGame(ctx context.Context, g Game, learnerID int64, feats ...Feat) error {
	return d.do(ctx, func(t *tx) {
		t.must(ErrStale, `UPDATE games SET moves = ?, seen = ?, rev = ?, undos = ?, resigned = ?, winner = ?, updated_at = ?
			WHERE id = ? AND rev = ?`, g.Moves, g.Seen, g.Rev, g.Undos, g.Resigned, g.Winner, d.Now().Unix(), g.ID, g.Rev-1)
		for _, feat := range feats {
			feat.store(t, learnerID, d.Now().Unix())
		}
	})
}

// CountHint notes that a game's player was helped. The game's revision stays.
func (d *DB) CountHint(ctx context.Context, id string) error {
	return d.do(ctx, func(t *tx) { t.exec(`UPDATE games SET hints = hints + 1 WHERE id = ?`, id) })
}

// Game returns a game, whoever's it is: the caller checks the seats.
func (d *DB) Game(ctx context.Context, id string) (Game, error) {
	return one(ctx, d.readers, (*Game).columns, selectGames+`WHERE id = ?`, id)
}

// Games returns some of a learner's games, the latest played first. A negative limit is none.
func (d *DB) Games(ctx context.Context, learnerID int64, limit, offset int) ([]Game, error) {
	return all(ctx, d.readers, (*Game).columns, selectGames+`WHERE south_id = ?1 OR north_id = ?1
		ORDER BY updated_at DESC, rowid DESC LIMIT ?2 OFFSET ?3`, learnerID, limit, offset)
}

// Tally counts a learner's finished games.
type Tally struct{ Played, Won int }

// Tally returns how many games a learner has finished and won.
func (d *DB) Tally(ctx context.Context, learnerID int64) (Tally, error) {
	return one(ctx, d.readers, func(t *Tally) []any { return []any{&t.Played, &t.Won} },
		`SELECT count(*), count(*) FILTER (WHERE winner = CASE south_id WHEN ?1 THEN 'S' ELSE 'N' END)
		FROM games WHERE (south_id = ?1 OR north_id = ?1) AND winner <> ''`, learnerID)
}
