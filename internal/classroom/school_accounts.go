package classroom

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"mancala/db"
	"mancala/internal/sso"
)

// The reasons that a school account is refused.
const (
	ErrNotAdmitted    Problem = "refused.sso-stranger"
	ErrNameInUse      Problem = "refused.sso-name-in-use"
	ErrOthersAccount  Problem = "refused.sso-taken"
	ErrNotOwnAccount  Problem = "refused.sso-not-yours"
	ErrOnlyWayIn      Problem = "refused.sso-only-way-in"
	ErrLinkChanged    Problem = "refused.sso-link-changed"
	ErrBadDomain      Problem = "refused.sso-domain"
	ErrInvitationGone Problem = "refused.link"
)

const (
	auditSchoolSignIn db.AuditAction = "sign-in.school"
	auditDomainOpened db.AuditAction = "setting.domain-opened"
	auditDomainClosed db.AuditAction = "setting.domain-closed"

	firstPasswordLinkLife = 10 * time.Minute
)

func schoolAccount(person sso.Person, teacherID int64) db.SchoolAccount {
	return db.SchoolAccount{TeacherID: teacherID, Issuer: person.Issuer, Subject: person.Subject, Label: fmt.Sprintf("%.254s", person.Label)}
}

// SignInWithSchoolAccount returns the token of a new session for someone who is linked, or else whose domain is open.
func (s *School) SignInWithSchoolAccount(ctx context.Context, person sso.Person) (string, error) {
	linked, err := s.DB.FindSchoolAccount(ctx, person.Issuer, person.Subject)
	if errors.Is(err, db.ErrNotFound) {
		return s.admitFromDomain(ctx, person)
	}
	if err != nil {
		return "", err
	}
	if now := schoolAccount(person, linked.TeacherID); now.Label != "" && now != linked {
		err = s.DB.RelabelSchoolAccount(ctx, now)
	}
	if err != nil {
		return "", err
	}
	return s.DB.SignInTeacher(ctx, linked.TeacherID, auditSchoolSignIn, longestSession)
}

// admitFromDomain refuses an address that is a teacher's username. It may well be the same
// person, but only their password can show that, and a second account would hide their classes.
func (s *School) admitFromDomain(ctx context.Context, person sso.Person) (string, error) {
	if person.Domain == "" || person.Domain != s.DB.SchoolSettings().OpenDomain {
		return "", ErrNotAdmitted
	}
	id, err := s.DB.CreateLinkedTeacher(ctx, usernameFrom(person.Label), schoolAccount(person, 0), "")
	if err != nil {
		return "", instead(instead(err, db.ErrTaken, ErrNameInUse), db.ErrLinkedAlready, ErrOthersAccount)
	}
	return s.DB.SignInTeacher(ctx, id, auditSchoolSignIn, longestSession)
}

// AcceptWithSchoolAccount uses up an invitation, and returns the token of the new teacher's session.
func (s *School) AcceptWithSchoolAccount(ctx context.Context, invitation string, person sso.Person) (string, error) {
	name, account := usernameFrom(person.Label), schoolAccount(person, 0)
	id, err := s.DB.CreateLinkedTeacher(ctx, name, account, invitation)
	for namesake := 2; errors.Is(err, db.ErrTaken); namesake++ {
		id, err = s.DB.CreateLinkedTeacher(ctx, numberedUsername(name, namesake), account, invitation)
	}
	if err != nil {
		return "", instead(instead(err, db.ErrNotFound, ErrInvitationGone), db.ErrLinkedAlready, ErrOthersAccount)
	}
	return s.DB.SignInTeacher(ctx, id, auditSchoolSignIn, longestSession)
}

var notInUsername = regexp.MustCompile(`[^\p{L}\p{M}\p{N}._@ '-]`)

func usernameFrom(label string) string {
	name := username(fmt.Sprintf("%.*s", longestUsername, notInUsername.ReplaceAllString(label, "-")))
	if !validUsername.MatchString(name) {
		return "teacher"
	}
	return name
}

// numberedUsername cuts a long name to make room for the number.
func numberedUsername(name string, number int) string {
	suffix := fmt.Sprint(" ", number)
	return username(fmt.Sprintf("%.*s", longestUsername-len(suffix), name) + suffix)
}

// ConfirmPassword checks that whoever is at a signed-in teacher's device is that teacher.
func (s *School) ConfirmPassword(ctx context.Context, teacher db.Teacher, password string) error {
	_, err := s.authenticate(ctx, teacher.Username, password)
	return instead(err, ErrWrongPassword, ErrNotOwnPassword)
}

// LinkSchoolAccount is for a teacher who has just confirmed their password.
func (s *School) LinkSchoolAccount(ctx context.Context, teacherID int64, person sso.Person) error {
	return instead(s.DB.LinkSchoolAccount(ctx, schoolAccount(person, teacherID)), db.ErrLinkedAlready, ErrOthersAccount)
}

// UnlinkSchoolAccount takes the password, which shows that the teacher has another way in. Only the given session stays.
func (s *School) UnlinkSchoolAccount(ctx context.Context, teacher db.Teacher, password, session string) error {
	if teacher.PasswordHash == "" {
		return ErrOnlyWayIn
	}
	if err := s.ConfirmPassword(ctx, teacher, password); err != nil {
		return err
	}
	return s.DB.UnlinkSchoolAccount(ctx, teacher.ID, session)
}

// UnlinkTeacher takes off the school account that an admin was shown, and signs its teacher out everywhere.
func (s *School) UnlinkTeacher(ctx context.Context, shown db.SchoolAccount) error {
	return s.afterShuttingOut(shown.TeacherID, instead(s.DB.UnlinkTeacher(ctx, shown), db.ErrStale, ErrLinkChanged))
}

// FirstPasswordLink returns the token of a link at which a teacher chooses a password.
// They have no old one to give, so the provider must just have named them.
func (s *School) FirstPasswordLink(ctx context.Context, teacherID int64, person sso.Person) (string, error) {
	own, err := s.DB.SchoolAccountOf(ctx, teacherID)
	if err != nil {
		return "", err
	}
	if own.Issuer != person.Issuer || own.Subject != person.Subject {
		return "", ErrNotOwnAccount
	}
	return s.DB.CreateFirstPasswordLink(ctx, teacherID, firstPasswordLinkLife)
}

// OpenDomain lets anyone whom the provider places in a domain become a teacher. With no domain, it stops that.
func (s *School) OpenDomain(ctx context.Context, typed string) error {
	typed = strings.TrimSpace(typed)
	domain := sso.Domain(strings.TrimPrefix(typed, "@"))
	if domain == "" && typed != "" {
		return ErrBadDomain
	}
	changed := false
	err := s.DB.ChangeSchoolSettings(ctx, func(settings *db.SchoolSettings) error {
		changed = settings.OpenDomain != domain
		settings.OpenDomain = domain
		return nil
	})
	if err != nil || !changed {
		return err
	}
	if domain == "" {
		return s.DB.Audit(ctx, db.AuditEntry{Action: auditDomainClosed})
	}
	return s.DB.Audit(ctx, db.AuditEntry{Action: auditDomainOpened, Detail: domain})
}
