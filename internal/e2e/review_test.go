package e2e_test

import "testing"

func TestLearnerReviewsALostGame(t *testing.T) {
	b := newSite(t).device(phone)
	b.open("/play?rules=marble,seeds=2&opponent=5")
	b.tap(".sticky")
	for range 3 {
		b.tap("#hint")
		b.mustFit()
	}
	for !b.has("#review") {
		b.tap("button.cell")
	}
	b.see("Ember wins")
	b.follow("#review")
	b.see("You could have won from here")
	b.tap(".retry")
	b.tap("#cell-1")
	b.see("another hole")
	b.tap("#cell-4")
	b.see("Yes! No move is better")
	b.mustFit()
	b.follow("#next")
	b.until(`document.title.startsWith("Look back")`)
}
