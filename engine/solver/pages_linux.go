package solver

import (
	"syscall"
	"unsafe"
)

// adviseHugePages spares the search a page-table walk for nearly every probe.
func adviseHugePages[T any](memory []T) {
	// A kernel that declines only makes the search slower.
	_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&memory[0])), len(memory)*int(unsafe.Sizeof(memory[0]))), syscall.MADV_HUGEPAGE)
}
