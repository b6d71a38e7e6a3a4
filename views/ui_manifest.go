package views

import (
	"mancala/internal/locale"
	"mancala/internal/paths"
	"mancala/static"
)

// pageColour is --page in 1-tokens.css.
const pageColour = "#fdf6e9"

// Manifest returns the web app manifest, to be written as JSON.
func Manifest(words locale.Printer) any {
	// The drawing keeps clear of its corners, so that any launcher may cut it to its own shape.
	icon := func(size, purpose string) map[string]string {
		return map[string]string{"src": static.URL("pictures/icon-" + size + ".png"), "sizes": size + "x" + size, "type": "image/png", "purpose": purpose}
	}
	dir := "ltr"
	if words.RightToLeft() {
		dir = "rtl"
	}
	return map[string]any{
		"id": paths.Home, "start_url": paths.Home, "scope": paths.Home, "display": "standalone",
		"name": words.T("site.name"), "short_name": words.T("site.name"), "description": words.T("home.title"), "lang": words.Language(), "dir": dir,
		"background_color": pageColour, "theme_color": pageColour,
		"icons": []map[string]string{icon("192", "any"), icon("512", "any"), icon("512", "maskable")},
	}
}
