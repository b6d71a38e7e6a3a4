package solver

import (
	"context"
	"encoding/binary"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

var tuningGames = flag.Int("tune", 0, "tune Oware's evaluation from nothing by this many games of self-play, and write oware.bin")

// seedsAnOutput is what 1 from a floatNetwork stands for.
const seedsAnOutput = priorityScale / owareSeed

// gainSample is a position, and the seeds that its mover went on to gain.
type gainSample struct {
	features moveFeatures
	gain     float32
}

// selfPlay plays a game down to the endgame table. The stores are kept empty, so that no majority cuts it short.
// A position's gain blends what its own search saw with what the later ones did.
func selfPlay(s *owareSearch, depth int, random *rand.Rand) (samples []gainSample) {
	const trustInLater, mistakesOneIn, longest = 0.7, 14, 300
	type step struct {
		pits
		seen     float32
		captured int
		mistake  bool
	}
	var steps []step
	p := pack(engine.Oware.Start())
	for p.seeds() > s.endgameSeeds && p.owareLegal() != 0 && !s.line.repeats(p) && len(steps) < longest {
		best := s.bestMove(p, 0, depth)
		house := best.Pit - 1
		if len(steps) < 6 || random.IntN(mistakesOneIn) == 0 {
			house = anyHouse(p, random)
		}
		next, captured := p.owarePlay(house)
		steps = append(steps, step{p, float32(best.Value) / owareSeed, captured, house != best.Pit-1})
		s.line.push(p)
		p = next
	}
	var later float32
	for i, step := range slices.Backward(steps) {
		s.line.pop()
		gain := step.seen
		if !step.mistake && i < len(steps)-1 {
			gain += trustInLater * (float32(step.captured) - later - gain)
		}
		sample := gainSample{gain: gain}
		step.owareFeatures(&sample.features)
		samples, later = append(samples, sample), gain
	}
	return samples
}

func anyHouse(p pits, random *rand.Rand) int {
	legal := p.owareLegal()
	for range random.IntN(legal.moves()) {
		legal &= legal - 1
	}
	return legal.lowest()
}

// learnGain takes one step of gradient descent on the squared error.
func (n *floatNetwork) learnGain(sample gainSample, rate float32) {
	output, hidden := n.output(sample.features)
	miss := min(max(sample.gain/seedsAnOutput-float32(output), -1.5), 1.5)
	var steps [hiddenUnits]float32
	for unit, sum := range hidden {
		if sum > 0 {
			steps[unit] = rate * miss * signOf(unit)
		}
	}
	for i, value := range sample.features {
		weights := &n[i][value]
		for unit, step := range &steps {
			weights[unit] += step
		}
	}
}

// tuneOware learns from its own games, which it searches more deeply, and learns from more slowly, as it goes on.
func tuneOware(games int, random *rand.Rand) *network {
	const remembered, stepsASample = 1 << 20, 3
	e := builtOwareEndgame(10)
	weights, packed := &newFitting(random).weights[0], &network{}
	s := &owareSearch{ctx: context.Background(), network: packed, table: make(owareTable, 1<<12), endgame: e.gains, endgameSeeds: 10}
	var samples []gainSample
	for game := range games {
		done := float32(game) / float32(games)
		if game%16 == 0 {
			*packed = weights.rounded()
			clear(s.table)
		}
		fresh := selfPlay(s, 2+int(4*done), random)
		samples = append(samples[max(0, len(samples)-remembered):], fresh...)
		for range stepsASample * len(fresh) {
			weights.learnGain(samples[random.IntN(len(samples))], 0.001*(1-done)*(1-done)+0.00003)
		}
	}
	return new(weights.rounded())
}

// withNetwork is a player that looks four moves ahead.
func withNetwork(n *network) player {
	return func(game engine.Game, _ *rand.Rand) int {
		s, p, lead := newOwareSearch(context.Background(), game, make(owareTable, 1<<8))
		s.network, s.certainty = n, sureWin
		return s.bestMove(p, lead, 4).Pit
	}
}

func TestTheTunedEvaluationBeatsCountingTheStores(t *testing.T) {
	tuned := owareNetwork()
	if want := binary.Size(tuned); len(owareNetworkFile) != want {
		t.Errorf("oware.bin has %d bytes, and not %d", len(owareNetworkFile), want)
	}
	if *tuningGames > 0 {
		tuned = tuneOware(*tuningGames, rand.New(rand.NewPCG(1, 1)))
		weights, err := binary.Append(nil, binary.LittleEndian, tuned)
		enginetest.Must(t, err)
		enginetest.Must(t, os.WriteFile("oware.bin", weights, 0o644))
	}
	won, lost, _ := match{engine.Oware, enginetest.Thinned(400), true}.play(t, withNetwork(tuned), withNetwork(&network{}))
	t.Logf("wins %.2f, loses %.2f", won, lost)
	if won < 0.8 {
		t.Fail()
	}
}
