-- +goose Up
ALTER TABLE teachers ADD COLUMN disabled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE teachers ADD COLUMN signed_in_at INTEGER NOT NULL DEFAULT 0;

-- Who made a link, and whom they say that an invitation is for.
ALTER TABLE links ADD COLUMN made_by INTEGER REFERENCES teachers ON DELETE CASCADE;
ALTER TABLE links ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- Each time that an admin let themselves into a class, kept for its teachers to see. It outlives the admin's account.
CREATE TABLE admin_visits (
    id         INTEGER PRIMARY KEY,
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    teacher_id INTEGER NOT NULL,
    username   TEXT NOT NULL,
    joined_at  INTEGER NOT NULL,
    left_at    INTEGER NOT NULL DEFAULT 0,
    teaches    INTEGER NOT NULL DEFAULT 0 -- whether the class has since been given to them
) STRICT;
CREATE INDEX admin_visits_by_class ON admin_visits (class_id);

-- No column names a child, and a class is only a number, so an erasure leaves nothing to take out.
-- Usernames are copied, since an entry outlives its teacher.
CREATE TABLE audit_log (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL,
    source     TEXT NOT NULL,    -- teacher, command, server or visitor
    actor      TEXT NOT NULL,    -- the username of the teacher who acted, or empty
    action     TEXT NOT NULL,    -- a kind, a dot and a name
    teacher    TEXT NOT NULL,    -- the username of the teacher whom it was done to, or empty
    class_id   INTEGER NOT NULL, -- or 0
    pupils     INTEGER NOT NULL,
    detail     TEXT NOT NULL
) STRICT;
CREATE INDEX audit_log_by_time ON audit_log (created_at);
