package css

import (
	"regexp"
	"strings"
)

var (
	gradientCall = regexp.MustCompile(`\b(linear|radial|conic)-gradient\(`)
	// Such a word marks a gradient's shape or direction, which may have three parts too.
	notAColourStop = regexp.MustCompile(`(^| )(at|to|in|from) `)
)

// withSinglePositions writes a colour stop with two positions as two stops. esbuild does so only in a gradient with no var().
func withSinglePositions(value string) string {
	return replaceCalls(value, gradientCall, func(name string, args []string) string {
		for i, arg := range args {
			parts := split(arg, ' ')
			if len(parts) == 3 && !notAColourStop.MatchString(arg) {
				args[i] = parts[0] + " " + parts[1] + "," + parts[0] + " " + parts[2]
			}
		}
		return name + "(" + strings.Join(args, ",") + ")"
	})
}
