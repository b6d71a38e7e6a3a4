-- +goose Up
-- Whether a class's pupils see Eastern Arabic digits, on pages that run from the right.
ALTER TABLE classes ADD COLUMN eastern_digits INTEGER NOT NULL DEFAULT 0;
