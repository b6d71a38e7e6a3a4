package teach

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/paths"
	"mancala/internal/web/httpx"
	"mancala/views"
)

// Pupils lists a class, with what signs each pupil in.
func (h *Handler) Pupils(c echo.Context) error {
	pupils, err := h.DB.Pupils(httpx.Context(c), httpx.Class(c).ID)
	if err != nil {
		return err
	}
	return httpx.Show(c, httpx.Class(c).Pupils(pupils))
}

// SavePreferences changes only the pupils who were on the form.
func (h *Handler) SavePreferences(c echo.Context) error {
	err := h.DB.ChangePupils(httpx.Context(c), httpx.Class(c).ID, func(class []db.Pupil) (changed []db.Pupil, _ error) {
		form := httpx.EditsOf(c, views.PreferencesForm(class))
		for _, p := range class {
			suffix := fmt.Sprint("-", p.ID)
			if !c.Request().Form.Has("language" + suffix) {
				continue
			}
			before, set := p.Own, readPreferences(c, suffix)
			httpx.Update(form, "language"+suffix, &p.Own.Language, set.Language)
			httpx.Update(form, "speech"+suffix, &p.Own.Speech, set.Speech)
			if p.Own != before {
				changed = append(changed, p)
			}
		}
		return changed, nil
	})
	if err != nil {
		return err
	}
	return httpx.SeeOther(c, paths.Done(classPage(c, paths.ClassPupils), "saved"))
}
