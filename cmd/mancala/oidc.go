package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"mancala/internal/sso"
)

// secretVariable has no flag, since every user of a machine can read a program's arguments.
const secretVariable = "MANCALA_OIDC_CLIENT_SECRET"

type oidcFlags struct {
	OIDCIssuer     string `name:"oidc-issuer" env:"MANCALA_OIDC_ISSUER" placeholder:"URL" help:"Let teachers sign in through this OpenID Connect provider. It needs --base-url."`
	OIDCClientID   string `name:"oidc-client-id" env:"MANCALA_OIDC_CLIENT_ID" placeholder:"ID" help:"The client id that the provider gave."`
	OIDCSecretFile string `name:"oidc-client-secret-file" env:"MANCALA_OIDC_CLIENT_SECRET_FILE" placeholder:"PATH" help:"A file that holds the client's secret. Or set MANCALA_OIDC_CLIENT_SECRET."`
}

// provider is nil for a school that has none. It makes no request.
func (f oidcFlags) provider(baseURL string) (*sso.Provider, error) {
	switch {
	case f == oidcFlags{}:
		return nil, nil
	case f.OIDCIssuer == "" || f.OIDCClientID == "":
		return nil, errors.New("the school's sign-in needs both --oidc-issuer and --oidc-client-id")
	case baseURL == "":
		return nil, errors.New("--oidc-issuer needs --base-url, the address that the provider sends teachers back to")
	}
	secret, err := f.secret()
	if err != nil {
		return nil, err
	}
	provider, err := sso.New(sso.Config{Issuer: f.OIDCIssuer, ClientID: f.OIDCClientID, Secret: secret})
	if err != nil {
		return nil, fmt.Errorf("--oidc-issuer %w", err)
	}
	return provider, nil
}

func (f oidcFlags) secret() (string, error) {
	secret := os.Getenv(secretVariable)
	if f.OIDCSecretFile != "" {
		data, err := os.ReadFile(f.OIDCSecretFile)
		if err != nil {
			// The error's path is left out, in case the secret itself was given in its place.
			return "", fmt.Errorf("cannot read the file named by --oidc-client-secret-file: %w", errors.Unwrap(err))
		}
		secret = string(data)
	}
	// Notepad may put a byte order mark first.
	secret = strings.TrimSpace(strings.TrimPrefix(secret, "\ufeff"))
	if secret == "" {
		return "", errors.New("--oidc-issuer needs a secret, in the file named by --oidc-client-secret-file or in " + secretVariable)
	}
	return secret, nil
}
