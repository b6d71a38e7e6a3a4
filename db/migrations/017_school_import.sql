-- +goose Up
-- The years that have been started, the latest last. A name is started once, so starting it again archives nothing.
CREATE TABLE school_years (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL UNIQUE,
    started_at INTEGER NOT NULL
) STRICT;

-- A class that was archived when a year started. Whoever is still in it did not return.
CREATE TABLE ended_classes (
    class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    year_id  INTEGER NOT NULL REFERENCES school_years
) STRICT;

-- What the school's list calls one of this year's classes, so that it is found again after a teacher renames it.
CREATE TABLE listed_classes (
    class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    source   TEXT NOT NULL UNIQUE,
    title    TEXT NOT NULL
) STRICT;

-- The account that an admin has said a teacher in the school's list is.
CREATE TABLE listed_teachers (
    name       TEXT PRIMARY KEY, -- in lower case
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
