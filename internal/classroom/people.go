package classroom

import (
	"context"
	"slices"
	"time"

	"mancala/db"
)

// The reasons that an admin's act is refused.
const (
	ErrTeacherDisabled Problem = "refused.disabled"
	ErrNoClassChosen   Problem = "refused.no-class-chosen"
	ErrClassesChanged  Problem = "refused.classes-changed"
	ErrHasTeacher      Problem = "refused.has-teacher"
	ErrLinkGone        Problem = "refused.link-gone"
)

// afterLosingAccess ends what a teacher has open, unless the change failed. It returns that error.
func (s *School) afterLosingAccess(teacherID int64, err error) error {
	if err == nil {
		s.Notifier.TeacherLostAccess(teacherID)
	}
	return err
}

// afterShuttingOut also forgets any class list that they were previewing.
func (s *School) afterShuttingOut(teacherID int64, err error) error {
	if err == nil {
		s.drafts.Delete(teacherID)
	}
	return s.afterLosingAccess(teacherID, err)
}

// SetAdmin gives a teacher the admin's role, or takes it away.
func (s *School) SetAdmin(ctx context.Context, teacherID int64, admin bool) error {
	err := s.DB.SetAdmin(ctx, teacherID, admin)
	if admin {
		return err
	}
	return s.afterLosingAccess(teacherID, err)
}

// AppointAdmin is the way back in for a school whose admins have all gone. It also enables the account.
func (s *School) AppointAdmin(ctx context.Context, name string) error {
	teacher, err := s.teacherNamed(ctx, name)
	if err != nil {
		return err
	}
	err = s.DB.SetDisabled(ctx, teacher.ID, false)
	if err != nil {
		return err
	}
	return s.DB.SetAdmin(ctx, teacher.ID, true)
}

// SetDisabled shuts a teacher out at once, or lets them back in.
func (s *School) SetDisabled(ctx context.Context, teacherID int64, disabled bool) error {
	err := s.DB.SetDisabled(ctx, teacherID, disabled)
	if !disabled {
		return err
	}
	return s.afterShuttingOut(teacherID, err)
}

// RemoveTeacher deletes an account, and gives an heir what would be lost with it.
func (s *School) RemoveTeacher(ctx context.Context, teacherID, heirID int64) error {
	return s.afterShuttingOut(teacherID, s.DB.RemoveTeacher(ctx, teacherID, heirID))
}

// HandOver gives some of a teacher's classes to another: all of them, or none.
func (s *School) HandOver(ctx context.Context, teacherID, heirID int64, classIDs []int64) error {
	if len(classIDs) == 0 {
		return ErrNoClassChosen
	}
	err := s.DB.HandOver(ctx, teacherID, heirID, slices.Compact(slices.Sorted(slices.Values(classIDs))))
	return s.afterLosingAccess(teacherID, instead(err, db.ErrStale, ErrClassesChanged))
}

// GiveClass finds a teacher for a class that has none.
func (s *School) GiveClass(ctx context.Context, classID, teacherID int64) error {
	return instead(s.DB.GiveClass(ctx, classID, teacherID), db.ErrStale, ErrHasTeacher)
}

// CancelLink stops an invitation, or a link to reset a password, from working.
func (s *School) CancelLink(ctx context.Context, id string) error {
	return instead(s.DB.CancelLink(ctx, id), db.ErrNotFound, ErrLinkGone)
}

// LeaveClass ends an admin's visit, if it has not ended already.
func (s *School) LeaveClass(ctx context.Context, classID int64, admin db.Teacher) error {
	visits, err := s.DB.AdminVisits(ctx, classID)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(visits, func(v db.AdminVisit) bool { return v.TeacherID == admin.ID && v.LeftAt == 0 }) {
		return nil
	}
	return s.Unshare(ctx, classID, admin.Username)
}

// visitNoticeLife is long enough for a teacher who opens a class once a week, and misses one.
const visitNoticeLife = 14 * 24 * time.Hour

// AdminVisits are the times that admins let themselves into a class, newest first.
type AdminVisits struct {
	All []db.AdminVisit
	// Recent has each admin's latest, while it lasts and for two weeks after.
	Recent []db.AdminVisit
	Zone   *time.Location
}

// AdminVisits returns nil for a class that no admin has joined.
func (s *School) AdminVisits(ctx context.Context, classID int64) (*AdminVisits, error) {
	all, err := s.DB.AdminVisits(ctx, classID)
	if len(all) == 0 {
		return nil, err
	}
	visits := &AdminVisits{All: all, Zone: s.DB.Zone()}
	seen := map[int64]bool{}
	for _, v := range all {
		lasts := v.LeftAt == 0 && !v.Teaches
		if !seen[v.TeacherID] && (lasts || s.since(max(v.JoinedAt, v.LeftAt)) < visitNoticeLife) {
			visits.Recent = append(visits.Recent, v)
		}
		seen[v.TeacherID] = true
	}
	return visits, err
}
