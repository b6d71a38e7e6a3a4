package solver

import "unsafe"

// prefetch starts a read without waiting for it, so that the reads for all of
// a position's moves overlap. Go offers no other way to ask for that.
//
//go:noescape
func prefetch(address unsafe.Pointer)
