//go:build long

package access_test

import (
	"testing"

	"mancala/internal/browsertest"
	"mancala/internal/locale"
)

func TestANewcomerSeesTheWholeFirstButtonOnTheSmallestPhone(t *testing.T) {
	child := browsertest.NewSite(t).Device(browsertest.SmallPhone)
	for _, language := range locale.Languages() {
		child.Open("/?lang=" + language)
		inView := browsertest.Eval[bool](child, `(() => {
			const button = document.querySelector('main .primary'), box = button.getBoundingClientRect()
			return button.contains(document.elementFromPoint(box.left + box.width / 2, box.bottom - 2))
		})()`)
		if !inView {
			t.Errorf("in %s it is hidden", language)
		}
	}
}
