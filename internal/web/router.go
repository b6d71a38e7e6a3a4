package web

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/roster"
	"mancala/internal/web/httpx"
)

const (
	largestForm = 16 << 10
	// largestUpload leaves room for the form around a class list.
	largestUpload = roster.MostBytes + largestForm
)

// router registers routes behind the same guards, and gives every form its checks.
type router struct {
	echo        *echo.Echo
	submissions *httpx.Submissions
	// admission comes before all else.
	admission []echo.MiddlewareFunc
	guards    []echo.MiddlewareFunc
}

func (r router) with(guards ...echo.MiddlewareFunc) router {
	r.guards = slices.Concat(r.guards, guards)
	return r
}

func (r router) get(path paths.Pattern, handler echo.HandlerFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, string(path), httpx.SamePerson(handler), slices.Concat(r.admission, r.guards)...)
}

func (r router) post(path paths.Pattern, handler echo.HandlerFunc) {
	r.postSmall(path, httpx.SamePerson(httpx.Acting(handler)))
}

// postHandOver is for a form that says who is here from now on. It works whoever it was drawn for.
func (r router) postHandOver(path paths.Pattern, handler echo.HandlerFunc) {
	r.postSmall(path, httpx.Acting(handler))
}

// postSmall looks for a repeat ahead of the guards, since the first submission may have erased what they look for.
func (r router) postSmall(path paths.Pattern, handler echo.HandlerFunc) {
	read := func(next echo.HandlerFunc) echo.HandlerFunc {
		return httpx.ReadForm(largestForm, httpx.ErrTooLarge, r.submissions.Once(next))
	}
	r.echo.POST(string(path), handler, slices.Concat(r.admission, []echo.MiddlewareFunc{read}, r.guards)...)
}

// postLarge reads the body only once the guards have passed.
func (r router) postLarge(path paths.Pattern, handler echo.HandlerFunc, tooLarge error) {
	checked := r.submissions.Once(httpx.SamePerson(httpx.Acting(handler)))
	r.echo.POST(string(path), httpx.ReadForm(largestUpload, tooLarge, checked), slices.Concat(r.admission, r.guards)...)
}
