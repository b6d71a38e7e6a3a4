-- +goose Up
-- Finds a learner's guided games, daily puzzles and challenge turns among a year of other answers.
CREATE INDEX finished_work ON attempts (learner_id) WHERE solved AND (goal = 'finish' OR lesson IN ('puzzles/daily', 'puzzles/challenge'));
