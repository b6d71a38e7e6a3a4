package sso

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
)

const (
	// freshLogin is how lately the provider must have checked who is there.
	freshLogin = 5 * time.Minute
	clockDrift = 5 * time.Minute
)

var (
	// ErrCancelled means that the person, or the school's own policy, said no at the provider.
	ErrCancelled = errors.New("cancelled at the provider")
	// ErrRejected means that the provider's answer was an error, or failed a check.
	ErrRejected = errors.New("the provider's answer was not accepted")
)

// Attempt is one visit to the provider: the code flow, with PKCE, state and nonce.
type Attempt struct {
	// URL is where to send the browser, and State is what it comes back with.
	URL, State string

	provider        *Provider
	settings        *oidc.Provider
	client          *oauth2.Config
	nonce, verifier string
	began           time.Time
}

// Begin starts an attempt that will end at returnURL.
func (p *Provider) Begin(ctx context.Context, returnURL string) (Attempt, error) {
	settings, err := p.discover(ctx)
	if err != nil {
		return Attempt{}, err
	}
	a := Attempt{State: rand.Text(), provider: p, settings: settings, nonce: rand.Text(), verifier: oauth2.GenerateVerifier(), began: time.Now()}
	a.client = &oauth2.Config{ClientID: p.config.ClientID, ClientSecret: p.config.Secret, Endpoint: settings.Endpoint(),
		RedirectURL: returnURL, Scopes: []string{oidc.ScopeOpenID, oidc.ScopeEmail, oidc.ScopeProfile}}
	a.URL = a.client.AuthCodeURL(a.State, append(p.askWhoIsThere(), oidc.Nonce(a.nonce), oauth2.S256ChallengeOption(a.verifier))...)
	return a, nil
}

// askWhoIsThere keeps the next user of a shared device from coming in on the last one's session at the provider.
// Google offers no way to ask for the password again, only to show its list of accounts.
func (p *Provider) askWhoIsThere() []oauth2.AuthCodeOption {
	if p.Host() == googleHost {
		return []oauth2.AuthCodeOption{oauth2.SetAuthURLParam("prompt", "select_account")}
	}
	return []oauth2.AuthCodeOption{oauth2.SetAuthURLParam("prompt", "login"), oauth2.SetAuthURLParam("max_age", fmt.Sprint(freshLogin.Seconds()))}
}

// Finish takes the query that the browser came back with. The caller has found the attempt by its state, and uses it once.
// Its errors hold no secret, code or token.
func (a Attempt) Finish(ctx context.Context, answer url.Values) (Person, error) {
	if answer.Get("error") == "access_denied" {
		return Person{}, ErrCancelled
	}
	if answer.Has("error") || answer.Get("code") == "" {
		return Person{}, fmt.Errorf("%w: it sent no code, and the error %.40q", ErrRejected, answer.Get("error"))
	}
	p := a.provider
	defer p.waiting.Add(-1)
	if p.waiting.Add(1) > mostWaiting {
		return Person{}, fmt.Errorf("%w: too many are waiting for it", ErrUnavailable)
	}
	ctx, cancel := context.WithTimeout(oidc.ClientContext(ctx, p.client), p.config.Patience)
	defer cancel()
	tokens, err := a.client.Exchange(ctx, answer.Get("code"), oauth2.VerifierOption(a.verifier))
	if err != nil {
		return Person{}, p.exchangeError(err)
	}
	said, err := a.verify(ctx, tokens)
	if err != nil {
		return Person{}, fmt.Errorf("%w: %s", ErrRejected, p.safeText(err))
	}
	if said.Email == "" {
		a.addAddress(ctx, tokens, &said)
	}
	return said.person(p), nil
}

// exchangeError leaves out the provider's description of an error, which may quote the secret or the code.
func (p *Provider) exchangeError(err error) error {
	refusal, answered := errors.AsType[*oauth2.RetrieveError](err)
	if !answered {
		return fmt.Errorf("%w: %s", ErrUnavailable, p.safeText(err))
	}
	kind := ErrRejected
	if refusal.Response.StatusCode >= http.StatusInternalServerError {
		kind = ErrUnavailable
	}
	return fmt.Errorf("%w: asked for a token, it answered %d %.40s", kind, refusal.Response.StatusCode, p.safeText(errors.New(refusal.ErrorCode)))
}

// verify has the library check the ID token's signature, issuer, audience and expiry, and checks the rest itself.
func (a Attempt) verify(ctx context.Context, tokens *oauth2.Token) (said claims, err error) {
	raw, _ := tokens.Extra("id_token").(string)
	token, err := a.settings.Verifier(&oidc.Config{ClientID: a.client.ClientID}).Verify(ctx, raw)
	if err != nil {
		return said, err
	}
	err = token.Claims(&said)
	if err != nil {
		return said, err
	}
	staleLogin := said.AuthTime != 0 && time.Unix(int64(said.AuthTime), 0).Before(a.began.Add(-freshLogin-clockDrift))
	switch {
	case token.Nonce != a.nonce:
		return said, errors.New("the token's nonce is not this attempt's")
	case token.Subject == "":
		return said, errors.New("the token has no subject")
	case said.Party != "" && said.Party != a.client.ClientID:
		return said, errors.New("the token was issued to another client")
	case staleLogin && a.provider.Host() != googleHost:
		return said, errors.New("the provider did not check again who is there, or this machine's clock is wrong")
	}
	return said, nil
}

// addAddress is for providers that keep addresses out of ID tokens. Someone who is linked or invited needs none, so it may fail.
func (a Attempt) addAddress(ctx context.Context, tokens *oauth2.Token, said *claims) {
	info, err := a.settings.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
	if err != nil || info.Subject != said.Subject {
		return
	}
	said.Email = info.Email
	said.EmailVerified = truth(info.EmailVerified)
	said.DomainOwnerVerified = false // that claim was not about this address
}
