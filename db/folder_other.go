//go:build !linux && !darwin && !windows

package db

func onNetwork(string) bool { return false }
