package views

import (
	"context"
	"io"
	"sync"

	"github.com/a-h/templ"
)

// htmlCache keeps the rendered HTML of components whose output depends only on a key. Uncached, they take about 7% of
// the server's time in BenchmarkSchool. Nothing is ever evicted, so the keys must be few.
type htmlCache[K comparable] struct{ parts sync.Map }

type rawHTML string

func (h rawHTML) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(h))
	return err
}

func (d *htmlCache[K]) get(ctx context.Context, key K, draw func() templ.Component) templ.Component {
	if known, ok := d.parts.Load(key); ok {
		return known.(templ.Component)
	}
	part := renderToHTML(ctx, draw())
	d.parts.Store(key, part)
	return part
}

// renderToHTML renders a component for a cache. It ignores a cancelled request, since other requests will share the result.
func renderToHTML(ctx context.Context, part templ.Component) templ.Component {
	html, err := templ.ToGoHTML(context.WithoutCancel(ctx), part)
	if err != nil {
		return templ.Raw("", err)
	}
	return rawHTML(html)
}

var (
	icons, avatars htmlCache[string]
	// translatedParts is keyed by a component's name and the printer, which fixes the language and the game's words.
	translatedParts htmlCache[[2]any]
)

func icon(name string) templ.Component {
	return icons.get(context.Background(), name, func() templ.Component { return styledIcon(name, "") })
}

func avatar(name string) templ.Component {
	return avatars.get(context.Background(), name, func() templ.Component { return drawAvatar(name) })
}

// cachedPerLanguage renders a component once for each language and game. The name must cover all else that it depends on.
func cachedPerLanguage(ctx context.Context, name any, draw func() templ.Component) templ.Component {
	return translatedParts.get(ctx, [2]any{name, visit(ctx).Printer}, draw)
}
