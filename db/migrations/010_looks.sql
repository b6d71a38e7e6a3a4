-- +goose Up
-- The seeds and the board that a learner has chosen; '' is the usual one.
ALTER TABLE learners ADD COLUMN seed_look TEXT NOT NULL DEFAULT '';
ALTER TABLE learners ADD COLUMN board_look TEXT NOT NULL DEFAULT '';
-- The most stars that they had before a lesson was reset, so that what those unlocked stays.
ALTER TABLE learners ADD COLUMN kept_stars INTEGER NOT NULL DEFAULT 0;
