-- +goose Up
-- Some of a class's pupils. Only teachers see a group, and a pupil may be in several.
CREATE TABLE class_groups (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name     TEXT NOT NULL,
    UNIQUE (class_id, name)
) STRICT;

CREATE TABLE group_members (
    group_id   INTEGER NOT NULL REFERENCES class_groups ON DELETE CASCADE,
    learner_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (group_id, learner_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX group_members_by_learner ON group_members (learner_id);

-- An assignment is for a group, for a pupil or, with neither, for the whole class.
CREATE TABLE dated_assignments (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    group_id   INTEGER REFERENCES class_groups ON DELETE CASCADE,
    learner_id INTEGER REFERENCES pupils ON DELETE CASCADE,
    meeting_id INTEGER,                  -- the meeting of a unit that set it, and owns its dates
    task       TEXT NOT NULL,            -- see internal/play/tasks.go
    start      TEXT NOT NULL DEFAULT '', -- YYYY-MM-DD, or empty for at once
    due        TEXT NOT NULL,            -- YYYY-MM-DD, or empty
    place      INTEGER NOT NULL,
    since      INTEGER NOT NULL,
    CHECK (group_id IS NULL OR learner_id IS NULL)
) STRICT;
INSERT INTO dated_assignments (class_id, task, due, place, since)
    SELECT class_id, task, due, place, since FROM assignments ORDER BY class_id, task;
DROP TABLE assignments;
ALTER TABLE dated_assignments RENAME TO assignments;
CREATE INDEX assignments_by_class ON assignments (class_id);
CREATE INDEX assignments_by_group ON assignments (group_id) WHERE group_id IS NOT NULL;
CREATE INDEX assignments_by_learner ON assignments (learner_id) WHERE learner_id IS NOT NULL;

-- A pupil who moves leaves the old class's groups, and takes along the work that was set for them alone.
-- +goose StatementBegin
CREATE TRIGGER moved_pupil_leaves_groups AFTER UPDATE OF class_id ON pupils WHEN new.class_id <> old.class_id BEGIN
    DELETE FROM group_members WHERE learner_id = new.learner_id;
    UPDATE assignments SET class_id = new.class_id, meeting_id = NULL WHERE learner_id = new.learner_id;
END;
-- +goose StatementEnd
