//go:build race

package enginetest

// Thinned cuts a count of games or positions to a tenth under the race
// detector, which slows a search tenfold.
func Thinned(n int) int { return n / 10 }
