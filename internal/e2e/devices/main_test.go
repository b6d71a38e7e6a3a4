// Package devices_test uses the app as old browsers would, in Firefox and WebKit, and on paper.
package devices_test

import (
	"testing"

	"mancala/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }
