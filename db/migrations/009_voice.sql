-- +goose Up
-- The name of the voice that a teacher chose. Where it is empty, or a device lacks it, the device's best is used.
ALTER TABLE classes ADD COLUMN voice TEXT NOT NULL DEFAULT '';
