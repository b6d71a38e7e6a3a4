// Package learning_test takes lessons, puzzles and games, in a real browser.
package learning_test

import (
	"testing"

	"mancala/internal/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }
