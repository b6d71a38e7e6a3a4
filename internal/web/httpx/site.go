package httpx

import (
	"net"
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/upkeep"
)

// Site is how the server is reached.
type Site struct {
	// BaseURL is the public address, if there is one.
	BaseURL string
	// Listener may be nil, for whichever address a request came to.
	Listener net.Addr
	Demo     bool
	// Issuer is the address of the school's sign-in provider, if it has one.
	Issuer string
	// DB has the school's time zone, and Chores what admins are warned of.
	DB     *db.DB
	Chores *upkeep.Chores
}

func siteOf(c echo.Context) *Site { return c.Get("site").(*Site) }

// Open starts every request: it notes the site, and what the link asks the page to say.
func (site *Site) Open(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Set("site", site)
		v := Visit(c)
		v.Demo = site.Demo
		v.Issuer = site.Issuer
		v.Zone = site.DB.Zone()
		v.ChangedHands = c.QueryParams().Has(changedHands)
		v.Done = knownMessage("done." + c.QueryParam("done"))
		v.Refused = knownMessage("refused." + c.QueryParam("refused"))
		return next(c)
	}
}

func knownMessage(key string) string {
	if locale.Has(key) {
		return key
	}
	return ""
}

// Address is where other devices can reach the server.
func Address(c echo.Context) classroom.Address {
	site := siteOf(c)
	listener := site.Listener
	if listener == nil {
		listener = Context(c).Value(http.LocalAddrContextKey).(net.Addr)
	}
	return classroom.AddressOf(site.BaseURL, listener)
}

// Origin is the address that this request came to, unless a better one for other devices is known.
func Origin(c echo.Context) string {
	asked := classroom.AddressOf("http://"+c.Request().Host, &net.TCPAddr{})
	if siteOf(c).BaseURL == "" && !asked.Loopback {
		return asked.URL
	}
	return Address(c).URL
}
