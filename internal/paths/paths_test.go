package paths

import "testing"

func TestPathsAreFilledInOrderAndQueriesEscaped(t *testing.T) {
	for got, want := range map[string]string{
		PupilGameRetry.Of(7, "abc", 3):               "/teach/pupils/7/games/abc/review/3",
		Done(Profiles, "saved"):                      "/profiles?done=saved",
		WithQuery(Teach, "next", "/a?b&c", "x", "1"): "/teach?next=%2Fa%3Fb%26c&x=1",
	} {
		if got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}

func TestAPathIsNeverLeftHalfFilled(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a missing value was let through")
		}
	}()
	Step.Of("board")
}
