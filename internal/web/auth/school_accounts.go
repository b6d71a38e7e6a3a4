package auth

import (
	"errors"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
	"mancala/internal/sso"
	"mancala/internal/web/httpx"
)

// longestNext bounds what a stranger's trip keeps in memory.
const longestNext = 1 << 10

// SignIn starts a sign-in with a school account. Whoever has the device keeps it until that succeeds.
func (s *SchoolSignIn) SignIn(c echo.Context) error {
	next, from := httpx.LocalPath(c.FormValue("next")), paths.Teach
	if len(next) > longestNext {
		next = ""
	}
	if next != "" {
		from = paths.WithQuery(paths.Teach, "next", next)
	}
	return s.leave(c, errand{from, func(c echo.Context, person sso.Person) error {
		token, err := s.School.SignInWithSchoolAccount(httpx.Context(c), person)
		if errors.Is(err, classroom.ErrNotAdmitted) && person.Domain == "" && s.DB.SchoolSettings().OpenDomain != "" {
			s.log.Warn("a domain is open, but the provider vouched for no domain for someone who was refused")
		}
		if err != nil {
			return err
		}
		return s.startTeacherSession(c, token, next)
	}})
}

// Accept takes up an invitation with a school account. The first admin cannot, so that they always have a password.
func (s *SchoolSignIn) Accept(c echo.Context) error {
	link, err := s.link(c)
	if err != nil {
		return err
	}
	if link.Purpose != db.LinkInvite {
		return httpx.ErrNotFound
	}
	invitation := c.Param("token")
	return s.leave(c, errand{paths.Welcome.Of(invitation), func(c echo.Context, person sso.Person) error {
		token, err := s.School.AcceptWithSchoolAccount(httpx.Context(c), invitation, person)
		if err != nil {
			return err
		}
		return s.startTeacherSession(c, token, "")
	}})
}

// Link asks for the password, or anyone at an open laptop could give themselves a way in.
func (s *SchoolSignIn) Link(c echo.Context) error {
	teacher := httpx.Who(c).Teacher
	err := s.School.ConfirmPassword(httpx.Context(c), teacher, c.FormValue("current"))
	if err != nil {
		return s.showAccount(c, "", err)
	}
	return s.leaveAccount(c, func(c echo.Context, person sso.Person) error {
		err := s.School.LinkSchoolAccount(httpx.Context(c), teacher.ID, person)
		if err != nil {
			return err
		}
		return httpx.SeeOther(c, paths.Done(paths.Account, "sso-linked"))
	})
}

// FirstPassword is for a teacher who has only a school account. One who has a password must give it to change it.
func (s *SchoolSignIn) FirstPassword(c echo.Context) error {
	teacher := httpx.Who(c).Teacher
	if teacher.PasswordHash != "" {
		return httpx.SeeOther(c, paths.Account)
	}
	return s.leaveAccount(c, func(c echo.Context, person sso.Person) error {
		token, err := s.School.FirstPasswordLink(httpx.Context(c), teacher.ID, person)
		if err != nil {
			return err
		}
		return httpx.SeeOther(c, paths.Welcome.Of(token))
	})
}

// leaveAccount starts a trip that only this session can finish: the device may change hands meanwhile.
func (s *SchoolSignIn) leaveAccount(c echo.Context, finish func(echo.Context, sso.Person) error) error {
	session := httpx.Cookie(c, httpx.TeacherCookie)
	return s.leave(c, errand{paths.Account, func(c echo.Context, person sso.Person) error {
		err := s.identifyTeacher(c)
		if err != nil {
			return err
		}
		if httpx.Who(c).Teacher.ID == 0 || httpx.Cookie(c, httpx.TeacherCookie) != session {
			return turnBack(c, paths.Teach, "sso-signed-out")
		}
		return finish(c, person)
	}})
}

// Unlink needs no provider, so that a link can be undone after the school has given its provider up.
func (s *SchoolSignIn) Unlink(c echo.Context) error {
	err := s.School.UnlinkSchoolAccount(httpx.Context(c), httpx.Who(c).Teacher, c.FormValue("current"), httpx.Cookie(c, httpx.TeacherCookie))
	if err != nil {
		return s.showAccount(c, "", err)
	}
	return httpx.SeeOther(c, paths.Done(paths.Account, "sso-unlinked"))
}
