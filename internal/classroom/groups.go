package classroom

import (
	"context"

	"mancala/db"
)

// The reasons that a group is refused.
const (
	ErrGroupNameTaken Problem = "refused.group-name-taken"
	ErrTooManyGroups  Problem = "refused.too-many-groups"
	ErrEmptyGroup     Problem = "refused.empty-group"
)

// CreateGroup makes a group from a name as typed, and at least one pupil.
func (s *School) CreateGroup(ctx context.Context, classID int64, group db.Group) error {
	err := checkGroup(&group)
	if err != nil {
		return err
	}
	_, err = s.DB.CreateGroups(ctx, classID, group)
	return instead(instead(err, db.ErrTaken, ErrGroupNameTaken), db.ErrFull, ErrTooManyGroups)
}

// ChangeGroup makes an edit to a group as it is stored now.
func (s *School) ChangeGroup(ctx context.Context, classID, groupID int64, edit func(*db.Group)) error {
	err := s.DB.ChangeGroup(ctx, classID, groupID, func(group *db.Group) error {
		edit(group)
		return checkGroup(group)
	})
	return instead(err, db.ErrTaken, ErrGroupNameTaken)
}

// checkGroup also tidies the name.
func checkGroup(group *db.Group) error {
	name, err := Name(group.Name)
	if err != nil {
		return err
	}
	if len(group.Members) == 0 {
		return ErrEmptyGroup
	}
	group.Name = name
	return nil
}
