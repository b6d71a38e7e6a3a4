package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/views"
)

// livePath ends every route that a page asks for by itself.
const livePath = "/live"

func teacherID(c echo.Context) int64 { return visit(c).Teacher.ID }

func (s *server) findTeacher(c echo.Context) (err error) {
	visit(c).Teacher, err = s.school.Teacher(ctxOf(c), cookie(c, teacherCookie),
		!strings.HasSuffix(c.Path(), livePath) && !strings.HasSuffix(c.Path(), "/events"))
	if errors.Is(err, db.ErrNotFound) {
		return nil
	}
	return err
}

func (s *server) teachersOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.findTeacher(c); err != nil {
			return err
		}
		if teacherID(c) == 0 {
			return seeOther(c, "/teach?next="+url.QueryEscape(pageOf(c)))
		}
		return next(c)
	}
}

func adminOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !visit(c).Teacher.Admin {
			return refuse(http.StatusForbidden, "refused.admin-only")
		}
		return next(c)
	}
}

func (s *server) teach(c echo.Context) error {
	if err := s.findTeacher(c); err != nil {
		return err
	}
	if teacherID(c) == 0 {
		teachers, err := s.DB.Teachers(ctxOf(c))
		return showUnless(c, err, views.TeacherSignIn("", c.QueryParam("next"), len(teachers) > 0))
	}
	classes, err := s.DB.Classes(ctxOf(c), teacherID(c))
	return showUnless(c, err, views.Classes(classes))
}

func (s *server) admit(c echo.Context, token, path string) error {
	err := errors.Join(s.forgetPupil(c), s.endTeacherSession(c))
	s.setCookie(c, teacherCookie, token, 0)
	return then(c, err, cmp.Or(localPath(path), "/teach"))
}

func (s *server) signInTeacher(c echo.Context) error {
	token, err := s.school.SignInTeacher(ctxOf(c), c.FormValue("username"), c.FormValue("password"))
	if err != nil {
		return again(c, err, views.TeacherSignIn(c.FormValue("username"), c.FormValue("next"), true))
	}
	return s.admit(c, token, c.FormValue("next"))
}

func (s *server) signOutTeacher(c echo.Context) error {
	return then(c, s.endTeacherSession(c), "/teach")
}

func (s *server) link(c echo.Context) (db.Link, error) {
	link, err := s.DB.Link(ctxOf(c), c.Param("token"))
	if errors.Is(err, db.ErrNotFound) {
		err = refuse(http.StatusNotFound, "refused.link")
	}
	return link, err
}

func (s *server) welcome(c echo.Context) error {
	link, err := s.link(c)
	return showUnless(c, err, views.Welcome(c.Param("token"), link))
}

func (s *server) useLink(c echo.Context) error {
	link, err := s.link(c)
	if err != nil {
		return err
	}
	link.Username = cmp.Or(link.Username, c.FormValue("username"))
	token, err := s.school.Welcome(ctxOf(c), c.Param("token"), link.Username, c.FormValue("password"))
	if err != nil {
		return again(c, err, views.Welcome(c.Param("token"), link))
	}
	return s.admit(c, token, "")
}

func (s *server) account(c echo.Context) error { return s.showAccount(c, "", nil) }

// showAccount shows the token of a link that was just made, or else why a form failed.
func (s *server) showAccount(c echo.Context, token string, failure error) error {
	teachers, err := s.DB.Teachers(ctxOf(c))
	if err != nil {
		return err
	}
	link := ""
	if token != "" {
		link = s.address(c).URL + views.WelcomeURL(token)
	}
	return again(c, failure, views.Account(teachers, link))
}

func (s *server) changePassword(c echo.Context) error {
	token, err := s.school.ChangePassword(ctxOf(c), visit(c).Teacher.Username, c.FormValue("old"), c.FormValue("password"))
	if err != nil {
		return s.showAccount(c, "", err)
	}
	return s.admit(c, token, "/teach/account?done=password")
}

func (s *server) invite(c echo.Context) error {
	token, err := s.school.Invite(ctxOf(c))
	if err != nil {
		return err
	}
	return s.showAccount(c, token, nil)
}

func (s *server) resetPassword(c echo.Context) error {
	token, err := s.school.ResetLink(ctxOf(c), c.FormValue("username"))
	if err != nil {
		return err
	}
	return s.showAccount(c, token, nil)
}
