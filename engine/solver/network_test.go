package solver

import (
	"encoding/binary"
	"flag"
	"math/rand/v2"
	"os"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
)

var refit = flag.Bool("fit", false, "fit the move order's network again, and write network.bin")

func TestTheNetworkFileHasEveryWeight(t *testing.T) {
	if want := binary.Size(networks{}); len(networkFile) != want {
		t.Errorf("network.bin has %d bytes, and not %d", len(networkFile), want)
	}
}

// nodesToSolve counts the work on some positions that the fitting has not seen.
func nodesToSolve(n networks) (nodes int) {
	defer func(before networks) { fitted = before }(fitted)
	fitted = n
	random := rand.New(rand.NewPCG(2, 2))
	e := builtEndgame(New(Options{}), variantOf(engine.Kalah), 8)
	for range 20 {
		s, p := newSampleSearch(engine.Kalah, e, 8, 1<<20), playedDownTo(engine.Kalah, 27, random)
		s.shares = window{0, p.seeds()}
		s.value(p)
		nodes += s.nodes
	}
	return nodes
}

func TestTheNetworkGivesSmallerProofs(t *testing.T) {
	chosen := fitted
	if *refit {
		random := rand.New(rand.NewPCG(1, 1))
		chosen = fit(gatherSamples(random), random)
		weights, err := binary.Append(nil, binary.LittleEndian, &chosen)
		enginetest.Must(t, err)
		enginetest.Must(t, os.WriteFile("network.bin", weights, 0o644))
	}
	with, without := nodesToSolve(chosen), nodesToSolve(networks{})
	t.Logf("%d nodes with the network, and %d without", with, without)
	if with*3 > without*2 {
		t.Fail()
	}
}
