package solver

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"sync"

	"mancala/engine"
)

// owareSeed is a seed's worth in the Oware search's values, and in its network's output.
const owareSeed = 64

// owareNetworkFile guesses what the mover will gain on the other side from the seeds still
// in the houses. It was tuned by self-play (oware_tuning_test.go).
//
//go:embed oware.bin
var owareNetworkFile []byte

var owareNetwork = sync.OnceValue(func() *network {
	n := &network{}
	_ = binary.Read(bytes.NewReader(owareNetworkFile), binary.LittleEndian, n) // a test checks the size
	return n
})

func (p pits) owareFeatures(f *moveFeatures) {
	binary.LittleEndian.PutUint64(f[:], uint64(p.mine.capped()))
	binary.LittleEndian.PutUint64(f[engine.Pits:], uint64(p.theirs.capped()))
	const most = featureValues - 1
	rest := f[2*engine.Pits:]
	rest[0] = uint8(min(p.seeds()/3, most))
	rest[1] = uint8(min(max(p.rowLead()/2+featureValues/2, 0), most))
	rest[2] = uint8(min(p.mine.overflow(), most))
	rest[3] = uint8(min(p.theirs.overflow(), most))
	rest[4] = uint8(min(owareThreat(p.mine, p.theirs), most))
	rest[5] = uint8(min(owareThreat(p.theirs, p.mine), most))
}

// overflow tells how far the first house that is too big for its feature would reach, or is 0.
func (r row) overflow() int {
	big := r.atLeast(featureValues)
	if big == 0 {
		return 0
	}
	return r.at(big.lowest()) + big.lowest() - (featureValues - 1)
}

// owareThreat is roughly the seeds that r could capture with a handful that does not go right round.
func owareThreat(r, other row) int {
	var ends row
	for i := range engine.Pits {
		ends |= owareShortLandings[i][r.at(i)&127]
	}
	weak := other.occupied() &^ other.atLeast(3)
	hit := ends & weak
	if hit == 0 {
		return 0
	}
	hit |= hit >> 8 & weak
	hit |= hit >> 8 & weak
	return ((other + eachPit) & (hit >> 7 * 0xff)).seeds()
}

var owareShortLandings = func() (all [engine.Pits][128]row) {
	for i := range all {
		for seeds := range 2 * engine.Pits {
			all[i][seeds] = owareHandfuls[seeds][i].theirLast
		}
	}
	return all
}()
