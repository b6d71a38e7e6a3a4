package e2e_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"mancala/internal/enginetest"
)

const (
	schoolHost = "school.test"
	patience   = 40 * time.Second
)

type size struct{ width, height int64 }

var (
	phone, laptop = size{360, 740}, size{1366, 768}
	sizes         = []size{phone, {740, 360}, {1024, 768}, laptop}
)

var closeBrowser = func() {}

func TestMain(m *testing.M) {
	m.Run()
	closeBrowser()
}

func browserPath() string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func needBrowser(t *testing.T) {
	const advice = "these tests need Chromium: install it (on Debian, apt-get install chromium) or set CHROMIUM to its path"
	switch {
	case browserPath() != "":
	case os.Getenv("CI") == "true":
		t.Fatal(advice)
	default:
		t.Skip(advice)
	}
}

var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browserPath()), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(2*time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+schoolHost+" 127.0.0.1, MAP * ~NOTFOUND"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	closeBrowser = stop
	return ctx, chromedp.Do(ctx)
})

// tab fails its test on a script error or a breach of the content security policy.
type tab struct {
	*site
	ctx context.Context
}

// device opens a tab with cookies of its own.
func (s *site) device(screen size) *tab {
	parent, err := browser()
	enginetest.Must(s.t, err)
	return s.tabIn(parent, screen, chromedp.WithNewBrowserContext())
}

// another opens a second tab on the same device.
func (b *tab) another() *tab { return b.tabIn(b.ctx, laptop) }

func (s *site) tabIn(parent context.Context, screen size, options ...chromedp.ContextOption) *tab {
	ctx, stop := chromedp.NewContext(parent, options...)
	b, messages, done := &tab{s, ctx}, chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			// Failed requests are logged too, and the tests cause them on purpose.
			expected := strings.Contains(message.Text, "Failed to load resource") || strings.Contains(message.Text, "Failed to fetch")
			if kind := string(message.Type); (kind == "error" || kind == "exception") && !expected {
				s.t.Errorf("the console says: %s", message.Text)
			}
		}
	}()
	s.t.Cleanup(func() { stop(); <-done })
	b.resize(screen)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	enginetest.Must(b.t, chromedp.Do(ctx, steps...))
}

func (b *tab) resize(screen size) { b.do(chromedp.EmulateViewport(screen.width, screen.height)) }

// script fills each %s with an argument, as JSON.
func script(format string, args ...any) string {
	quoted := make([]any, len(args))
	for i, arg := range args {
		quoted[i], _ = json.Marshal(arg)
	}
	return fmt.Sprintf(format, quoted...)
}

func eval[T any](b *tab, expression string, args ...any) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script(expression, args...), chromedp.EvalAwaitPromise))
	enginetest.Must(b.t, err)
	return value
}

// until waits for a condition, across any change of page.
func (b *tab) until(condition string, args ...any) {
	b.t.Helper()
	condition = script(condition, args...)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if met, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")")); met && err == nil {
			return
		}
	}
	b.t.Fatalf("never true: %s\non %s", condition, eval[string](b, `location + "\n" + document.body.innerText`))
}

func (b *tab) see(text string) {
	b.t.Helper()
	b.until(`document.body.innerText.replace(/\s+/g, " ").includes(%s)`, text)
}

func (b *tab) has(selector string) bool {
	b.t.Helper()
	return eval[bool](b, `document.querySelector(%s) !== null`, selector)
}

func (b *tab) waitFor(selector string) {
	b.t.Helper()
	b.until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true})`, selector)
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.url + path))
}

func (b *tab) path() string { return eval[string](b, `location.pathname`) }

func (b *tab) board(attribute string) string {
	b.t.Helper()
	return eval[string](b, `document.querySelector(".board").dataset[%s]`, attribute)
}

func (b *tab) centre(selector string) (x, y float64) {
	b.t.Helper()
	b.waitFor(selector)
	at := eval[[2]float64](b, `(e => { e.scrollIntoView({block: "center"}); const r = e.getBoundingClientRect();
		return [r.x + r.width / 2, r.y + r.height / 2] })(document.querySelector(%s))`, selector)
	return at[0], at[1]
}

// click presses the mouse on whatever is on top at an element's middle.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.centre(selector)))
}

// leadsOn does something, and waits for the new page or stage that it brings.
func (b *tab) leadsOn(act func()) {
	b.t.Helper()
	eval[bool](b, `document.querySelector("main").old = true`)
	act()
	b.until(`document.readyState === "complete" && !document.querySelector("main").old && !document.querySelector("#stage .tools[hidden]")`)
}

func (b *tab) follow(selector string) {
	b.t.Helper()
	b.leadsOn(func() { b.click(selector) })
}

// tap follows a button, and skips any animation.
func (b *tab) tap(selector string) {
	b.t.Helper()
	b.follow(selector)
	b.skip()
}

func (b *tab) skip() {
	b.t.Helper()
	if b.has(".playing") {
		// Not a click on Skip, which the end of the animation can swap for another button.
		b.do(chromedp.KeyEvent("\x1b"))
		b.until(`!document.querySelector(".playing")`)
	}
}

func (b *tab) startGame(rules, opponent string) {
	b.t.Helper()
	b.open("/play")
	b.click("[name=rules][value=" + rules + "]")
	b.click(`[name=opponent][value="` + opponent + `"]`)
	b.tap(".sticky")
}
