package httpx

import (
	"github.com/labstack/echo/v4"

	"mancala/internal/classroom"
	"mancala/views"
)

// describeServerIn tells an admin's page how the server stands, wherever they are.
func describeServerIn(c echo.Context, v *views.Visit) {
	if !v.Teacher.Admin || v.Partial {
		return
	}
	site := siteOf(c)
	health := site.Chores.Health()
	v.Health = &health
	v.WantsZone = site.DB.SchoolSettings().TimeZone == ""
}

// WarnOfErasures puts on a teacher's page the classes that the retention period will soon erase.
func WarnOfErasures(c echo.Context, school *classroom.School) error {
	expiring, err := school.WarnOfErasures(Context(c), Who(c).Teacher)
	Visit(c).Expiring = &expiring
	return err
}
