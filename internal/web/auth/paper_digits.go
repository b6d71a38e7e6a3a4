package auth

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/locale"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// ChoosePaperDigits is for a sheet that belongs to no class. It takes the digits that its link
// names, or else Eastern ones if a class of the teacher at this device has them.
func (h *Handler) ChoosePaperDigits(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		v := httpx.Visit(c)
		switch c.QueryParam("digits") {
		case views.EasternDigits:
			httpx.UseEasternDigits(c)
		case views.WesternDigits:
			v.Printer = locale.For(v.Printer.Language())
		default:
			eastern, err := h.teachesInEasternDigits(c)
			if err != nil {
				return err
			}
			if eastern {
				httpx.UseEasternDigits(c)
			}
		}
		return next(c)
	}
}

func (h *Handler) teachesInEasternDigits(c echo.Context) (bool, error) {
	token := httpx.Cookie(c, httpx.TeacherCookie)
	if token == "" || httpx.Who(c).IsPupil() || !httpx.Visit(c).Printer.RightToLeft() {
		return false, nil
	}
	teacher, err := h.School.Teacher(httpx.Context(c), token, false)
	if errors.Is(err, db.ErrNotFound) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	classes, err := h.DB.Classes(httpx.Context(c), teacher.ID)
	return slices.ContainsFunc(classes, func(class db.Class) bool { return class.EasternDigits && !class.Archived }), err
}
