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

//go:embed css js pictures vendor
var embedded embed.FS

// Prefix starts the path of every file.
const Prefix = "/static/"

// Stylesheet is every file in css, joined in the order of their names.
const Stylesheet = "app.css"

var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	".LICENSE": "text/plain; charset=utf-8",
}

type file struct {
	plain   []byte
	gzipped func() []byte
}

var files, version = load()

func load() (map[string]file, string) {
	contents, hash := map[string][]byte{}, sha256.New()
	names, _ := fs.Glob(embedded, "*/*") // embedded files always read
	for _, name := range names {
		data, _ := embedded.ReadFile(name)
		if path.Dir(name) == "css" {
			name = Stylesheet
		}
		contents[name] = append(contents[name], data...)
		hash.Write(data)
	}
	loaded := map[string]file{}
	for name, data := range contents {
		loaded[name] = file{data, sync.OnceValue(func() []byte { return compress(data) })}
	}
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

// Modules lists the scripts, so that a page can fetch them all at once.
var Modules = sync.OnceValue(func() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return path.Dir(name) != "js" })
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
