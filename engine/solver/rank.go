package solver

import "mancala/engine"

// rankBits is enough for every way to place up to MaxSeeds in twelve pits.
const rankBits = 47

// smaller[k][n] counts the ways to place fewer than n seeds in k+1 pits.
var smaller = func() (ways [2 * engine.Pits][256]uint64) {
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
	return p.mine.rank() + smaller[6][uint8(t)] + smaller[7][uint8(t>>8)] + smaller[8][uint8(t>>16)] +
		smaller[9][uint8(t>>24)] + smaller[10][uint8(t>>32)] + smaller[11][uint8(t>>40)]
}

// rank numbers all rows in the same way.
func (r row) rank() uint64 {
	t := r.totals()
	return smaller[0][uint8(t)] + smaller[1][uint8(t>>8)] + smaller[2][uint8(t>>16)] +
		smaller[3][uint8(t>>24)] + smaller[4][uint8(t>>32)] + smaller[5][uint8(t>>40)]
}

// rowsWith counts the rows that hold this many seeds.
func rowsWith(seeds int) int { return int(smaller[engine.Pits-2][uint8(seeds+1)]) }
