//go:build long

package access_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

var shots = flag.String("shots", "", "a folder in which TestEveryPageFitsInTheLongestLanguage saves its screenshots")

const audit = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"], resultTypes: ["violations"]})
	.then(found => found.violations.map(v => v.id + " at " + v.nodes.slice(0, 3).map(n => n.target + " " + (n.any[0]?.message ?? "")).join("; ")))`

func TestEveryPagePassesAxe(t *testing.T) {
	axe, err := os.ReadFile("../../../node_modules/axe-core/axe.min.js")
	if err != nil {
		browsertest.Lacking(t, "this test needs axe-core: run npm ci")
	}
	everyPage(browsertest.NewSite(t), "en", func(name string, b *browsertest.Tab) {
		_, err := chromedp.Run(b.Ctx, chromedp.Evaluate[bool]("if (!window.axe) {"+string(axe)+"}; true"))
		enginetest.Must(t, err)
		for scheme, screen := range map[string]browsertest.Size{"light": browsertest.Laptop, "dark": browsertest.Phone} {
			b.Resize(screen)
			b.Prefer("prefers-color-scheme", scheme, "prefers-reduced-motion", "reduce")
			browsertest.Eval[bool](b, `(scrollTo(0, 0), true)`)
			for _, violation := range browsertest.Eval[[]string](b, audit) {
				t.Errorf("%s, %s: %s", name, scheme, violation)
			}
		}
	})
}

// allText includes what is hidden, spoken or waiting in a template.
const allText = `(function texts(root) {
	const found = [...root.querySelectorAll("*")].flatMap(e => [
		...[...e.childNodes].filter(n => n.nodeType === 3 && !e.matches("[hreflang], option[lang], bdi[lang], .code")).map(n => n.data),
		...["aria-label", "title", "alt", "placeholder"].map(a => e.getAttribute(a) ?? ""),
		...(e.content instanceof DocumentFragment ? texts(e.content) : []),
		...JSON.parse(e.dataset.clips ?? "[]").map(clip => clip.say)]);
	return found.filter(text => /[A-Za-z]/.test(text));
})(document)`

func TestNoTextBypassesTheCatalogs(t *testing.T) {
	typed := regexp.MustCompile(`\S*school\.test\S*|ms lee|2B|Friday|--translations|Maximiliana( O(\.|kafor-Nyambura))?|Bo L(\.|in)|Ana|[\d,]+:S`)
	letter := regexp.MustCompile(`[A-Za-z]`)
	everyPage(browsertest.NewSite(t), locale.Pseudo, func(name string, b *browsertest.Tab) {
		for _, text := range browsertest.Eval[[]string](b, allText) {
			if letter.MatchString(typed.ReplaceAllString(text, "")) {
				t.Errorf("%s: %q", name, text)
			}
		}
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

func TestEveryPageFitsInTheLongestLanguage(t *testing.T) {
	count := 0
	everyPage(browsertest.NewSite(t), longestLanguage(t), func(name string, b *browsertest.Tab) {
		count++
		browsertest.Eval[bool](b, atFullStretch)
		for i, screen := range append(browsertest.Sizes, zoomed...) {
			b.Resize(screen)
			if faults := browsertest.Eval[[]string](b, cutOff); len(faults) > 0 {
				t.Errorf("%s at %v cuts off %q", name, screen, faults)
			}
			if i < len(browsertest.Sizes) && b.Has("#stage") {
				b.MustFit()
			}
			if i < len(browsertest.Sizes) && !browsertest.Eval[bool](b, wayOnIsInView) {
				t.Errorf("%s at %v has the way on below the fold", name, screen)
			}
			if *shots != "" && i < len(browsertest.Sizes) {
				shot, err := chromedp.Call(b.Ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{})
				enginetest.Must(t, err)
				enginetest.Must(t, os.WriteFile(filepath.Join(*shots, fmt.Sprintf("%d-%02d-%s.png", screen.Width, count, name)), shot.Data, 0o600))
			}
		}
	})
}

func longestLanguage(t *testing.T) (longest string) {
	most := 0
	for _, language := range locale.Languages() {
		paths, err := filepath.Glob("../../locale/catalogs/*." + language + ".yaml")
		enginetest.Must(t, err)
		var all strings.Builder
		for _, path := range paths {
			text, err := os.ReadFile(path)
			enginetest.Must(t, err)
			all.Write(text)
		}
		if length := len([]rune(all.String())); length > most {
			longest, most = language, length
		}
	}
	return longest
}
