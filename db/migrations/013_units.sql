-- +goose Up
-- A unit that a class, or one of its groups, is taking. The days of its meetings are worked out from these facts.
CREATE TABLE unit_schedules (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    group_id INTEGER REFERENCES class_groups ON DELETE CASCADE,
    unit     TEXT NOT NULL,   -- the id in a unit's file
    start    TEXT NOT NULL,   -- YYYY-MM-DD
    weekdays INTEGER NOT NULL -- a bit for each day that the class meets; Sunday is 1
) STRICT;
CREATE INDEX unit_schedules_by_class ON unit_schedules (class_id);

-- A schedule's meetings are in the order of their ids.
CREATE TABLE unit_meetings (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    schedule_id INTEGER NOT NULL REFERENCES unit_schedules ON DELETE CASCADE,
    plan        TEXT NOT NULL,              -- the meeting's id in the unit's file
    moved_to    TEXT NOT NULL DEFAULT '',   -- YYYY-MM-DD, or empty
    skipped     INTEGER NOT NULL DEFAULT 0,
    kept_day    INTEGER NOT NULL DEFAULT 0, -- it was skipped too late for the next meeting to take its day
    UNIQUE (schedule_id, plan)
) STRICT;
