-- +goose Up
ALTER TABLE teachers ADD COLUMN disabled INTEGER NOT NULL DEFAULT 0;

-- Who made a link, and whom they say that an invitation is for.
ALTER TABLE links ADD COLUMN made_by INTEGER REFERENCES teachers ON DELETE CASCADE;
ALTER TABLE links ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- An admin who teaches a class only because they joined it themselves.
CREATE TABLE class_visitors (
    teacher_id INTEGER NOT NULL,
    class_id   INTEGER NOT NULL,
    joined_at  INTEGER NOT NULL,
    PRIMARY KEY (teacher_id, class_id),
    FOREIGN KEY (teacher_id, class_id) REFERENCES class_teachers ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- No column names a child, and a class is only a number, so an erasure leaves nothing to take out.
-- Usernames are copied, since an entry outlives its teacher.
CREATE TABLE audit_log (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL,
    source     TEXT NOT NULL,    -- teacher, command or server
    actor      TEXT NOT NULL,    -- the username of the teacher who acted, or empty
    action     TEXT NOT NULL,    -- a kind, a dot and a name
    teacher    TEXT NOT NULL,    -- the username of the teacher whom it was done to, or empty
    class_id   INTEGER NOT NULL, -- or 0
    pupils     INTEGER NOT NULL,
    detail     TEXT NOT NULL
) STRICT;
CREATE INDEX audit_log_by_class ON audit_log (class_id) WHERE class_id <> 0;
