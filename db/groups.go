package db

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
)

// MostGroups is how many groups a class can have.
const MostGroups = 30

// Group is some of a class's pupils. Its name is for teachers alone.
type Group struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	// Members are the ids of its pupils, but for those who have been removed from the class.
	Members []int64 `json:"-"`
}

// Has reports whether a pupil is in the group.
func (g Group) Has(learnerID int64) bool { return slices.Contains(g.Members, learnerID) }

// idList reads a JSON list of ids from a column.
type idList struct{ ids *[]int64 }

func (l idList) Scan(value any) error {
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("a list of ids is a %T", value)
	}
	return json.Unmarshal([]byte(text), l.ids)
}

func (g *Group) columns() []any { return []any{&g.ID, &g.Name, idList{&g.Members}} }

const selectGroups = `SELECT id, name, (SELECT json_group_array(learner_id) FROM group_members JOIN pupils USING (learner_id)
	WHERE group_id = class_groups.id AND NOT removed) FROM class_groups WHERE class_id = ?1 `

// Groups lists a class's groups by name, with their members, in one query.
func (d *DB) Groups(ctx context.Context, classID int64) ([]Group, error) {
	groups, err := queryAll(ctx, d.readers, (*Group).columns, selectGroups+`ORDER BY id`, classID)
	SortForReader(ctx, groups, func(g Group) string { return g.Name })
	return groups, err
}

// CreateGroups makes all of some groups or none, and returns their ids. A name that the class
// uses is ErrTaken, and too many groups are ErrFull. A member who is not in the class is left out.
func (d *DB) CreateGroups(ctx context.Context, classID int64, groups ...Group) (ids []int64, err error) {
	err = d.writeStatements(ctx, func(t *tx) {
		for _, g := range groups {
			t.execOrFail(ErrTaken, `INSERT OR IGNORE INTO class_groups (class_id, name) VALUES (?, ?)`, classID, g.Name)
			g.ID = t.insert(`SELECT id FROM class_groups WHERE class_id = ? AND name = ?`, classID, g.Name)
			t.addMembers(classID, g)
			ids = append(ids, g.ID)
		}
		t.failIfOver(MostGroups, `SELECT count(*) FROM class_groups WHERE class_id = ?`, classID)
	})
	return ids, err
}

func (t *tx) addMembers(classID int64, g Group) {
	for _, member := range g.Members {
		t.exec(`INSERT OR IGNORE INTO group_members SELECT ?, learner_id FROM pupils WHERE learner_id = ? AND class_id = ?`, g.ID, member, classID)
	}
}

// ChangeGroup reads, changes and stores a group in one write. A name that the class uses is ErrTaken.
func (d *DB) ChangeGroup(ctx context.Context, classID, groupID int64, change func(*Group) error) error {
	return d.write(ctx, func(t *tx) error {
		g, err := queryOne(t.ctx, t, (*Group).columns, selectGroups+`AND id = ?2`, classID, groupID)
		if err != nil {
			return err
		}
		err = change(&g)
		if err != nil {
			return err
		}
		t.execOrFail(ErrTaken, `UPDATE OR IGNORE class_groups SET name = ? WHERE id = ?`, g.Name, groupID)
		// A removed pupil stays a member, so that putting them back undoes it all.
		t.exec(`DELETE FROM group_members WHERE group_id = ? AND learner_id IN (SELECT learner_id FROM pupils WHERE class_id = ? AND NOT removed)`,
			groupID, classID)
		t.addMembers(classID, g)
		return nil
	})
}

// DeleteGroup ends a group, and withdraws what was assigned to it. Its pupils and their work stay.
func (d *DB) DeleteGroup(ctx context.Context, classID, groupID int64) error {
	return d.writeStatements(ctx, func(t *tx) { t.exec(`DELETE FROM class_groups WHERE class_id = ? AND id = ?`, classID, groupID) })
}

// GroupsOf lists the groups that a pupil is in, without their members.
func (d *DB) GroupsOf(ctx context.Context, learnerID int64) ([]Group, error) {
	return queryAll(ctx, d.readers, func(g *Group) []any { return []any{&g.ID, &g.Name} },
		`SELECT id, name FROM group_members JOIN class_groups ON id = group_id WHERE learner_id = ? ORDER BY id`, learnerID)
}
