package browsertest

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"mancala/internal/enginetest"
)

// Press presses one key and lets it go. A key and its character arrive together, as from a keyboard.
// chromedp.KeyEvent sends them apart, so its Enter can follow a link and then press a button on the next screen.
func (b *Tab) Press(key string) {
	b.T.Helper()
	down, up := keyEvents(key)
	b.sendKey(down)
	b.sendKey(up)
}

// KeyDown presses a key, and does not let it go.
func (b *Tab) KeyDown(key string) {
	b.T.Helper()
	down, _ := keyEvents(key)
	b.sendKey(down)
}

// KeepHolding lets a key that is down repeat a few times, and then lets it go.
func (b *Tab) KeepHolding(key string) {
	b.T.Helper()
	down, up := keyEvents(key)
	down.AutoRepeat = new(true)
	for range 5 {
		b.sendKey(down)
	}
	b.sendKey(up)
}

func keyEvents(key string) (down, up input.DispatchKeyEventParams) {
	events := kb.Encode([]rune(key)[0])
	down, up = *events[0], *events[len(events)-1]
	if events[1].Type == kb.KeyChar {
		down.Text = events[1].Text
	}
	return down, up
}

func (b *Tab) sendKey(event input.DispatchKeyEventParams) {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, input.DispatchKeyEvent, event)
	enginetest.Must(b.T, err)
}
