//go:build !race

package enginetest

// Thinned returns n: only the race detector calls for fewer games or positions.
func Thinned(n int) int { return n }
