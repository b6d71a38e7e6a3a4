package memo

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestWhatIsInUseIsKeptAndTheRestIsBounded(t *testing.T) {
	table, worked := Table[int, int]{Most: 10}, map[int]int{}
	for n := 1; n <= 1000; n++ {
		for _, key := range []int{0, n} {
			if got := table.Get(key, func() int { worked[key]++; return key * key }); got != key*key {
				t.Fatalf("%d gave %d", key, got)
			}
		}
	}
	held := table.lru.Len()
	if worked[0] != 1 || held != 10 {
		t.Errorf("the key in use was worked out %d times, and %d are held", worked[0], held)
	}
}

func TestCallersWhoWantOneKeyAtOnceShareTheWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := Table[string, int32]{Most: 10}
		var calls atomic.Int32
		var callers sync.WaitGroup
		for range 8 {
			callers.Go(func() {
				got := table.Get("key", func() int32 {
					time.Sleep(time.Second)
					return calls.Add(1)
				})
				if got != 1 {
					t.Errorf("got the result of call %d", got)
				}
			})
		}
		callers.Wait()
	})
}

func TestWorkMayGetAnotherKeyOfTheSameTable(t *testing.T) {
	var table Table[int, int]
	var factorial func(n int) int
	factorial = func(n int) int {
		if n == 0 {
			return 1
		}
		return table.Get(n, func() int { return n * factorial(n-1) })
	}
	if got := factorial(5); got != 120 {
		t.Errorf("got %d", got)
	}
}

func TestLifeIsCountedFromTheLastUse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := Table[string, int]{Most: 10, Life: time.Minute}
		table.Keep("used", 1)
		table.Keep("idle", 2)
		time.Sleep(40 * time.Second)
		table.Find("used")
		time.Sleep(40 * time.Second)
		_, used := table.Find("used")
		_, idle := table.Find("idle")
		if !used || idle {
			t.Errorf("kept the used one: %v; kept the idle one: %v", used, idle)
		}
	})
}
