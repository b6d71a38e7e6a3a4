//go:build !long || race

package enginetest

// Thinned cuts a count of games or positions to a tenth: for the quick tests,
// and under the race detector, which slows a search tenfold.
func Thinned(n int) int { return n / 10 }
