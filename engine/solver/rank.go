package solver

import "mancala/engine"

// rankBits is enough for every way to place up to MaxSeeds in twelve pits.
const rankBits = 47

// waysBelow[k][n] counts the ways to place fewer than n seeds in k+1 pits.
var waysBelow = func() (ways [2 * engine.Pits][256]uint64) {
	for k := range ways {
		for n := 1; n <= engine.MaxSeeds+1; n++ {
			ways[k][n] = uint64(n)
			if k > 0 {
				ways[k][n] = ways[k][n-1] + ways[k-1][n]
			}
		}
	}
	return ways
}()

// rank numbers all positions without gap or overlap, those with fewer seeds
// first: it reads the running totals of the pits in the combinatorial number system.
func (p pits) rank() uint64 {
	t := (p.theirs + row(p.mine.seeds())).totals()
	return p.mine.rank() + waysBelow[6][uint8(t)] + waysBelow[7][uint8(t>>8)] + waysBelow[8][uint8(t>>16)] +
		waysBelow[9][uint8(t>>24)] + waysBelow[10][uint8(t>>32)] + waysBelow[11][uint8(t>>40)]
}

// rank numbers all rows in the same way.
func (r row) rank() uint64 { return uint64(r.place()) + waysBelow[5][uint8(r.seeds())] }

// place numbers the rows that hold as many seeds as this one. Carrying a seed towards pit 6 lowers it.
func (r row) place() int {
	t := r.totals()
	return int(uint64(uint8(t)) + waysBelow[1][uint8(t>>8)] + waysBelow[2][uint8(t>>16)] + waysBelow[3][uint8(t>>24)] + waysBelow[4][uint8(t>>32)])
}

// rowsWith counts the rows that hold this many seeds.
func rowsWith(seeds int) int { return int(waysBelow[engine.Pits-2][uint8(seeds+1)]) }
