-- +goose Up
-- A teacher who was taken off a class, or whose class was handed over. The school's list does not give it back to them.
CREATE TABLE former_teachers (
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    PRIMARY KEY (class_id, teacher_id)
) STRICT, WITHOUT ROWID;
