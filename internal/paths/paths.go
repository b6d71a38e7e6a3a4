// Package paths spells every URL of the app once, for the route table, the handlers and the pages.
package paths

import (
	"fmt"
	"net/url"
	"strings"
)

// Pattern is a path whose segments that start with a colon are yet to be filled in.
type Pattern string

// Of fills the pattern's parameters in order. The wrong number of values is a fault in the program.
func (p Pattern) Of(values ...any) string {
	if strings.Count(string(p), "/:") != len(values) {
		panic(fmt.Sprintf("%s cannot be filled with %d values", p, len(values)))
	}
	segments := strings.Split(string(p), "/")
	for i, segment := range segments {
		if strings.HasPrefix(segment, ":") {
			segments[i] = fmt.Sprint(values[0])
			values = values[1:]
		}
	}
	return strings.Join(segments, "/")
}

// WithQuery adds names and values, in turn, to a path that has no query.
func WithQuery(path string, namesAndValues ...string) string {
	pairs := make([]string, 0, len(namesAndValues)/2)
	for i := 0; i+1 < len(namesAndValues); i += 2 {
		pairs = append(pairs, namesAndValues[i]+"="+url.QueryEscape(namesAndValues[i+1]))
	}
	return path + "?" + strings.Join(pairs, "&")
}

// Done leads to a page that says how an action went. The outcome is a message's key, less its "done.".
func Done(path, outcome string) string { return WithQuery(path, "done", outcome) }

// IsAutomatic reports whether a route is one that a page asks for by itself, with nobody touching it.
func IsAutomatic(route string) bool {
	return strings.HasSuffix(route, "/live") || strings.HasSuffix(route, "/events")
}
