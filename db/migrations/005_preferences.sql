-- +goose Up
-- A language is a tag, and speech is on or off. Where a pupil's is empty the class's holds, and then the device's.
ALTER TABLE classes ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE classes ADD COLUMN speech TEXT NOT NULL DEFAULT '';
ALTER TABLE pupils ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE pupils ADD COLUMN speech TEXT NOT NULL DEFAULT '';
