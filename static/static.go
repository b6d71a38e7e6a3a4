// Package static holds the styles, scripts and pictures, and serves them under
// a path that names their content, so that browsers can keep them for good.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:generate go run mancala/internal/bundle

//go:embed built js pictures vendor
var embedded embed.FS

// Prefix starts the path of every file.
const Prefix = "/static/"

// Stylesheet is every file in css, joined in the order of their names and lowered for old browsers.
const Stylesheet = "app.css"

// Script is js/start.js and all that it imports, bundled and lowered for old browsers.
const Script = "app.js"

var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	".png": "image/png", ".LICENSE": "text/plain; charset=utf-8",
}

type file struct {
	plain   []byte
	gzipped func() []byte
}

var files, version = load()

func load() (map[string]file, string) {
	loaded, hash := map[string]file{}, sha256.New()
	// Embedded files always read.
	_ = fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry.IsDir() {
			return nil
		}
		data, _ := embedded.ReadFile(name)
		loaded[strings.TrimPrefix(name, "built/")] = file{data, sync.OnceValue(func() []byte { return compress(data) })}
		hash.Write(data)
		return nil
	})
	return loaded, fmt.Sprintf("%x", hash.Sum(nil)[:4])
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a buffer takes every write
	_ = w.Close()
	return packed.Bytes()
}

// URL returns the path at which a file is served.
func URL(name string) string { return Prefix + version + "/" + name }

// Modules lists the scripts as they are written. Pages load Script in their place.
var Modules = sync.OnceValue(func() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !strings.HasPrefix(name, "js/") })
})

// Serve answers a request for a path that URL gave.
func Serve(w http.ResponseWriter, r *http.Request) {
	asked, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	f, ok := files[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	// A page from before an upgrade still gets its files, but cannot keep them.
	if asked == version {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	w.Header().Set("Vary", "Accept-Encoding")
	body := f.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		body = f.gzipped()
	}
	_, _ = w.Write(body) // the browser has gone
}
