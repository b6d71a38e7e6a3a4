-- +goose Up
-- A teacher's own puzzles. It is assigned as the task "sets/" and its id, which is also the lesson that its answers are stored under.
CREATE TABLE puzzle_sets (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    name       TEXT NOT NULL,
    puzzles    TEXT NOT NULL -- in order, separated by spaces; each spells its question
) STRICT;
CREATE INDEX puzzle_sets_by_teacher ON puzzle_sets (teacher_id);

ALTER TABLE tournaments ADD COLUMN touch INTEGER NOT NULL DEFAULT 0;
