-- +goose Up
-- What the admins have chosen for the whole school. A setting with no row has its default.
CREATE TABLE school_settings (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;
