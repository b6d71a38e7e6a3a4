-- +goose Up
-- A learner's first go at a puzzle. Later goes are in attempts alone, so only fresh puzzles count.
CREATE TABLE puzzle_results (
    id         INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    puzzle     TEXT NOT NULL,
    check_up   INTEGER NOT NULL, -- which of the learner's check-ups asked it, or 0
    skill      TEXT NOT NULL,
    outcome    TEXT NOT NULL,    -- unaided, helped or missed
    created_at INTEGER NOT NULL,
    UNIQUE (learner_id, puzzle, check_up)
) STRICT;
CREATE INDEX puzzle_results_by_skill ON puzzle_results (learner_id, skill);
CREATE INDEX check_up_results ON puzzle_results (learner_id) WHERE check_up > 0;

-- Each different first turn of Bao that a learner has played in the challenge.
CREATE TABLE challenge_turns (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    moves      TEXT NOT NULL,
    banked     INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (learner_id, moves)
) STRICT, WITHOUT ROWID;

CREATE TABLE badges (
    learner_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    badge      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (learner_id, badge)
) STRICT, WITHOUT ROWID;
