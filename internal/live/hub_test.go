package live

import (
	"errors"
	"slices"
	"testing"

	"mancala/internal/enginetest"
)

func ended(s *Stream) bool {
	select {
	case <-s.Done:
		return true
	default:
		return false
	}
}

func TestAReaderWhoNeverReadsHoldsNobodyUpAndMissesNothing(t *testing.T) {
	var hub Hub
	game, class := Topic{"game", "page"}, Topic{"class", "call"}
	slow, err := hub.Open("tablet", game, class)
	enginetest.Must(t, err)
	for range 10_000 {
		hub.Publish(game, class, Topic{"another game", "other"})
	}
	<-slow.Ready
	if parts := slow.Take(); !slices.Equal(parts, []string{"page", "call"}) {
		t.Errorf("took %v", parts)
	}
	slow.Close()
	if hub.Listening(game) || len(hub.byDevice) > 0 {
		t.Error("a closed stream is still held")
	}
}

func TestADevicesOldestStreamMakesRoomAndClosingEndsAll(t *testing.T) {
	var hub Hub
	var streams []*Stream
	for _, device := range []string{"b", "a", "a", "a", "a"} {
		s, err := hub.Open(device)
		enginetest.Must(t, err)
		streams = append(streams, s)
	}
	if slices.IndexFunc(streams, ended) != 1 || slices.ContainsFunc(streams[2:], ended) {
		t.Error("the wrong streams ended")
	}
	hub.Close()
	if _, err := hub.Open("c"); !errors.Is(err, ErrFull) || len(slices.DeleteFunc(streams, ended)) > 0 {
		t.Errorf("after closing: %v", err)
	}
}
