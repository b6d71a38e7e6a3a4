//go:build long

package devices_test

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"

	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/static"
)

// feature is something that an old browser lacks, and how to take it from Chromium.
type feature struct {
	// ios and chrome are the first versions that have it, by MDN's data.
	ios, chrome float64
	// css finds it in styles and selectors, and each match is then misspelt. Chromium
	// drops exactly what a browser drops that never knew the word, and @supports says no.
	css string
	// script removes it before a page's own script runs.
	script string
}

var features = map[string]feature{
	"min() and max()":       {ios: 11.3, chrome: 79, css: `\b(min|max)\(`},
	"clamp()":               {ios: 13.4, chrome: 79, css: `\bclamp\(`},
	"flow-root":             {ios: 13, chrome: 58, css: `\bflow-root`},
	":is()":                 {ios: 14, chrome: 88, css: `\b(is|where)\(`},
	":not() of a list":      {ios: 9, chrome: 88, css: `\bnot\([^()]*,`},
	"inset, with flex gap":  {ios: 14.5, chrome: 87, css: `\binset:`},
	"two-sided shorthands":  {ios: 14.5, chrome: 87, css: `\b(margin|padding)-(block|inline):`},
	"aspect-ratio":          {ios: 15, chrome: 88, css: `\baspect-ratio:[^(){};]*[;}]`},
	":focus-visible":        {ios: 15.4, chrome: 86, css: `\bfocus-visible\b`},
	":has()":                {ios: 15.4, chrome: 105, css: `\bhas\(`},
	"dvh":                   {ios: 15.4, chrome: 108, css: `dvh\b`},
	"accent-color":          {ios: 15.4, chrome: 93, css: `\baccent-color`},
	"overflow-wrap":         {ios: 15.4, chrome: 80, css: `\banywhere\b`},
	"replaceChildren":       {ios: 14, chrome: 86, script: `for (const kind of [Element, Document, DocumentFragment]) delete kind.prototype.replaceChildren`},
	"Element.animate":       {ios: 13.4, chrome: 36, script: `delete Element.prototype.animate`},
	"replaceAll":            {ios: 13.4, chrome: 85, script: `delete String.prototype.replaceAll`},
	"at":                    {ios: 15.4, chrome: 92, script: `delete Array.prototype.at; delete String.prototype.at`},
	"ResizeObserver":        {ios: 13.4, chrome: 64, script: `delete window.ResizeObserver`},
	"AudioContext":          {ios: 14.5, chrome: 35, script: `window.webkitAudioContext = AudioContext; delete window.AudioContext`},
	"SubmitEvent":           {ios: 15, chrome: 81, script: `delete SubmitEvent.prototype.submitter; delete window.SubmitEvent`},
	"a button as submitter": {ios: 15.4, script: `if (window.SubmitEvent) Object.defineProperty(SubmitEvent.prototype, "submitter", {value: null})`},
	"an abort's reason":     {ios: 15.4, chrome: 98, script: `delete AbortSignal.prototype.reason`},
	"requestSubmit":         {ios: 16, chrome: 76, script: `delete HTMLFormElement.prototype.requestSubmit`},
	// The class comes back once the page's script has looked for it, since Tab.Pause needs it. The mouse becomes a finger.
	"pointer events": {ios: 13, chrome: 55, script: `const real = PointerEvent;
		delete window.PointerEvent;
		addEventListener("load", () => window.PointerEvent = real);
		for (const name of ["down", "up", "over", "cancel"]) addEventListener("pointer" + name, e => e.isTrusted && e.stopImmediatePropagation(), true);
		for (const [mouse, finger] of [["mousedown", "touchstart"], ["mouseup", "touchend"]]) {
			addEventListener(mouse, ({target, clientX, clientY}) => target.dispatchEvent(
				new TouchEvent(finger, {bubbles: true, changedTouches: [new Touch({identifier: 0, target, clientX, clientY})]})), true);
		}`},
}

// oldBrowser is a version of Safari on iOS, or else of Chrome.
type oldBrowser struct{ ios, chrome float64 }

var oldestIOS = oldBrowser{ios: 12.2}

func (b oldBrowser) lacks() []feature {
	var lacking []feature
	for _, f := range features {
		if b.ios != 0 && b.ios < f.ios || b.chrome != 0 && b.chrome < f.chrome {
			lacking = append(lacking, f)
		}
	}
	return lacking
}

// oldSite is a site whose visitors lack some features.
type oldSite struct {
	*browsertest.Site
	unknownCSS *regexp.Regexp
	scripts    []string
}

// without puts a server in front of a site that misspells some features in the stylesheet.
func without(s *browsertest.Site, lacking ...feature) oldSite {
	old := oldSite{Site: s}
	var patterns []string
	for _, f := range lacking {
		if f.css != "" {
			patterns = append(patterns, f.css)
		}
		if f.script != "" {
			old.scripts = append(old.scripts, "{"+f.script+"}")
		}
	}
	old.unknownCSS = regexp.MustCompile(cmp.Or(strings.Join(patterns, "|"), "nothing at all"))
	front := httptest.NewServer(old)
	s.T.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	site, err := url.Parse(s.URL)
	enginetest.Must(s.T, err)
	s.URL = strings.Replace(front.URL, "127.0.0.1", site.Hostname(), 1)
	return old
}

func (s oldSite) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != static.URL(static.Stylesheet) {
		s.Site.ServeHTTP(w, r)
		return
	}
	r.Header.Del("Accept-Encoding")
	served := httptest.NewRecorder()
	s.Site.ServeHTTP(served, r)
	misspelt := s.unknownCSS.ReplaceAllString(served.Body.String(), "unknown-$0")
	for _, name := range []string{"Content-Type", "Cache-Control"} {
		w.Header().Set(name, served.Header().Get(name))
	}
	// A class that is named after a feature stays as it was, and so does the semicolon before a property.
	_, _ = strings.NewReplacer(".unknown-", ".", "unknown-;", ";unknown-").WriteString(w, misspelt)
}

// misspellInScripts does to a script's selectors and queries what ServeHTTP does to the stylesheet.
const misspellInScripts = `{
	const misspell = text => text.replace(new RegExp(%s, "g"), "unknown-$&").replace(/\.unknown-/g, ".");
	const supports = CSS.supports;
	CSS.supports = (...query) => supports(misspell(query.join(":")));
	for (const {prototype} of [Document, Element]) {
		for (const name of ["querySelector", "querySelectorAll", "matches", "closest"].filter(name => name in prototype)) {
			const real = prototype[name];
			prototype[name] = function (selector) { return real.call(this, misspell(selector)) };
		}
	}
}`

// tablet opens a tab that lacks the features.
func (s oldSite) tablet(screen browsertest.Size) *browsertest.Tab {
	tab := s.Device(screen)
	tab.OnEveryPage(misspellInScripts, s.unknownCSS.String())
	tab.OnEveryPage(strings.Join(s.scripts, "\n"))
	return tab
}
