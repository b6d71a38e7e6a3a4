package browsertest

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	schoolHost = "school.test"
	patience   = 40 * time.Second
)

// Size is a screen's, in CSS pixels.
type Size struct{ Width, Height int64 }

// Sizes are the windows that every stage must fit: what a browser leaves of the screens that schools have.
var (
	SmallPhone = Size{375, 553}
	Phone      = Size{390, 664}
	Laptop     = Size{1366, 625}
	Sizes      = []Size{SmallPhone, Phone, {360, 640}, {667, 331}, {768, 954}, {1024, 690}, Laptop}
)

var closeBrowser = func() {}

// Main runs a package's tests, and closes the browser that they shared.
func Main(m *testing.M) {
	m.Run()
	closeBrowser()
}

// browserPath prefers the headless shell, which spends nothing on drawing windows and toolbars.
func browserPath() string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// Lacking skips a test for want of a tool or, in CI, fails it.
func Lacking(t testing.TB, advice string) {
	if os.Getenv("CI") == "true" {
		t.Fatal(advice)
	}
	t.Skip(advice)
}

var browser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browserPath()), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(2*time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+schoolHost+" 127.0.0.1, MAP "+ProviderHost+" 127.0.0.1, MAP * ~NOTFOUND"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	closeBrowser = stop
	return ctx, chromedp.Do(ctx)
})

// ProviderHost is a second site on loopback, so that cookies cross sites as they do with a real sign-in provider.
const ProviderHost = "provider.test"
