-- +goose Up
-- Another name or school id that a pupil has had, so that an old class list still finds them.
CREATE TABLE pupil_aliases (
    learner_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name       TEXT NOT NULL,
    school_id  TEXT NOT NULL,
    PRIMARY KEY (learner_id, name, school_id)
) STRICT, WITHOUT ROWID;

-- A class that a pupil was moved out of, so that its old list does not add them again.
CREATE TABLE former_classes (
    learner_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    class_id   INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (learner_id, class_id)
) STRICT, WITHOUT ROWID;

-- "Pupil 2" is told from "Pupil 1" by its own number, and needs no second one.
UPDATE pupils SET namesake = 1 WHERE namesake > 1 AND learner_id IN (
    SELECT id FROM learners AS numbered
    WHERE name GLOB '* [0-9]*' AND substr(name, instr(name, ' ') + 1) NOT GLOB '*[^0-9]*'
        AND NOT EXISTS (SELECT 1 FROM pupils AS classmate JOIN learners ON learners.id = classmate.learner_id
            WHERE classmate.class_id = pupils.class_id AND learners.id <> numbered.id AND lower(learners.name) = lower(numbered.name)));
