package memo

import "testing"

func TestWhatIsInUseIsKeptAndTheRestIsBounded(t *testing.T) {
	table, worked := Table[int, int]{Most: 10}, map[int]int{}
	for n := 1; n <= 1000; n++ {
		for _, key := range []int{0, n} {
			if got := table.Get(key, func() int { worked[key]++; return key * key }); got != key*key {
				t.Fatalf("%d gave %d", key, got)
			}
		}
	}
	if held := len(table.fresh) + len(table.stale); worked[0] != 1 || held > 20 {
		t.Errorf("the key in use was worked out %d times, and %d are held", worked[0], held)
	}
}
