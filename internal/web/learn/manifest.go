package learn

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/internal/web/httpx"
	"mancala/views"
)

// Manifest lets the app live on a home screen.
func (h *Handler) Manifest(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderContentType, "application/manifest+json")
	return c.JSON(http.StatusOK, views.Manifest(httpx.Visit(c).Printer))
}
