//go:build long

package access_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

var shots = flag.String("shots", "", "a folder in which the tours in French and Arabic save their screenshots")

const audit = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"], resultTypes: ["violations"]})
	.then(found => found.violations.map(v => v.id + " at " + v.nodes.slice(0, 3).map(n => n.target + " " + (n.any[0]?.message ?? "")).join("; ")))`

// auditor returns a check that runs axe-core, in a window and a colour scheme.
func auditor(t *testing.T, screen browsertest.Size, scheme string) func(name string, b *browsertest.Tab) {
	axe, err := os.ReadFile("../../../node_modules/axe-core/axe.min.js")
	if err != nil {
		browsertest.Lacking(t, "this test needs axe-core: run npm ci")
	}
	return func(name string, b *browsertest.Tab) {
		if !browsertest.Eval[bool](b, `"axe" in window`) {
			_, err := chromedp.Run(b.Ctx, chromedp.Evaluate[bool](string(axe)+"; true"))
			enginetest.Must(t, err)
		}
		b.Resize(screen)
		b.Prefer("prefers-color-scheme", scheme, "prefers-reduced-motion", "reduce")
		browsertest.Eval[bool](b, `(scrollTo(0, 0), true)`)
		for _, violation := range browsertest.Eval[[]string](b, audit) {
			t.Errorf("%s, %s: %s", name, scheme, violation)
		}
	}
}

// allText includes what is hidden, spoken or waiting in a template.
const allText = `(function texts(root) {
	const found = [...root.querySelectorAll("*")].flatMap(e => [
		...[...e.childNodes].filter(n => n.nodeType === 3 && !e.matches("[hreflang], option[lang], bdi[lang], .code, [name=digits] option, #digits, #zones option")).map(n => n.data),
		...["aria-label", "title", "alt", "placeholder"].map(a => e.getAttribute(a) ?? ""),
		...(e.content instanceof DocumentFragment ? texts(e.content) : []),
		...JSON.parse(e.dataset.clips ?? "[]").map(clip => clip.say)]);
	return found.filter(text => text.trim());
})(document)`

// typed is what the tour types in, and the names that are the same in every language.
var typed = regexp.MustCompile(`\S*school\.test\S*|ms lee|2B|Friday|[“«]\x{2068}?(Name|Class|Teacher)\x{2069}?[”»]|--translations|Maximiliana( O(\.|kafor-Nyambura))?|Bo L(\.|in)|Ana|[\d,]+:S`)

// mustNotSay fails on each text that has a pattern, apart from what was typed and some allowed matches.
func mustNotSay(b *browsertest.Tab, name string, pattern *regexp.Regexp, allowed ...string) {
	for _, text := range browsertest.Eval[[]string](b, allText) {
		found := pattern.FindAllString(typed.ReplaceAllString(text, ""), -1)
		found = slices.DeleteFunc(found, func(match string) bool { return slices.Contains(allowed, match) })
		if len(found) > 0 {
			b.T.Errorf("%s has %q in %q", name, found, text)
		}
	}
}

var (
	latinWord    = regexp.MustCompile(`[A-Za-z]+`)
	westernDigit = regexp.MustCompile(`[0-9]+`)
	// dotLikeAZero is how Arabic writes nought.
	dotLikeAZero = regexp.MustCompile(`·`)
	// badFrench is a space at which a line must not break, or a message or argument that is missing.
	badFrench = regexp.MustCompile(`\pL [?!:;»]|« |` + locale.Missing)
)

// A tour takes minutes, so each of the three makes several checks of a page. This one is in disguised English.
func TestNoTextBypassesTheCatalogsAndEveryPagePassesAxe(t *testing.T) {
	mustPassAxe := auditor(t, browsertest.Laptop, "light")
	everyPage(browsertest.NewSite(t), locale.Pseudo, func(name string, b *browsertest.Tab) {
		mustNotSay(b, name, latinWord)
		mustPassAxe(name, b)
	})
}

// cutOff names what sticks out sideways or loses some of its words.
const cutOff = `[...document.querySelectorAll("html, h1, p, .button, .card, .bar, .menu a, .stone")]
	.filter(e => e.checkVisibility({visibilityProperty: true}) && e.clientWidth > 1 && !e.querySelector(":scope > .beckon") && e.scrollWidth > e.clientWidth + 1)
	.map(e => e.localName + "." + e.className + " " + e.innerText.slice(0, 30))`

// atFullStretch holds each pointing hand where it reaches furthest.
const atFullStretch = `(document.getAnimations().filter(a => a.animationName === "nudge")
	.forEach(a => { a.pause(); a.currentTime = a.effect.getTiming().duration }), true)`

// wayOnIsInView is true of a page whose pointing hand, if it has one, can be seen without scrolling.
const wayOnIsInView = `(scrollTo(0, 0), [...document.querySelectorAll(".page .beckon")].filter(hand => hand.checkVisibility()).every(hand => {
	const box = hand.parentElement.getBoundingClientRect();
	return hand.closest("a").contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 4));
}))`

// zoomed are a laptop and a tablet at 200%, and the narrowest screen that WCAG asks for.
var zoomed = []browsertest.Size{{Width: 683, Height: 384}, {Width: 512, Height: 384}, {Width: 320, Height: 568}}

// mustFit checks a page in some windows. Only in one of the Sizes must a stage fit whole.
func mustFit(b *browsertest.Tab, name string, screens []browsertest.Size) {
	browsertest.Eval[bool](b, atFullStretch)
	for _, screen := range screens {
		b.Resize(screen)
		if faults := browsertest.Eval[[]string](b, cutOff); len(faults) > 0 {
			b.T.Errorf("%s at %v cuts off %q", name, screen, faults)
		}
		if !slices.Contains(browsertest.Sizes, screen) {
			continue
		}
		if b.Has("#stage") {
			b.MustFit()
		}
		if !browsertest.Eval[bool](b, wayOnIsInView) {
			b.T.Errorf("%s at %v has the way on below the fold", name, screen)
		}
		if *shots != "" {
			shot, err := chromedp.Call(b.Ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{})
			enginetest.Must(b.T, err)
			enginetest.Must(b.T, os.WriteFile(filepath.Join(*shots, fmt.Sprintf("%d-%s.png", screen.Width, name)), shot.Data, 0o600))
		}
	}
}

// French is the longest language, so it is tried in every window.
func TestEveryPageFitsAndPassesAxeInFrench(t *testing.T) {
	count, mustPassAxe := 0, auditor(t, browsertest.SmallPhone, "dark")
	everyPage(browsertest.NewSite(t), "fr", func(name string, b *browsertest.Tab) {
		count++
		name = fmt.Sprintf("fr-%03d-%s", count, name)
		mustNotSay(b, name, badFrench)
		mustPassAxe(name, b)
		mustFit(b, name, slices.Concat(browsertest.Sizes, zoomed))
	})
}

// latinWordsInArabic are those that the Arabic catalogs keep, such as Excel.
func latinWordsInArabic(t *testing.T) (words []string) {
	paths, err := filepath.Glob("../../locale/catalogs/*.ar.yaml")
	enginetest.Must(t, err)
	notWords := regexp.MustCompile(`(?m)^#.*|{{.*?}}|(^\s*|[{,] ?)[\w.@-]+:`)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		enginetest.Must(t, err)
		words = append(words, latinWord.FindAllString(notWords.ReplaceAllString(string(text), " "), -1)...)
	}
	return words
}

// Arabic is its own disguise: any other Latin word has bypassed the catalogs, and so has a Western digit before a pupil of this class.
func TestEveryPageFitsAndPassesAxeInArabic(t *testing.T) {
	// These are the smallest window of each of a stage's layouts.
	screens := []browsertest.Size{browsertest.SmallPhone, {Width: 667, Height: 331}, {Width: 768, Height: 954}, {Width: 1024, Height: 690}}
	keptInLatin := latinWordsInArabic(t)
	count, mustPassAxe := 0, auditor(t, browsertest.SmallPhone, "light")
	everyPage(browsertest.NewSite(t), "ar", func(name string, b *browsertest.Tab) {
		count++
		name = fmt.Sprintf("ar-%03d-%s", count, name)
		if !b.Has("html[dir=rtl]") {
			t.Errorf("%s runs from the left", name)
		}
		mustNotSay(b, name, latinWord, keptInLatin...)
		mustNotSay(b, name, dotLikeAZero)
		mustKeepNamesApart(b, name, latinNames)
		if b.Has("form.who, .stage.large") {
			mustNotSay(b, name, westernDigit)
		}
		mustPassAxe(name, b)
		mustFit(b, name, screens)
	})
}
