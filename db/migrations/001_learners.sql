-- Times are Unix seconds. Rules, positions and moves are in the engine's notation.
-- +goose Up
CREATE TABLE learners (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL DEFAULT '',
    avatar     TEXT NOT NULL DEFAULT '',
    created_at INTEGER NOT NULL
) STRICT;

-- A device, and which of its profiles is in use.
CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    learner_id INTEGER REFERENCES learners ON DELETE SET NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_learner ON sessions (learner_id);

CREATE TABLE profiles (
    token_hash BLOB NOT NULL REFERENCES sessions ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (token_hash, learner_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX profiles_by_learner ON profiles (learner_id);

-- A code that brings a profile to another device.
CREATE TABLE transfers (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    code_hash  BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT;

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

-- For a puzzle, here and in step_runs, lesson is "puzzles/" and the set, and step spells the question.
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
    tests      TEXT NOT NULL, -- on a first answer, every wrong rule that would have shown
    choices    INTEGER NOT NULL, -- on a first answer, one in how many would fit as well; otherwise 0
    hints      INTEGER NOT NULL,
    misses     INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX attempts_by_learner ON attempts (learner_id);
CREATE INDEX first_answers ON attempts (learner_id) WHERE choices > 0;

-- Sums up attempts, so that a class's grid does not slow as the year goes on.
CREATE TABLE step_results (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    lesson     TEXT NOT NULL,
    step       TEXT NOT NULL,
    solved     INTEGER NOT NULL,
    unaided    INTEGER NOT NULL,
    stuck      INTEGER NOT NULL, -- wrong answers since it was last solved
    latest     INTEGER NOT NULL, -- the id of the latest attempt
    updated_at INTEGER NOT NULL,
    PRIMARY KEY (learner_id, lesson, step)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER sum_up_attempt AFTER INSERT ON attempts WHEN new.lesson NOT GLOB 'puzzles/*' BEGIN
    INSERT INTO step_results VALUES (new.learner_id, new.lesson, new.step, new.solved,
        new.solved AND new.hints = 0 AND new.misses = 0, new.verdict = 'wrong', new.id, new.created_at)
    ON CONFLICT DO UPDATE SET solved = max(solved, excluded.solved), unaided = max(unaided, excluded.unaided),
        stuck = CASE WHEN excluded.solved THEN 0 ELSE stuck + excluded.stuck END,
        latest = excluded.latest, updated_at = excluded.updated_at;
END;
-- +goose StatementEnd

-- A seat with no learner is the computer's, a friend's, or an erased learner's.
CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    south_id   INTEGER REFERENCES learners ON DELETE SET NULL,
    north_id   INTEGER REFERENCES learners ON DELETE SET NULL,
    opponent   TEXT NOT NULL,
    rules      TEXT NOT NULL,
    start      TEXT NOT NULL,
    touch      INTEGER NOT NULL,
    coached    INTEGER NOT NULL,
    no_hints   INTEGER NOT NULL,
    class_id   INTEGER REFERENCES classes ON DELETE SET NULL, -- whose teacher arranged it
    batch      INTEGER NOT NULL, -- and at which pairing, or 0
    moves      TEXT NOT NULL,
    seen       INTEGER NOT NULL, -- how many moves came before the latest change
    rev        INTEGER NOT NULL,
    undos      INTEGER NOT NULL,
    hints      INTEGER NOT NULL, -- hints asked for, and warnings given
    awaits     TEXT NOT NULL,    -- the side that has yet to join, if any
    asks_undo  TEXT NOT NULL,    -- the side that wants a move back, if any
    ending     TEXT NOT NULL,    -- resigned, stopped, or empty
    winner     TEXT NOT NULL,    -- S, N, - for a draw, or empty while in play
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX games_by_south ON games (south_id, updated_at);
CREATE INDEX games_by_north ON games (north_id, updated_at);
