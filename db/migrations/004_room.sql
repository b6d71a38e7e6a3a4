-- +goose Up
-- What a teacher is doing with a class just now. A class with no row has done nothing yet.
CREATE TABLE rooms (
    class_id     INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    batch        INTEGER NOT NULL DEFAULT 0,  -- how many times the class has been paired
    paused_until INTEGER NOT NULL DEFAULT 0,
    question     TEXT NOT NULL DEFAULT '',    -- what is on the projector, as a link's query
    asked        INTEGER NOT NULL DEFAULT 0,  -- how many questions there have been
    open_until   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Answers to the latest question only.
CREATE TABLE votes (
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    answer     INTEGER NOT NULL,
    PRIMARY KEY (class_id, learner_id)
) STRICT, WITHOUT ROWID;

-- A tournament's rounds are the class's batches of games from first_batch to last_batch.
CREATE TABLE tournaments (
    id          INTEGER PRIMARY KEY,
    class_id    INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    rules       TEXT NOT NULL,
    hints       INTEGER NOT NULL,
    swiss       INTEGER NOT NULL,
    members     TEXT NOT NULL, -- a JSON list of pupils; an empty one lets the whole class in
    hidden      INTEGER NOT NULL,
    ended       INTEGER NOT NULL,
    first_batch INTEGER NOT NULL,
    last_batch  INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_class ON tournaments (class_id);
CREATE INDEX games_by_batch ON games (class_id, batch) WHERE class_id IS NOT NULL;
