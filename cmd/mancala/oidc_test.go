package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mancala/internal/enginetest"
)

func TestAHalfSetUpProviderIsRefusedWithoutQuotingTheSecret(t *testing.T) {
	t.Setenv(secretVariable, "")
	file := filepath.Join(t.TempDir(), "secret")
	enginetest.Must(t, os.WriteFile(file, []byte("hunter2\n"), 0o600))
	named := []string{"--base-url", "http://school.test", "--oidc-client-id", "mancala", "--oidc-issuer"}
	for cause, args := range map[string][]string{
		"both --oidc-issuer and --oidc-client-id": {"--oidc-client-secret-file", file},
		"needs --base-url":                        {"--oidc-issuer", "https://id.test", "--oidc-client-id", "mancala"},
		secretVariable:                            slices.Concat(named, []string{"https://id.test"}),
		"cannot read the file":                    slices.Concat(named, []string{"https://id.test", "--oidc-client-secret-file", "hunter2"}),
		"must start with https://":                slices.Concat(named, []string{"http://id.test", "--oidc-client-secret-file", file}),
		"unknown flag":                            {"--oidc-client-secret=hunter2"},
	} {
		code, _, errors := command(t, "", args...)
		if code == 0 || !strings.Contains(errors, cause) || strings.Contains(errors, "hunter2") {
			t.Errorf("%v: code %d, errors %q", args, code, errors)
		}
	}
}

func TestTheSecretComesFromItsFileOrElseTheEnvironment(t *testing.T) {
	t.Setenv(secretVariable, "from the environment")
	file := filepath.Join(t.TempDir(), "secret")
	enginetest.Must(t, os.WriteFile(file, []byte("\ufefffrom Notepad\r\n"), 0o600))
	for path, want := range map[string]string{"": "from the environment", file: "from Notepad"} {
		if got, err := (oidcFlags{OIDCSecretFile: path}).secret(); got != want || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	}
}
