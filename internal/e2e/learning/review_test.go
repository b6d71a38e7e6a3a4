//go:build long

package learning_test

import (
	"testing"

	"mancala/internal/browsertest"
)

func TestLearnerReviewsALostGame(t *testing.T) {
	b := browsertest.NewSite(t).Device(browsertest.Phone)
	b.Open("/play?rules=marble,seeds=2&opponent=5")
	b.Tap(".sticky")
	for range 3 {
		b.Tap("#hint")
		b.MustFit()
	}
	for !b.Has("#review") {
		b.Tap("button.cell")
	}
	b.See("Ember wins")
	b.Follow("#review")
	b.See("You could have won from here")
	b.Tap(".retry")
	b.Tap("#cell-1")
	b.See("another hole")
	b.Tap("#cell-4")
	b.See("Yes! No move is better")
	b.MustFit()
	b.Follow("#next")
	b.Until(`document.title.startsWith("Look back")`)
}
