package browsertest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"mancala/internal/enginetest"
)

// Tab fails its test on a script error or a breach of the content security policy.
type Tab struct {
	*Site
	Ctx context.Context
}

// Device opens a tab with cookies of its own.
func (s *Site) Device(screen Size) *Tab {
	parent, err := browser()
	enginetest.Must(s.T, err)
	return s.tabIn(parent, screen, chromedp.WithNewBrowserContext())
}

// Another opens a second tab on the same device.
func (b *Tab) Another() *Tab { return b.tabIn(b.Ctx, Laptop) }

func (s *Site) tabIn(parent context.Context, screen Size, options ...chromedp.ContextOption) *Tab {
	ctx, stop := chromedp.NewContext(parent, options...)
	b, messages, done := &Tab{s, ctx}, chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			// Failed requests are logged too, and the tests cause them on purpose.
			expected := strings.Contains(message.Text, "Failed to load resource") || strings.Contains(message.Text, "Failed to fetch")
			if kind := string(message.Type); (kind == "error" || kind == "exception") && !expected {
				s.T.Errorf("the console says: %s", message.Text)
			}
		}
	}()
	s.T.Cleanup(func() { stop(); <-done })
	b.Resize(screen)
	return b
}

// Do runs some steps.
func (b *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.T.Helper()
	ctx, stop := context.WithTimeout(b.Ctx, patience)
	defer stop()
	enginetest.Must(b.T, chromedp.Do(ctx, steps...))
}

// Resize changes the size of the screen.
func (b *Tab) Resize(screen Size) { b.Do(chromedp.EmulateViewport(screen.Width, screen.Height)) }

// script fills each %s with an argument, as JSON.
func script(format string, args ...any) string {
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(format, quoted...)
}

// Eval returns the value of an expression, in which each %s is an argument.
func Eval[T any](b *Tab, expression string, args ...any) T {
	b.T.Helper()
	value, err := chromedp.Run(b.Ctx, chromedp.Evaluate[T](script(expression, args...), chromedp.EvalAwaitPromise))
	enginetest.Must(b.T, err)
	return value
}

// Until waits for a condition, across any change of page.
func (b *Tab) Until(condition string, args ...any) {
	b.T.Helper()
	condition = script(condition, args...)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if met, err := chromedp.Run(b.Ctx, chromedp.Evaluate[bool]("Boolean("+condition+")")); met && err == nil {
			return
		}
	}
	b.T.Fatalf("never true: %s\non %s", condition, Eval[string](b, `location + "\n" + document.body.innerText`))
}

// See waits for some words to be on the page.
func (b *Tab) See(text string) {
	b.T.Helper()
	b.Until(`document.body.innerText.replace(/\s+/g, " ").includes(%s)`, text)
}

// Has reports whether anything matches a selector now.
func (b *Tab) Has(selector string) bool {
	b.T.Helper()
	return Eval[bool](b, `document.querySelector(%s) !== null`, selector)
}

// WaitFor waits for an element to be visible.
func (b *Tab) WaitFor(selector string) {
	b.T.Helper()
	b.Until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true})`, selector)
}

// Open goes to a path.
func (b *Tab) Open(path string) {
	b.T.Helper()
	b.Do(chromedp.Navigate(b.URL + path))
}

// Path returns where the tab is.
func (b *Tab) Path() string { return Eval[string](b, `location.pathname`) }

// Board returns one of the board's data attributes.
func (b *Tab) Board(attribute string) string {
	b.T.Helper()
	return Eval[string](b, `document.querySelector(".board").dataset[%s]`, attribute)
}

// Centre scrolls to an element, and returns its middle.
func (b *Tab) Centre(selector string) (x, y float64) {
	b.T.Helper()
	b.WaitFor(selector)
	at := Eval[[2]float64](b, `(e => { e.scrollIntoView({block: "center"}); const r = e.getBoundingClientRect();
		return [r.x + r.width / 2, r.y + r.height / 2] })(document.querySelector(%s))`, selector)
	return at[0], at[1]
}

// Click presses the mouse on whatever is on top at an element's middle.
func (b *Tab) Click(selector string) {
	b.T.Helper()
	b.Pause()
	b.Do(chromedp.MouseClickXY(b.Centre(selector)))
}

// Pause stands in for the moment that a person takes to read a screen. Without
// it, a press where the last one was would be taken for half of a double tap.
func (b *Tab) Pause() {
	b.T.Helper()
	Eval[bool](b, `dispatchEvent(new PointerEvent("pointerdown", {clientX: -999, pointerType: "mouse"}))`)
}

// LeadsOn does something, and waits for the new page or stage that it brings.
func (b *Tab) LeadsOn(act func()) {
	b.T.Helper()
	Eval[bool](b, `document.querySelector("main").old = true`)
	act()
	b.Until(`document.readyState === "complete" && !document.querySelector("main").old && !document.querySelector("#stage .tools:not(.ready)")`)
}

// Follow clicks, and waits for the new page or stage.
func (b *Tab) Follow(selector string) {
	b.T.Helper()
	b.LeadsOn(func() { b.Click(selector) })
}

// Tap follows a button, and skips any animation.
func (b *Tab) Tap(selector string) {
	b.T.Helper()
	b.Follow(selector)
	b.Skip()
}

// Skip ends any animation.
func (b *Tab) Skip() {
	b.T.Helper()
	if b.Has(".playing") {
		// Not a click on Skip, which the end of the animation can swap for another button.
		b.Press("\x1b")
		b.Until(`!document.querySelector(".playing")`)
	}
}

// StartGame fills in the form for a new game.
func (b *Tab) StartGame(rules, opponent string) {
	b.T.Helper()
	b.Open("/play")
	b.Click("[name=rules][value=" + rules + "]")
	b.Click(`[name=opponent][value="` + opponent + `"]`)
	b.Tap(".sticky")
}

// Connection sets a tab's latency in milliseconds, or cuts it off.
func (b *Tab) Connection(offline bool, latency float64) {
	_, off := chromedp.Call(b.Ctx, network.Enable, network.EnableParams{})
	_, err := chromedp.Call(b.Ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: offline, Latency: latency, DownloadThroughput: -1, UploadThroughput: -1}}})
	enginetest.Must(b.T, errors.Join(off, err))
}

// Prefer sets media features, as names and values in turn.
func (b *Tab) Prefer(features ...string) {
	var params emulation.SetEmulatedMediaParams
	for pair := range slices.Chunk(features, 2) {
		params.Features = append(params.Features, &emulation.MediaFeature{Name: pair[0], Value: pair[1]})
	}
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, params)
	enginetest.Must(b.T, err)
}

// Still asks for reduced motion. A long journey that is not about motion then takes far less work to draw.
func (b *Tab) Still() *Tab {
	b.Prefer("prefers-reduced-motion", "reduce")
	return b
}

// OnPaper lays pages out as they are printed.
func (b *Tab) OnPaper() {
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	enginetest.Must(b.T, err)
}

// OnEveryPage runs a script before each page's own.
func (b *Tab) OnEveryPage(source string, args ...any) {
	_, err := chromedp.Call(b.Ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script(source, args...)})
	enginetest.Must(b.T, err)
}

// Block fails every request whose path ends in a slash and a name.
func (b *Tab) Block(name string) {
	_, off := chromedp.Call(b.Ctx, network.Enable, network.EnableParams{})
	_, err := chromedp.Call(b.Ctx, network.SetBlockedURLs, network.SetBlockedURLsParams{
		URLPatterns: []*network.BlockPattern{{URLPattern: "*://*:*/*/" + name, Block: true}}})
	enginetest.Must(b.T, errors.Join(off, err))
}
