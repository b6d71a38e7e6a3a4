package engine_test

import (
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

func TestAMajorityIsMoreThanHalfOfAllTheSeeds(t *testing.T) {
	for position, want := range map[string]engine.Side{
		"1,1,1,1,1,2,19,1,1,1,1,1,2,3:S": engine.South,
		"1,1,1,1,1,3,18,1,1,1,1,1,2,3:S": engine.Nobody,
		"1,1,1,1,1,2,3,1,1,1,1,1,2,19:S": engine.North,
		"3,3,3,3,3,3,0,3,3,3,3,3,3,0:S":  engine.Nobody,
	} {
		if got := enginetest.Position(t, position).Board().Majority(); got != want {
			t.Errorf("%s: %v, want %v", position, got, want)
		}
	}
}
