package css

import (
	"regexp"
	"slices"
	"strings"
)

const withoutMath = "@supports not (width:max(1px,2px))"

var (
	clampCall    = regexp.MustCompile(`\bclamp\(`)
	minOrMaxCall = regexp.MustCompile(`\b(min|max)\(`)
)

// withoutClamp spells clamp() with max() and min(), which iOS had two years sooner.
func withoutClamp(value string) string {
	return replaceCalls(value, clampCall, func(_ string, args []string) string {
		return "max(" + args[0] + ",min(" + strings.Join(args[1:], ",") + "))"
	})
}

// withoutMinOrMax keeps one argument of each: the first, unless that is only a floor under a size that follows a variable.
func withoutMinOrMax(value string) string {
	return replaceCalls(value, minOrMaxCall, func(name string, args []string) string {
		kept := args[0]
		last := args[len(args)-1]
		if name == "max" && strings.Contains(last, "var(") {
			kept = last
		}
		if strings.ContainsAny(kept, " */") {
			return "calc(" + kept + ")"
		}
		return kept
	})
}

// mathFallbacks returns what a browser without min() and max() should read after a rule's declarations.
func mathFallbacks(declarations []Declaration) []Declaration {
	var fallbacks []Declaration
	for _, d := range declarations {
		// A fallback for "padding" must not undo a "padding-top" that came after it.
		refinesAFallback := slices.ContainsFunc(fallbacks, func(earlier Declaration) bool {
			return strings.HasPrefix(d.Property, earlier.Property+"-")
		})
		if minOrMaxCall.MatchString(d.Value) || refinesAFallback {
			fallbacks = append(fallbacks, Declaration{d.Property, withoutMinOrMax(d.Value)})
		}
	}
	return fallbacks
}

// replaceCalls rewrites each call of a function, the innermost first.
func replaceCalls(value string, call *regexp.Regexp, rewrite func(name string, args []string) string) string {
	at := call.FindStringIndex(value)
	if at == nil {
		return value
	}
	start, bracket := at[0], at[1]-1
	inside, rest := cutBracketed(value[bracket:])
	args := split(replaceCalls(inside, call, rewrite), ',')
	return value[:start] + rewrite(value[start:bracket], args) + replaceCalls(rest, call, rewrite)
}
