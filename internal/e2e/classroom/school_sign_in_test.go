//go:build long

package classroom_test

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/oauth2-proxy/mockoidc"

	"mancala/internal/browsertest"
	"mancala/internal/ssotest"
)

// withLoginPage puts the mock's authorization on a site of its own, behind a page that waits for a tap.
func withLoginPage(w http.ResponseWriter, r *http.Request, provider http.Handler) {
	switch {
	case r.URL.Path == mockoidc.DiscoveryEndpoint:
		settings := httptest.NewRecorder()
		provider.ServeHTTP(settings, r)
		elsewhere := strings.Replace(r.Host, "127.0.0.1", browsertest.ProviderHost, 1)
		_, _ = fmt.Fprint(w, strings.Replace(settings.Body.String(), r.Host+mockoidc.AuthorizationEndpoint, elsewhere+mockoidc.AuthorizationEndpoint, 1))
	case r.URL.Path == mockoidc.AuthorizationEndpoint && r.Method == http.MethodGet:
		_, _ = fmt.Fprintf(w, `<!DOCTYPE html><main><form method="post" action="%s"><button id="login">Log in</button></form></main>`, html.EscapeString(r.URL.RequestURI()))
	default:
		provider.ServeHTTP(w, r)
	}
}

func TestTeacherSignsInWithTheSchoolAccount(t *testing.T) {
	s, mock := browsertest.NewSite(t), ssotest.Start(t)
	mock.Suffer(withLoginPage)
	s.BaseURL, s.Provider = s.URL, mock.Provider()
	s.Restart(0)
	logIn := func(b *browsertest.Tab, button string, who ssotest.Account) {
		mock.QueueUser(who)
		b.Click(button)
		b.Until(`location.hostname === %s && document.readyState === "complete"`, browsertest.ProviderHost)
		b.Follow("#login")
	}
	const schoolButton = ".school-sign-in button"
	lee, oti := ssotest.Verified("lee", "lee@school.test"), ssotest.Verified("oti", "oti@school.test")

	laptop, _, pupils := s.FirstClass("Ana")
	laptop.Open("/teach/account")
	laptop.Write("current", "correct horse")
	logIn(laptop, `[action$="/link"] button`, lee)
	laptop.See("Your school account is linked")

	tablet := s.Pupil(pupils[0], browsertest.Laptop)
	tablet.Open("/teach/classes/1/pupils")
	logIn(tablet, schoolButton, oti)
	tablet.See("not linked to a teacher")
	logIn(tablet, schoolButton, lee)
	tablet.See("Ana")
	if tablet.Path() != "/teach/classes/1/pupils" {
		t.Errorf("she is at %s", tablet.Path())
	}

	laptop.Follow("[action$=invite] button")
	tablet.Open(strings.TrimPrefix(browsertest.Eval[string](laptop, `document.querySelector("[name=link]").value`), s.URL))
	logIn(tablet, schoolButton, oti)
	tablet.Open("/teach/account")
	tablet.See("oti@school.test")
	tablet.Follow(`[action$="/sign-out"] button`)

	mock.Suffer(ssotest.Down)
	tablet.Follow(schoolButton)
	tablet.See("is not answering")
	tablet.Write("username", "Ms Lee")
	tablet.Write("password", "correct horse")
	tablet.Follow(`[action="/teach/sign-in"] button`)
	tablet.See("2B")
}
