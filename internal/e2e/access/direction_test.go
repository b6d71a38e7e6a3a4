//go:build long

package access_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
)

// placesWithin gives each part's distance from the top left corner of what holds it.
const placesWithin = `Object.fromEntries([...document.querySelectorAll(%s)].map((part, i) => {
	const [inner, outer] = [part.getBoundingClientRect(), part.closest(%s).getBoundingClientRect()];
	return [i + " " + part.getAttribute("class"), [Math.round(inner.x - outer.x), Math.round(inner.y - outer.y)]];
}))`

// fromTheLeft lists the words of some parts, in the order that they are seen in.
const fromTheLeft = `[...document.querySelectorAll(%s)].sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x).map(e => e.textContent.trim() || e.id || e.ariaLabel)`

func TestThePageTurnsRoundAndTheBoardDoesNot(t *testing.T) {
	b := browsertest.NewSite(t).Device(browsertest.Laptop).Still()
	for path, parts := range map[string][2]string{
		"/learn/sowing?":             {".cell, .cell i, .arrows", ".board"},
		"/board?values=off&moves=4&": {".cell, .cell i", ".board"},
		"/print/rules?rules=oware&":  {".cell, .cell i", ".board"},
		"/board/edit?":               {".editor input", ".editor"},
		"/print/board?":              {".playmat rect, .playmat path", ".playmat"},
	} {
		for _, screen := range []browsertest.Size{browsertest.Laptop, browsertest.SmallPhone} {
			b.Resize(screen)
			b.Open(path + "lang=en")
			english := browsertest.Eval[map[string][2]int](b, placesWithin, parts[0], parts[1])
			b.Open(path + "lang=ar")
			arabic := browsertest.Eval[map[string][2]int](b, placesWithin, parts[0], parts[1])
			// Rounding may differ by a pixel.
			same := func(a, b [2]int) bool { return max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1]) <= 1 }
			if len(english) < 14 || !maps.EqualFunc(english, arabic, same) {
				t.Errorf("%s at %v is drawn as\n%v, and in Arabic as\n%v", path, screen, english, arabic)
			}
		}
	}

	// The language's link swaps the page in place, and must bring its direction.
	b.Open("/learn?lang=en")
	b.Follow("[hreflang=ar]")
	menu := browsertest.Eval[[]string](b, fromTheLeft, ".menu a")
	slices.Reverse(menu)
	if written := browsertest.Eval[[]string](b, `[...document.querySelectorAll(".menu a")].map(a => a.textContent.trim())`); !slices.Equal(menu, written) {
		t.Errorf("from the right, the menu is %q", menu)
	}
}

func TestAPhoneNumberReadsFromTheLeftInAnArabicContact(t *testing.T) {
	s := browsertest.NewSite(t)
	enginetest.Must(t, s.DB.ChangeSchoolSettings(t.Context(), func(settings *db.SchoolSettings) error {
		settings.PrivacyContact = "هاتف +966 11 234 5678"
		return nil
	}))
	b := s.Device(browsertest.Laptop)
	for _, language := range []string{"ar", "en"} {
		b.Open("/privacy?lang=" + language)
		browsertest.Eval[bool](b, `(words => (words.innerHTML = words.textContent.replace(/[+\d]/g, "<span>$&</span>"), true))(document.querySelector("#contact bdi"))`)
		if seen := strings.Join(browsertest.Eval[[]string](b, fromTheLeft, "#contact span"), ""); seen != "+966112345678" {
			t.Errorf("in %s, it reads %s", language, seen)
		}
	}
}

func TestArrowKeysFollowWhatIsSeenInArabic(t *testing.T) {
	b := browsertest.NewSite(t).Device(browsertest.Laptop).Still()
	b.Open("/board?lang=ar&values=off&rules=marble,seeds=2&moves=5,6,2,1&at=2")
	if seen := browsertest.Eval[[]string](b, fromTheLeft, "#back, #next"); !slices.Equal(seen, []string{"next", "back"}) {
		t.Errorf("from the left, the buttons are %q", seen)
	}
	b.Until(`getComputedStyle(document.querySelector("#next .icon")).transform.startsWith("matrix(-1,")`)
	for _, press := range [][2]string{{kb.ArrowLeft, "3"}, {kb.ArrowRight, "2"}, {kb.PageUp, "1"}} {
		b.Press(press[0])
		b.Until(`document.querySelector('.move-list [aria-current="true"]')?.value === %s`, press[1])
	}

	b.Open("/learn/first-game/whole-game")
	b.Do(chromedp.Focus(chromedp.CSS("#cell-2")), chromedp.KeyEvent(kb.ArrowRight))
	b.Until(`document.activeElement.id === "cell-3"`)
}

func TestAPupilPlaysInEasternDigits(t *testing.T) {
	s := browsertest.NewSite(t)
	pupils := s.StoreClass("سلمى")
	enginetest.Must(t, s.DB.ChangeClass(t.Context(), 1, func(c *db.Class) { c.Language, c.EasternDigits = "ar", true }))
	child := s.Pupil(pupils[0], browsertest.Laptop)
	child.Open("/learn/captures/how-many")
	choices := browsertest.Eval[[]string](child, fromTheLeft, ".choice")
	if len(choices) < 2 || !slices.IsSorted(choices) || choices[0] < "٠" {
		t.Errorf("from the left, the answers are %q", choices)
	}

	// The key of an Arabic keyboard, and then the same key of a French one.
	for _, key := range []string{"٤", "'"} {
		child.Open("/board?values=off")
		child.Do(chromedp.Focus(chromedp.CSS("#cell-0")))
		child.Until(`[...document.querySelectorAll(".preview")].map(count => getComputedStyle(count, "::before").content).join("") === '"١""٢""٣"'`)
		child.LeadsOn(func() {
			_, err := chromedp.Call(child.Ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: key, Code: "Digit4"})
			enginetest.Must(t, err)
		})
		child.Skip()
		if row := browsertest.Eval[[]string](child, fromTheLeft, ".near .numeral"); !slices.Equal(row, []string{"٣", "٣", "٣", "٠", "٤", "٤", "١"}) {
			t.Errorf("after the move, the near row shows %q", row)
		}
	}
}

func TestFrenchAndArabicAreSpokenInTheirOwnVoicesOrNotAtAll(t *testing.T) {
	s := browsertest.NewSite(t)
	const heading = `document.querySelector("h1").innerText`
	tablet := speechBrowser{Voices: []voice{
		appleVoice("Samantha", "voice.compact.en-US.Samantha", "en-US"),
		appleVoice("Grand-mère", "eloquence.fr-FR.Grandma", "fr-FR"),
		appleVoice("Thomas", "voice.compact.fr-FR.Thomas", "fr-FR"),
		appleVoice("Majed", "voice.compact.ar-001.Maged", "ar-001"),
	}}
	for language, want := range map[string][2]string{"fr": {"Thomas", "fr-FR"}, "ar": {"Majed", "ar-001"}} {
		child := tablet.on(s.Device(browsertest.Phone))
		child.Open("/?lang=" + language)
		child.Click("#speak")
		hear(child, browsertest.Eval[string](child, heading))
		mustHaveSpokenIn(child, want[0], want[1])

		silent := chromeOS.on(s.Device(browsertest.Phone))
		silent.Open("/?lang=" + language)
		silent.Click("#speak")
		silent.WaitFor("#notice .no-voice")
		if said := browsertest.Eval[string](silent, `said.join("")`); said != "" {
			t.Errorf("with no voice for %s, it said %q", language, said)
		}
	}
}
