// Package sso asks a school's OpenID Connect provider who a teacher is. It decides nothing about who gets in.
package sso

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/sync/singleflight"
)

const (
	usualPatience = 8 * time.Second
	// mostWaiting keeps a slow provider from using up the requests that lessons need.
	mostWaiting = 64
)

// ErrUnavailable means that the provider is down, slow, or not the one that was named.
var ErrUnavailable = errors.New("the provider does not answer")

// Config is what the school registered with its provider.
type Config struct {
	Issuer, ClientID, Secret string
	// Patience is how long each step may take. Zero is the usual time.
	Patience time.Duration
}

// Provider makes no request until someone signs in, so a server starts whether or not it is up.
type Provider struct {
	config  Config
	issuer  *url.URL
	client  *http.Client
	asking  singleflight.Group
	waiting atomic.Int32
}

// New checks the form of an issuer's address.
func New(config Config) (*Provider, error) {
	issuer, err := url.Parse(config.Issuer)
	if err != nil || issuer.Host == "" || issuer.User != nil || issuer.RawQuery != "" || issuer.Fragment != "" {
		return nil, errors.New("must be an address such as https://accounts.google.com")
	}
	if issuer.Scheme != "https" && (issuer.Scheme != "http" || !isLoopback(issuer.Hostname())) {
		return nil, errors.New("must start with https://, unless the provider is on this machine")
	}
	tenant, _, _ := strings.Cut(strings.TrimPrefix(issuer.Path, "/"), "/")
	if issuer.Host == microsoftHost && slices.Contains([]string{"", "common", "organizations", "consumers"}, tenant) {
		return nil, errors.New("must name the school's own tenant: https://" + microsoftHost + "/TENANT-ID/v2.0")
	}
	if config.Patience == 0 {
		config.Patience = usualPatience
	}
	// A redirect could take the secret to another host, or to plain HTTP.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Provider{config: config, issuer: issuer, client: &http.Client{Timeout: config.Patience, CheckRedirect: stay}}, nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

// Issuer is the provider's address, which is half of every identity.
func (p *Provider) Issuer() string { return p.config.Issuer }

// Host names the provider to a reader.
func (p *Provider) Host() string { return p.issuer.Host }

// Check reports whether the provider answers just now. It cannot tell whether the secret is right.
func (p *Provider) Check(ctx context.Context) error {
	_, err := p.discover(ctx)
	return err
}

// discover reads the provider's settings afresh each time, so that nobody is sent to a provider that is down.
func (p *Provider) discover(ctx context.Context) (*oidc.Provider, error) {
	defer p.waiting.Add(-1)
	if p.waiting.Add(1) > mostWaiting {
		return nil, fmt.Errorf("%w: too many are waiting for it", ErrUnavailable)
	}
	found, err, _ := p.asking.Do("", func() (any, error) {
		// Others may be waiting for this answer, so only the client's timeout ends it.
		return oidc.NewProvider(oidc.ClientContext(context.WithoutCancel(ctx), p.client), p.config.Issuer)
	})
	if err != nil {
		return nil, fmt.Errorf("%w: %s", ErrUnavailable, p.safeText(err))
	}
	settings := found.(*oidc.Provider)
	return settings, p.checkEndpoints(settings)
}

// checkEndpoints holds every address that the provider names to the safety of its own.
func (p *Provider) checkEndpoints(settings *oidc.Provider) error {
	var keys struct {
		Address string `json:"jwks_uri"`
	}
	_ = settings.Claims(&keys) // the library has read the same field
	addresses := []string{settings.Endpoint().AuthURL, settings.Endpoint().TokenURL, keys.Address}
	if settings.UserInfoEndpoint() != "" {
		addresses = append(addresses, settings.UserInfoEndpoint())
	}
	for _, address := range addresses {
		if !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, p.issuer.Scheme+"://") {
			return fmt.Errorf("%w: it names the address %.200q, which is not HTTPS", ErrUnavailable, address)
		}
	}
	return nil
}

// safeText is an error's text, fit for a log. An error may quote whatever the provider sent.
func (p *Provider) safeText(err error) string {
	return fmt.Sprintf("%.300s", strings.ReplaceAll(err.Error(), p.config.Secret, "[secret]"))
}
