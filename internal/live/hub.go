// Package live tells open pages that something has changed, and knows who is
// there. It holds nothing that a restart cannot lose: a notification carries no state,
// and a page that gets one asks for what is new.
package live

import (
	"errors"
	"slices"
	"sync"
)

const (
	// mostEach leaves a browser some of its six connections, however many windows it has open.
	mostEach = 3
	// MostStreams bounds the memory of all streams together.
	MostStreams = 10_000
)

// ErrFull refuses a stream. Its page then asks for news by itself.
var ErrFull = errors.New("too many streams")

// Topic is something that pages can listen to. Part names what they should ask for again.
type Topic struct{ Name, Part string }

// Hub connects changes to streams. The zero value is ready.
type Hub struct {
	mu       sync.Mutex
	byTopic  map[Topic]map[*Stream]bool
	byDevice map[string][]*Stream
	open     int
	closed   bool
}

// Stream is one page's line. Notifications that its reader has not taken merge, so nobody waits for it.
type Stream struct {
	// Ready has a value when there are notifications to take, and Done closes when the hub ends the stream.
	Ready, Done chan struct{}
	hub         *Hub
	device      string
	topics      []Topic
	pending     []string
}

// Open starts a stream, and ends the device's oldest if it has too many.
func (h *Hub) Open(device string, topics ...Topic) (*Stream, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed || h.open >= MostStreams {
		return nil, ErrFull
	}
	if h.byTopic == nil {
		h.byTopic, h.byDevice = map[Topic]map[*Stream]bool{}, map[string][]*Stream{}
	}
	if others := h.byDevice[device]; len(others) == mostEach {
		h.end(others[0])
	}
	s := &Stream{Ready: make(chan struct{}, 1), Done: make(chan struct{}), hub: h, device: device, topics: topics}
	h.open, h.byDevice[device] = h.open+1, append(h.byDevice[device], s)
	for _, topic := range topics {
		if h.byTopic[topic] == nil {
			h.byTopic[topic] = map[*Stream]bool{}
		}
		h.byTopic[topic][s] = true
	}
	return s, nil
}

func (h *Hub) end(s *Stream) {
	i := slices.Index(h.byDevice[s.device], s)
	if i < 0 {
		return
	}
	h.byDevice[s.device] = slices.Delete(h.byDevice[s.device], i, i+1)
	if len(h.byDevice[s.device]) == 0 {
		delete(h.byDevice, s.device)
	}
	for _, topic := range s.topics {
		delete(h.byTopic[topic], s)
		if len(h.byTopic[topic]) == 0 {
			delete(h.byTopic, topic)
		}
	}
	h.open--
	close(s.Done)
}

// Close ends the stream.
func (s *Stream) Close() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	s.hub.end(s)
}

// Take returns the parts that have been notified since it was last called.
func (s *Stream) Take() (parts []string) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	parts, s.pending = s.pending, nil
	return parts
}

// Publish tells every stream on some topics, and never waits for one.
func (h *Hub) Publish(topics ...Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		for s := range h.byTopic[topic] {
			if !slices.Contains(s.pending, topic.Part) {
				s.pending = append(s.pending, topic.Part)
			}
			select {
			case s.Ready <- struct{}{}:
			default:
			}
		}
	}
}

// End ends every stream on a topic.
func (h *Hub) End(topic Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.byTopic[topic] {
		h.end(s)
	}
}

// Listening reports whether any stream is on a topic.
func (h *Hub) Listening(topic Topic) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.byTopic[topic]) > 0
}

// Streams counts those that are open.
func (h *Hub) Streams() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.open
}

// Close ends every stream, and refuses new ones.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	for _, streams := range h.byDevice {
		for _, s := range slices.Clone(streams) {
			h.end(s)
		}
	}
}
