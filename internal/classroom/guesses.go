package classroom

import (
	"fmt"
	"maps"
	"math"
	"sync"
	"time"
)

// Wait refuses a guess that comes too soon after too many wrong ones.
type Wait time.Duration

func (w Wait) Error() string { return fmt.Sprintf("wait %d seconds", w.Seconds()) }

// Seconds rounds up.
func (w Wait) Seconds() int { return int(math.Ceil(time.Duration(w).Seconds())) }

// allowance lets some guesses through freely, then makes each wait twice as long as the last.
type allowance struct {
	name           string
	free           int
	first, longest time.Duration
}

var (
	pictureGuesses  = allowance{"pictures", 5, 10 * time.Second, 5 * time.Minute}
	passwordGuesses = allowance{"password", 5, 5 * time.Second, time.Minute}
	deviceGuesses   = allowance{"device", 8, 5 * time.Second, time.Minute}
	// A whole school shares an address, so only a script gets this far.
	addressGuesses = allowance{"address", 200, 2 * time.Second, 10 * time.Second}
	// A code that has worked from an address, or that a teacher looked at there, is no guess.
	knownCodes = allowance{name: "known"}
)

// A count is forgotten after this long without a guess.
const guessMemory = 2 * time.Hour

type guessKey struct{ allowance, who string }

type guessCount struct {
	wrong  int
	latest time.Time
}

// guessBook counts guesses. The zero value is ready.
type guessBook struct {
	mu     sync.Mutex
	counts map[guessKey]guessCount
	swept  time.Time
}

func (a allowance) wait(count guessCount, now time.Time) time.Duration {
	if count.wrong < a.free {
		return 0
	}
	return count.latest.Add(min(a.first<<min(count.wrong-a.free, 16), a.longest)).Sub(now)
}

// try counts a guess as wrong before it is checked, so that many at once gain nothing.
func (b *guessBook) try(a allowance, who string, now time.Time) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if now.Sub(b.swept) > time.Minute {
		maps.DeleteFunc(b.counts, func(_ guessKey, count guessCount) bool { return now.Sub(count.latest) > guessMemory })
		b.swept = now
	}
	key := guessKey{a.name, who}
	if wait := a.wait(b.counts[key], now); wait > 0 {
		return Wait(wait)
	}
	if b.counts == nil {
		b.counts = map[guessKey]guessCount{}
	}
	b.counts[key] = guessCount{b.counts[key].wrong + 1, now}
	return nil
}

func (b *guessBook) count(a allowance, who string) guessCount {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.counts[guessKey{a.name, who}]
}

func (b *guessBook) forget(a allowance, who string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.counts, guessKey{a.name, who})
}

// pardon takes back one guess, which was right. It forgives no others, since
// a guesser may know one good code.
func (b *guessBook) pardon(a allowance, who string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if count, ok := b.counts[guessKey{a.name, who}]; ok {
		count.wrong--
		b.counts[guessKey{a.name, who}] = count
	}
}
