package sso_test

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"mancala/internal/enginetest"
	"mancala/internal/sso"
	"mancala/internal/ssotest"
)

// visit goes to the provider as a browser would, and returns the query that it is sent back with.
func visit(t *testing.T, provider *sso.Provider) (sso.Attempt, url.Values) {
	t.Helper()
	attempt, err := provider.Begin(t.Context(), "http://school.test/back")
	enginetest.Must(t, err)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, attempt.URL, nil)
	enginetest.Must(t, err)
	response, err := http.DefaultTransport.RoundTrip(request)
	enginetest.Must(t, err)
	enginetest.Must(t, response.Body.Close())
	back, err := response.Location()
	enginetest.Must(t, err)
	return attempt, back.Query()
}

func TestAnAttemptUsesPKCEStateAndNonceAndNamesThePerson(t *testing.T) {
	mock := ssotest.Start(t)
	mock.QueueUser(ssotest.Verified("7", "lee@school.test"))
	attempt, answer := visit(t, mock.Provider())
	sent, err := url.Parse(attempt.URL)
	enginetest.Must(t, err)
	asked := sent.Query()
	if asked.Get("code_challenge_method") != "S256" || asked.Get("nonce") == "" || asked.Get("prompt") != "login" || answer.Get("state") != attempt.State {
		t.Errorf("it asked %v", asked)
	}
	person, err := attempt.Finish(t.Context(), answer)
	if want := (sso.Person{Issuer: mock.Issuer(), Subject: "7", Label: "lee@school.test", Domain: "school.test"}); person != want || err != nil {
		t.Errorf("got %+v, %v", person, err)
	}
}

func TestATokenThatFailsACheckIsRejected(t *testing.T) {
	mock, lastHour := ssotest.Start(t), time.Now().Add(-time.Hour).Unix()
	for claim, value := range map[string]any{"nonce": "other", "aud": "other", "azp": "other", "iss": "http://other.test", "sub": "", "exp": lastHour, "auth_time": lastHour} {
		mock.QueueUser(ssotest.Account{Subject: "7", Token: map[string]any{claim: value}})
		attempt, answer := visit(t, mock.Provider())
		if _, err := attempt.Finish(t.Context(), answer); !errors.Is(err, sso.ErrRejected) {
			t.Errorf("a bad %s gave %v", claim, err)
		}
	}
}

func TestACodeFromAnotherAttemptIsRejected(t *testing.T) {
	provider := ssotest.Start(t).Provider()
	mine, _ := visit(t, provider)
	_, theirs := visit(t, provider)
	if _, err := mine.Finish(t.Context(), theirs); !errors.Is(err, sso.ErrRejected) || !strings.Contains(err.Error(), "invalid_grant") {
		t.Errorf("got %v", err)
	}
}

func TestAnAddressFromUserinfoCountsOnlyForTheSameSubject(t *testing.T) {
	mock := ssotest.Start(t)
	for subject, want := range map[string]string{"7": "school.test", "8": ""} {
		mock.QueueUser(ssotest.Account{Subject: "7", Info: map[string]any{"sub": subject, "email": "lee@school.test", "email_verified": true}})
		attempt, answer := visit(t, mock.Provider())
		if person, err := attempt.Finish(t.Context(), answer); person.Domain != want || err != nil {
			t.Errorf("about subject %s: %+v, %v", subject, person, err)
		}
	}
}

func TestAnErrorNeverQuotesTheSecret(t *testing.T) {
	settings := ssotest.Start(t).Settings()
	settings.Secret = "mistyped-secret" // the mock quotes it in its refusal
	provider, err := sso.New(settings)
	enginetest.Must(t, err)
	attempt, answer := visit(t, provider)
	_, err = attempt.Finish(t.Context(), answer)
	if err == nil || strings.Contains(err.Error(), settings.Secret) || !strings.Contains(err.Error(), "invalid_client") {
		t.Errorf("got %v", err)
	}
}

func TestAProviderThatIsDownOrSilentIsGivenUpOnAndTriedAgainLater(t *testing.T) {
	mock := ssotest.Start(t)
	settings := mock.Settings()
	settings.Patience = 20 * time.Millisecond
	hasty, err := sso.New(settings)
	enginetest.Must(t, err)
	mock.Suffer(ssotest.Silent)
	if err := hasty.Check(t.Context()); !errors.Is(err, sso.ErrUnavailable) {
		t.Errorf("silent: %v", err)
	}

	provider := mock.Provider()
	mock.Suffer(ssotest.Down)
	if err := provider.Check(t.Context()); !errors.Is(err, sso.ErrUnavailable) {
		t.Errorf("down at first: %v", err)
	}
	mock.Suffer(nil)
	attempt, answer := visit(t, provider)
	mock.Suffer(ssotest.Down)
	if _, err := attempt.Finish(t.Context(), answer); !errors.Is(err, sso.ErrUnavailable) {
		t.Errorf("down half way: %v", err)
	}
}

// New makes no request, so these addresses are only read.
func TestAnIssuerMustBeHTTPSAndOneTenant(t *testing.T) {
	for issuer, fine := range map[string]bool{
		"https://id.school.test/realm": true, "http://127.0.0.1:9/oidc": true, "http://localhost:9": true,
		"https://login.microsoftonline.com/0a1b/v2.0": true, "https://login.microsoftonline.com/common/v2.0": false,
		"http://id.school.test": false, "id.school.test": false, "https://me:pw@id.school.test": false, "https://id.school.test?a=b": false,
	} {
		if _, err := sso.New(sso.Config{Issuer: issuer}); (err == nil) != fine {
			t.Errorf("%s: %v", issuer, err)
		}
	}
}
