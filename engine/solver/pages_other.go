//go:build !linux

package solver

func adviseHugePages[T any]([]T) {}
