//go:build long

// Package access_test uses the app without reading, a mouse, English or a good network, in a real browser.
package access_test

import (
	"testing"

	"mancala/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }
