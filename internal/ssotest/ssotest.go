// Package ssotest runs a mock OpenID Connect provider on loopback.
package ssotest

import (
	"encoding/json"
	"maps"
	"net"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"

	"mancala/internal/enginetest"
	"mancala/internal/sso"
)

// Fault stands in front of the provider.
type Fault func(w http.ResponseWriter, r *http.Request, provider http.Handler)

// Mock signs in whoever is next, without asking.
type Mock struct {
	*mockoidc.MockOIDC
	t     testing.TB
	fault atomic.Pointer[Fault]
}

// Start runs a provider until the test ends.
func Start(t testing.TB) *Mock {
	server, err := mockoidc.NewServer(nil)
	enginetest.Must(t, err)
	m := &Mock{MockOIDC: server, t: t}
	m.Suffer(nil)
	enginetest.Must(t, server.AddMiddleware(m.withFault))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	enginetest.Must(t, err)
	enginetest.Must(t, server.Start(listener, nil))
	t.Cleanup(func() { _ = server.Server.Close() }) // a test may have closed it
	return m
}

func (m *Mock) withFault(provider http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := *m.fault.Load(); fault != nil {
			fault(w, r, provider)
			return
		}
		provider.ServeHTTP(w, r)
	})
}

// Suffer sets a fault or, with nil, ends it.
func (m *Mock) Suffer(f Fault) { m.fault.Store(&f) }

// Down is a provider behind a proxy that cannot reach it.
func Down(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusBadGateway)
}

// Silent is a provider that never answers.
func Silent(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
	_ = r.ParseForm() // a server notices that its client has gone only once it has read the body
	<-r.Context().Done()
}

// Settings are what a school would have been given.
func (m *Mock) Settings() sso.Config {
	return sso.Config{Issuer: m.Issuer(), ClientID: m.ClientID, Secret: m.ClientSecret}
}

// Provider is the app's side of the mock.
func (m *Mock) Provider() *sso.Provider {
	provider, err := sso.New(m.Settings())
	enginetest.Must(m.t, err)
	return provider
}

// Account is someone at the provider.
type Account struct {
	Subject string
	// Token adds to the ID token's claims, or replaces them. Info is what the userinfo endpoint says.
	Token, Info map[string]any
}

// Verified is an account whose address the provider vouches for.
func Verified(subject, address string) Account {
	return Account{Subject: subject, Token: map[string]any{"email": address, "email_verified": true}}
}

// ID is the account's subject.
func (a Account) ID() string { return a.Subject }

// Userinfo ignores the scopes.
func (a Account) Userinfo([]string) ([]byte, error) { return json.Marshal(a.Info) }

// Claims ignores the scopes.
func (a Account) Claims(_ []string, usual *mockoidc.IDTokenClaims) (jwt.Claims, error) {
	data, err := json.Marshal(usual)
	if err != nil {
		return nil, err
	}
	claims := jwt.MapClaims{}
	err = json.Unmarshal(data, &claims)
	maps.Copy(claims, a.Token)
	return claims, err
}
