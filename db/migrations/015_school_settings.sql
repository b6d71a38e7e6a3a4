-- +goose Up
-- What the admins have chosen for the whole school. A setting with no row has its default.
CREATE TABLE school_settings (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

-- When an assignment's first day began, if the time zone has changed since. Without it, the
-- change would move that moment, and work done just after it would no longer count.
CREATE TABLE begun_days (
    day      TEXT PRIMARY KEY, -- YYYY-MM-DD
    began_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- How long a class has been archived, and how long its warning has stood. The server's upkeep adds the row.
CREATE TABLE class_retention (
    class_id    INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    archived_at INTEGER NOT NULL,
    warned_days INTEGER NOT NULL DEFAULT 0,
    counted_at  INTEGER NOT NULL DEFAULT 0 -- when the latest of those days was counted; 0 until someone has seen the warning
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER reopened_class_is_kept AFTER UPDATE OF archived ON classes WHEN NOT new.archived BEGIN
    DELETE FROM class_retention WHERE class_id = new.id;
END;
-- +goose StatementEnd
