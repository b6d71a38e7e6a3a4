//go:build long

// Package classroom_test runs a class, in a real browser.
package classroom_test

import (
	"testing"

	"mancala/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }
