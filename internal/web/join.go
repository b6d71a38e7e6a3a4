package web

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/views"
)

// openClass marks a device at its first wrong code, so that its guesses slow nobody else.
func (s *server) openClass(c echo.Context, typed string) (db.Class, []db.Pupil, error) {
	mark := cookie(c, markCookie)
	if len(mark) != len(rand.Text()) {
		mark = rand.Text()
	}
	class, pupils, err := s.school.OpenClass(ctxOf(c), classroom.Caller{Address: c.RealIP(), Device: mark}, classroom.Code(typed))
	if err != nil {
		s.setCookie(c, markCookie, mark, 0)
	}
	return class, pupils, err
}

// classDoor is the sign-in page of the class that last used the device, if its code still works.
func (s *server) classDoor(c echo.Context) string {
	if code := cookie(c, classCookie); code != "" {
		if class, _, err := s.openClass(c, code); err == nil {
			return views.JoinURL(class.Code)
		}
	}
	return "/join"
}

func (s *server) join(c echo.Context) error {
	if c.QueryParams().Has("again") {
		return then(c, s.vacate(c), s.classDoor(c))
	}
	return show(c, views.Join(c.QueryParam("code")))
}

// enterCode takes a class's code, a card's, or a guest's from another device.
func (s *server) enterCode(c echo.Context) error {
	code, form := classroom.Code(c.FormValue("code")), views.Join(c.FormValue("code"))
	if len(code) == classroom.ClassCodeLength {
		if _, _, err := s.openClass(c, code); err != nil {
			return again(c, err, form)
		}
		return seeOther(c, views.JoinURL(code))
	}
	pupil, err := s.DB.CardHolder(ctxOf(c), code)
	if err == nil {
		return s.signIn(c, pupil)
	} else if !errors.Is(err, db.ErrNotFound) {
		return err
	}
	token, err := s.DB.Transfer(ctxOf(c), cookie(c, sessionCookie), code)
	if err != nil {
		return again(c, wrongCodeIfMissing(err), form)
	}
	s.setCookie(c, sessionCookie, token, longestCookie)
	return s.becomeGuest(c)
}

func wrongCodeIfMissing(err error) error {
	if errors.Is(err, db.ErrNotFound) {
		return classroom.ErrWrongCode
	}
	return err
}

func (s *server) whoAreYou(c echo.Context) error {
	class, pupils, err := s.openClass(c, c.Param("code"))
	if err != nil {
		return again(c, err, views.Join(""))
	}
	suit(c, class.Preferences, "")
	return showUnless(c, s.vacate(c), views.WhoAreYou(class, pupils))
}

func (s *server) pupilAtDoor(c echo.Context) (db.Class, db.Pupil, error) {
	class, pupils, err := s.openClass(c, c.Param("code"))
	i := slices.IndexFunc(pupils, func(p db.Pupil) bool { return p.ID == idIn(c.Param("pupil")) })
	if err != nil || i < 0 {
		return class, db.Pupil{}, cmp.Or(err, error(errNotFound))
	}
	suitPupil(c, pupils[i])
	return class, pupils[i], nil
}

func (s *server) askPictures(c echo.Context) error {
	class, pupil, err := s.pupilAtDoor(c)
	if err != nil {
		return again(c, err, views.Join(""))
	}
	if !class.Pictures {
		return seeOther(c, views.JoinURL(class.Code))
	}
	return showUnless(c, s.vacateFor(c, pupil), views.TapPictures(class, pupil, nil))
}

func (s *server) tapPicture(c echo.Context) error {
	class, pupil, err := s.pupilAtDoor(c)
	if err != nil {
		return again(c, err, views.Join(""))
	}
	if class.Pictures {
		tapped := classroom.Tap(nil, append(strings.Fields(c.FormValue("tapped")), c.FormValue("picture"))...)
		if len(tapped) < classroom.PicturesToTap {
			return show(c, views.TapPictures(class, pupil, tapped))
		}
		if err := s.school.CheckPictures(pupil, tapped); err != nil {
			return again(c, err, views.TapPictures(class, pupil, nil))
		}
	}
	return s.signIn(c, pupil)
}

func (s *server) greet(c echo.Context) error {
	pupil, err := s.DB.CardHolder(ctxOf(c), classroom.Code(c.Param("card")))
	if err != nil {
		return again(c, wrongCodeIfMissing(err), views.Join(""))
	}
	suitPupil(c, pupil)
	return showUnless(c, s.vacateFor(c, pupil), views.Greet(pupil))
}

func (s *server) useCard(c echo.Context) error {
	c.Request().Form.Set("code", c.Param("card"))
	return s.enterCode(c)
}

func (s *server) signIn(c echo.Context, pupil db.Pupil) error {
	if err := s.vacate(c); err != nil {
		return err
	}
	token, code, err := s.school.SignIn(ctxOf(c), pupil)
	if err != nil {
		return err
	}
	// The cookie outlasts the session, so that a pupil never turns into a guest unawares.
	s.setCookie(c, pupilCookie, token, longestCookie)
	s.setCookie(c, classCookie, code, longestCookie)
	s.setCookie(c, lastPupilCookie, fmt.Sprint(pupil.ID), longestCookie)
	returning := idIn(cookie(c, lastPupilCookie)) == pupil.ID
	if !returning {
		s.clearCookie(c, resumeCookie)
	}
	guest, err := s.claimable(c, pupil.ID)
	switch {
	case err != nil:
		return err
	case guest.ID != 0:
		return seeOther(c, "/claim")
	case returning:
		return s.resume(c)
	}
	return seeOther(c, "/")
}

// resume leads to the page at which the pupil's session ended.
func (s *server) resume(c echo.Context) error {
	path, _ := url.QueryUnescape(cookie(c, resumeCookie)) // a broken one leads home
	s.clearCookie(c, resumeCookie)
	return seeOther(c, cmp.Or(localPath(path), "/"))
}

// idIn reads an id from a link or a form. Nothing has the id 0.
func idIn(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}
