-- Times are Unix seconds. Rules, positions and moves are in the engine's notation.
-- +goose Up
CREATE TABLE learners (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    learner_id INTEGER REFERENCES learners ON DELETE SET NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_learner ON sessions (learner_id);

-- The latest action in a step, and the state that it was taken in.
CREATE TABLE step_runs (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson     TEXT NOT NULL,
    step       TEXT NOT NULL,
    rev        INTEGER NOT NULL,
    state      TEXT NOT NULL,
    action     TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    PRIMARY KEY (learner_id, lesson, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY,
    key        TEXT NOT NULL UNIQUE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson     TEXT NOT NULL,
    step       TEXT NOT NULL,
    rules      TEXT NOT NULL,
    position   TEXT NOT NULL,
    goal       TEXT NOT NULL,
    pit        INTEGER NOT NULL,
    answer     TEXT NOT NULL,
    verdict    TEXT NOT NULL,
    mistakes   TEXT NOT NULL, -- every wrong rule that fits, separated by spaces
    hints      INTEGER NOT NULL,
    misses     INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX attempts_by_step ON attempts (learner_id, lesson, step, solved, hints, misses);

-- A seat with no learner is the computer's, a friend's, or an erased learner's.
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    south_id   INTEGER REFERENCES learners ON DELETE SET NULL,
    north_id   INTEGER REFERENCES learners ON DELETE SET NULL,
    opponent   TEXT NOT NULL,
    rules      TEXT NOT NULL,
    start      TEXT NOT NULL,
    touch      INTEGER NOT NULL,
    moves      TEXT NOT NULL,
    seen       INTEGER NOT NULL, -- how many moves came before the latest change
    rev        INTEGER NOT NULL,
    undos      INTEGER NOT NULL,
    resigned   INTEGER NOT NULL,
    winner     TEXT NOT NULL,    -- S, N, - for a draw, or empty while in play
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_south ON games (south_id, updated_at);
CREATE INDEX games_by_north ON games (north_id, updated_at);
