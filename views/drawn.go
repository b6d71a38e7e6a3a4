package views

import (
	"context"
	"io"
	"sync"

	"github.com/a-h/templ"
)

// drawnOnce keeps the HTML of a part that depends on its key alone. A board has hundreds of such parts.
// The keys must be few.
type drawnOnce[K comparable] struct{ parts sync.Map }

type rawHTML string

func (h rawHTML) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(h))
	return err
}

func (d *drawnOnce[K]) part(ctx context.Context, key K, draw func() templ.Component) templ.Component {
	if known, ok := d.parts.Load(key); ok {
		return known.(templ.Component)
	}
	part := drawn(ctx, draw())
	d.parts.Store(key, part)
	return part
}

// drawn finishes a part even if its request is dropped, since others will share it.
func drawn(ctx context.Context, part templ.Component) templ.Component {
	html, err := templ.ToGoHTML(context.WithoutCancel(ctx), part)
	if err != nil {
		return templ.Raw("", err)
	}
	return rawHTML(html)
}

var (
	icons, avatars drawnOnce[string]
	heaps          drawnOnce[[2]int]
	// Parts that hold words are kept by their name and their printer.
	worded drawnOnce[[2]any]
)

func icon(name string) templ.Component {
	return icons.part(context.Background(), name, func() templ.Component { return styledIcon(name, "") })
}

func avatar(name string) templ.Component {
	return avatars.part(context.Background(), name, func() templ.Component { return drawAvatar(name) })
}

func seeds(place, count int) templ.Component {
	return heaps.part(context.Background(), [2]int{place, count}, func() templ.Component { return drawSeeds(place, count) })
}

// alike is a part that is the same on every page in one language and game.
func alike(ctx context.Context, name any, draw func() templ.Component) templ.Component {
	return worded.part(ctx, [2]any{name, visit(ctx).Printer}, draw)
}
