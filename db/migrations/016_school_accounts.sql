-- +goose Up
-- Who a teacher is at the school's OpenID Connect provider. A teacher who has only this has an empty password_hash.
CREATE TABLE school_accounts (
    teacher_id INTEGER PRIMARY KEY REFERENCES teachers ON DELETE CASCADE,
    issuer     TEXT NOT NULL,
    subject    TEXT NOT NULL,
    label      TEXT NOT NULL, -- their address there, which is shown and never matched
    UNIQUE (issuer, subject)
) STRICT;
