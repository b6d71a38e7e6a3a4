package auth

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/memo"
	"mancala/internal/paths"
	"mancala/internal/sso"
	"mancala/internal/web/httpx"
	"mancala/views"
)

const (
	tripLife  = 10 * time.Minute
	mostTrips = 4096
)

// SchoolSignIn sends teachers to the school's provider, and receives them again.
type SchoolSignIn struct {
	*Handler
	provider *sso.Provider
	baseURL  string
	log      *slog.Logger
	starts   httpx.RateLimiter

	// mu makes finding a trip and forgetting it one step.
	mu sync.Mutex
	// trips are kept in memory: after a restart, whoever was at the provider starts again.
	trips memo.Table[tripKey, trip]
}

// NewSchoolSignIn takes a nil provider for a school that has none.
func NewSchoolSignIn(h *Handler, provider *sso.Provider, baseURL string, log *slog.Logger) *SchoolSignIn {
	// A whole staff shares one address, which still cannot fill the table in a trip's life.
	return &SchoolSignIn{Handler: h, provider: provider, baseURL: baseURL, log: log, starts: httpx.NewRateLimiter(500, time.Second),
		trips: memo.Table[tripKey, trip]{Most: mostTrips, Life: tripLife}}
}

// errand is what a trip to the provider is for.
type errand struct {
	// from is the page that it starts on, which also says why it failed.
	from string
	// finish acts on whom the provider named. It must not use the request that started the trip.
	finish func(c echo.Context, person sso.Person) error
}

type trip struct {
	errand
	attempt sso.Attempt
	began   time.Time
}

// tripKey ties a trip to the browser that began it, so that nobody can hand theirs to someone else.
// Each tab has a state of its own.
type tripKey [sha256.Size]byte

func keyOfTrip(browser, state string) tripKey { return sha256.Sum256([]byte(browser + " " + state)) }

// leave answers with a page that moves on by itself. A redirect would be held to the policy's form-action,
// at every hop, and nobody knows beforehand which hosts a provider passes a teacher through.
func (s *SchoolSignIn) leave(c echo.Context, e errand) error {
	if s.provider == nil {
		return turnBack(c, e.from, "sso-off")
	}
	if origin := c.Request().Header.Get("Origin"); origin != "" && !sameOrigin(origin, s.baseURL) {
		// The provider would send them back to the public address, where this one's cookies are unknown.
		return moveOn(c, s.baseURL+withRefusal(e.from, "sso-address"))
	}
	if err := s.starts.Take(c.RealIP()); err != nil {
		return err
	}
	attempt, err := s.provider.Begin(httpx.Context(c), s.baseURL+paths.SSOReturn)
	if err != nil {
		return s.fail(c, e, err)
	}
	browser := cmp.Or(httpx.Cookie(c, httpx.ProviderCookie), rand.Text())
	httpx.SetCookie(c, httpx.ProviderCookie, browser, tripLife)
	s.trips.Keep(keyOfTrip(browser, attempt.State), trip{e, attempt, s.DB.Now()})
	return moveOn(c, attempt.URL)
}

func moveOn(c echo.Context, address string) error {
	c.Response().Header().Set("Refresh", "0; url="+address)
	return httpx.Show(c, views.LeavingToSignIn(address))
}

// sameOrigin allows for how an operator may have typed the public address.
func sameOrigin(origin, baseURL string) bool {
	usualPort := ":80"
	if strings.HasPrefix(baseURL, "https:") {
		usualPort = ":443"
	}
	return strings.EqualFold(origin, strings.TrimSuffix(baseURL, usualPort))
}

// Return is where the provider sends the browser back. It always redirects, which takes the code out of the address bar.
func (s *SchoolSignIn) Return(c echo.Context) error {
	t, found := s.takeTrip(c)
	if !found {
		return turnBack(c, paths.Teach, "sso-expired")
	}
	if s.DB.Now().Sub(t.began) > tripLife {
		return turnBack(c, t.from, "sso-expired")
	}
	person, err := t.attempt.Finish(httpx.Context(c), c.QueryParams())
	if err == nil {
		err = t.finish(c, person)
	}
	if err != nil {
		return s.fail(c, t.errand, err)
	}
	return nil
}

// takeTrip gives each trip out once. A HEAD, as from a link checker, does not use it up.
func (s *SchoolSignIn) takeTrip(c echo.Context) (trip, bool) {
	if c.Request().Method == http.MethodHead {
		return trip{}, false
	}
	key := keyOfTrip(httpx.Cookie(c, httpx.ProviderCookie), c.QueryParam("state"))
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.trips.Forget(key)
	return s.trips.Find(key)
}

// fail tells the teacher what they can do, and the log what the operator can.
func (s *SchoolSignIn) fail(c echo.Context, e errand, err error) error {
	problem, refused := errors.AsType[classroom.Problem](err)
	switch {
	case errors.Is(err, classroom.ErrInvitationGone):
		return turnBack(c, paths.Teach, "link")
	case refused:
		return turnBack(c, e.from, strings.TrimPrefix(problem.Key(), "refused."))
	case errors.Is(err, db.ErrDisabled):
		return turnBack(c, e.from, "disabled")
	case errors.Is(err, sso.ErrCancelled):
		return turnBack(c, e.from, "sso-cancelled")
	case errors.Is(err, sso.ErrUnavailable):
		s.log.Warn("the school's sign-in failed", "error", err)
		return turnBack(c, e.from, "sso-down")
	case errors.Is(err, sso.ErrRejected):
		s.log.Warn("the school's sign-in failed", "error", err)
		return turnBack(c, e.from, "sso-failed")
	}
	return err
}

// turnBack leads to a page that says why. The reason is a message's key, less its "refused.".
func turnBack(c echo.Context, page, reason string) error {
	return httpx.SeeOther(c, withRefusal(page, reason))
}

func withRefusal(page, reason string) string {
	if strings.Contains(page, "?") {
		return page + "&refused=" + reason
	}
	return paths.WithQuery(page, "refused", reason)
}
