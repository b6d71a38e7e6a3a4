-- +goose Up
-- What is known of where a pupil is, beyond whether their tablet is awake: a teacher's mark, or that they signed out.
CREATE TABLE attendance (
    learner_id INTEGER PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    here       INTEGER NOT NULL,
    marked_at  INTEGER NOT NULL
) STRICT;

-- However a player is erased or removed, nobody is left waiting for them: the game stops, and the other player has it.
-- +goose StatementBegin
CREATE TRIGGER erased_player_leaves_games BEFORE DELETE ON learners BEGIN
    UPDATE games SET ending = 'stopped', asks_undo = '', rev = rev + 1, seen = length(moves), winner = iif(south_id = old.id, 'N', 'S')
    WHERE (south_id = old.id OR north_id = old.id) AND opponent IN ('live', 'shared') AND winner = '' AND awaits = '';
END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER removed_player_leaves_games AFTER UPDATE OF removed ON pupils WHEN new.removed AND NOT old.removed BEGIN
    DELETE FROM games WHERE (south_id = old.learner_id OR north_id = old.learner_id) AND awaits <> '';
    UPDATE games SET ending = 'stopped', asks_undo = '', rev = rev + 1, seen = length(moves), winner = iif(south_id = old.learner_id, 'N', 'S')
    WHERE (south_id = old.learner_id OR north_id = old.learner_id) AND opponent IN ('live', 'shared') AND winner = '';
END;
-- +goose StatementEnd
