//go:build long && !race

package enginetest

// Thinned returns n, since the long tests run every game and position.
func Thinned(n int) int { return n }
