package web

import (
	"errors"
	"net"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/views"
)

func (s *server) address(c echo.Context) classroom.Address {
	listener := s.listener
	if listener == nil {
		listener = ctxOf(c).Value(http.LocalAddrContextKey).(net.Addr)
	}
	return classroom.AddressOf(s.BaseURL, listener)
}

// origin is the address that this request came to, unless a better one for other devices is known.
func (s *server) origin(c echo.Context) string {
	if asked := classroom.AddressOf("http://"+c.Request().Host, &net.TCPAddr{}); s.BaseURL == "" && !asked.Loopback {
		return asked.URL
	}
	return s.address(c).URL
}

// enterClass answers "not found" for another teacher's class, as for none.
func (s *server) enterClass(c echo.Context, id int64) error {
	class, err := s.DB.Class(ctxOf(c), teacherID(c), id)
	if err == nil {
		s.school.Vouch(c.RealIP(), class.Code)
		c.Set("class", views.Class{Class: class, Address: s.address(c)})
	}
	return err
}

func (s *server) ownClass(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.enterClass(c, idIn(c.Param("class"))); err != nil {
			return err
		}
		return next(c)
	}
}

func classOf(c echo.Context) views.Class { return c.Get("class").(views.Class) }

func classPath(c echo.Context, tail string) string { return views.ClassURL(classOf(c).ID) + tail }

func (s *server) createClass(c echo.Context) error {
	id, err := s.school.CreateClass(ctxOf(c), teacherID(c), c.FormValue("name"))
	return then(c, err, views.ClassURL(id)+"/import")
}

func (s *server) classPupils(c echo.Context) error {
	pupils, err := s.DB.Pupils(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, classOf(c).Pupils(pupils))
}

func (s *server) poster(c echo.Context) error { return show(c, classOf(c).Poster()) }

func (s *server) cards(c echo.Context) error {
	pupils, err := s.school.Pupils(ctxOf(c), classOf(c).ID)
	// Paper cannot be seen from here, so the first look at the cards counts as printing them.
	if err == nil && classOf(c).CardsURL == "" {
		err = s.noteCardsURL(c)
	}
	if errors.Is(err, db.ErrDiskFull) {
		err = nil // the cards can still be shown, and the next look notes it
	}
	if only := idIn(c.QueryParam("pupil")); only != 0 {
		pupils = slices.DeleteFunc(pupils, func(p db.Pupil) bool { return p.ID != only })
	}
	return showUnless(c, err, classOf(c).Cards(pupils))
}

func (s *server) noteCardsURL(c echo.Context) error {
	return s.DB.ChangeClass(ctxOf(c), classOf(c).ID, func(class *db.Class) { class.CardsURL = classOf(c).Address.URL })
}

func (s *server) cardsPrinted(c echo.Context) error {
	return then(c, s.noteCardsURL(c), classPath(c, ""))
}

func (s *server) notes(c echo.Context) error {
	if !classOf(c).Address.Public {
		return refuse(http.StatusConflict, "refused.no-public-address")
	}
	pupils, err := s.school.Pupils(ctxOf(c), classOf(c).ID)
	return showUnless(c, err, classOf(c).Notes(pupils))
}

func (s *server) settings(c echo.Context) error { return s.showSettings(c, nil) }

func (s *server) showSettings(c echo.Context, failure error) error {
	teachers, err := s.DB.ClassTeachers(ctxOf(c), classOf(c).ID)
	if err != nil {
		return err
	}
	return again(c, failure, classOf(c).Settings(teachers))
}

func (s *server) settle(c echo.Context, err error, done string) error {
	if err != nil {
		return s.showSettings(c, err)
	}
	return seeOther(c, classPath(c, "/settings?done="+done))
}

func (s *server) saveSettings(c echo.Context) error {
	name, err := classroom.Name(c.FormValue("name"))
	if err == nil {
		err = s.DB.ChangeClass(ctxOf(c), classOf(c).ID, func(class *db.Class) {
			form, set := editsOf(c, views.SettingsForm(*class)), readPreferences(c, "")
			update(form, "name", &class.Name, name)
			update(form, "open", &class.Open, ticked(c, "open"))
			update(form, "pictures", &class.Pictures, ticked(c, "pictures"))
			update(form, "archived", &class.Archived, ticked(c, "archived"))
			update(form, "language", &class.Language, set.Language)
			update(form, "speech", &class.Speech, set.Speech)
		})
	}
	return s.settle(c, err, "saved")
}

func (s *server) changeCode(c echo.Context) error {
	return s.settle(c, s.school.ChangeCode(ctxOf(c), classOf(c).ID), "code")
}

func (s *server) signClassOut(c echo.Context) error {
	pupils, noPupils := s.school.Pupils(ctxOf(c), classOf(c).ID)
	err := errors.Join(noPupils, s.DB.SignClassOut(ctxOf(c), classOf(c).ID))
	for _, p := range pupils {
		s.presence.Keep(pupilTopic(p.ID).Name, s.DB.Now(), 0)
	}
	s.hub.Poke(classTopic(classOf(c).ID))
	return s.settle(c, err, "signed-out")
}

func (s *server) share(c echo.Context) error {
	return s.settle(c, s.school.Share(ctxOf(c), classOf(c).ID, c.FormValue("username")), "saved")
}

func (s *server) unshare(c echo.Context) error {
	// Only our own form, which has a key, has the box to tick.
	if c.FormValue(views.KeyField) != "" && !ticked(c, "sure") {
		return s.showSettings(c, errNotSure)
	}
	err := s.school.Unshare(ctxOf(c), classOf(c).ID, c.FormValue("username"))
	if err == nil && c.FormValue("username") == visit(c).Teacher.Username {
		return seeOther(c, "/teach")
	}
	return s.settle(c, err, "saved")
}

func (s *server) eraseClass(c echo.Context) error {
	return then(c, s.DB.EraseClass(ctxOf(c), classOf(c).ID), "/teach?done=erased")
}
