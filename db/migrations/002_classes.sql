-- +goose Up
CREATE TABLE teachers (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    username      TEXT NOT NULL UNIQUE, -- in lower case
    password_hash TEXT NOT NULL,
    admin         INTEGER NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;

CREATE TABLE teacher_sessions (
    token_hash BLOB PRIMARY KEY,
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    created_at INTEGER NOT NULL,
    used_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A link that works once: to set the server up, to invite a teacher, or to reset a password.
CREATE TABLE links (
    token_hash BLOB PRIMARY KEY,
    purpose    TEXT NOT NULL,
    teacher_id INTEGER REFERENCES teachers ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE classes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    code       TEXT NOT NULL UNIQUE,
    open       INTEGER NOT NULL DEFAULT 1, -- whether the code works
    pictures   INTEGER NOT NULL DEFAULT 1, -- whether pupils must tap theirs
    archived   INTEGER NOT NULL DEFAULT 0,
    cards_url  TEXT NOT NULL DEFAULT '',   -- the address on the printed cards
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE class_teachers (
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (teacher_id, class_id)
) STRICT, WITHOUT ROWID;

-- Pictures and cards are kept readable, since teachers look them up and print them again.
CREATE TABLE pupils (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    class_id   INTEGER NOT NULL REFERENCES classes,
    school_id  TEXT NOT NULL,
    namesake   INTEGER NOT NULL, -- 2 for the second "Sam B." in the class
    pictures   TEXT NOT NULL,    -- separated by spaces
    card       TEXT NOT NULL UNIQUE,
    removed    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pupils_by_class ON pupils (class_id);

CREATE TABLE pupil_sessions (
    token_hash BLOB PRIMARY KEY,
    learner_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX pupil_sessions_by_learner ON pupil_sessions (learner_id);

-- A pupil has said that a guest's progress is not theirs.
CREATE TABLE disclaimers (
    guest_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE,
    PRIMARY KEY (guest_id, pupil_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE assignments (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    task     TEXT NOT NULL, -- a lesson's id, or "puzzles/" and a skill or a check-up
    due      TEXT NOT NULL, -- YYYY-MM-DD, or empty
    place    INTEGER NOT NULL,
    since    INTEGER NOT NULL,
    PRIMARY KEY (class_id, task)
) STRICT, WITHOUT ROWID;
