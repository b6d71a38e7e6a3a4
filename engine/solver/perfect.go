package solver

import (
	"context"
	"errors"
	"math/rand/v2"

	"mancala/engine"
)

// proofNodes is what Perfect spends on one proof.
const proofNodes = 1 << 20

// Play returns the pit that an opponent plays in an unfinished position. Perfect looks for a proof until its nodes run
// out or the context ends. It picks at random among equally good moves and, when it should lose, makes that hard to do.
func (s *Solver) Play(ctx context.Context, l Level, rules engine.Rules, p engine.Position, random *rand.Rand) int {
	return s.PlayGame(ctx, l, engine.NewGame(rules, p), random)
}

// playPerfectly is the top opponent in a game that can be solved. A budget of 0 allows any number of nodes.
func (s *Solver) playPerfectly(ctx context.Context, rules engine.Rules, p engine.Position, budget int64, random *rand.Rand) int {
	// Who wins is often much quicker to prove than by how much.
	result, err := s.solve(ctx, rules, p, window{-1, 1}, budget)
	best := result
	if err == nil {
		best, err = s.solve(ctx, rules, p, anyValue, budget)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return Gentle.Choose(rules, p, random) // nobody is waiting for the move
	case err != nil && result.Proved && result.Value >= 0:
		return result.Pit
	case err != nil:
		return Perfect.Choose(rules, p, random)
	}
	pits := rules.Legal(p)
	random.Shuffle(len(pits), func(i, j int) { pits[i], pits[j] = pits[j], pits[i] })
	player := perfectPlayer{ctx, s, rules}
	if best.Value < 0 {
		return player.trickiest(p, pits, best)
	}
	return player.firstAsGood(p, pits, best)
}

// perfectPlayer chooses among moves once a best one is proved. It never leaves that one for a move that it could not prove.
type perfectPlayer struct {
	ctx    context.Context
	solver *Solver
	rules  engine.Rules
}

// sideProofNodes is what each further question gets, since one move may ask dozens.
const sideProofNodes = proofNodes / 8

func (pp perfectPlayer) valueOf(p engine.Position, pit int, w window) (value int, proved bool) {
	choice, err := pp.solver.solveMove(pp.ctx, pp.rules, p, pit, w, sideProofNodes)
	return choice.Value, err == nil
}

// firstAsGood returns the first of the pits that is worth as much as the best.
func (pp perfectPlayer) firstAsGood(p engine.Position, pits []int, best Choice) int {
	for _, pit := range pits {
		if pit == best.Pit {
			break
		}
		if value, proved := pp.valueOf(p, pit, window{best.Value - 1, best.Value}); proved && value == best.Value {
			return pit
		}
	}
	return best.Pit
}

// trickiest returns the pit that leaves the other side most ways to throw its win away.
// Among those it takes the first that loses by least.
func (pp perfectPlayer) trickiest(p engine.Position, pits []int, best Choice) int {
	var tricky []int
	most := 0
	for _, pit := range pits {
		ways, proved := pp.waysToGoWrong(p, pit)
		switch {
		case !proved && pit == best.Pit:
			return pp.firstAsGood(p, pits, best)
		case proved && ways > most:
			tricky, most = []int{pit}, ways
		case proved && ways == most:
			tricky = append(tricky, pit)
		}
	}
	chosen := Choice{Pit: best.Pit, Value: -noMargin}
	for _, pit := range tricky {
		value, proved := pp.valueOf(p, pit, window{chosen.Value, best.Value})
		if proved && value > chosen.Value {
			chosen = Choice{Pit: pit, Value: value}
		}
	}
	return chosen.Pit
}

// waysToGoWrong counts the replies to a pit after which the other side no longer wins. Extra turns before them are played as well as can be.
func (pp perfectPlayer) waysToGoWrong(p engine.Position, pit int) (ways int, proved bool) {
	after, _ := pp.rules.After(p, pit) // it is legal
	if after.Turn() == p.Turn() {
		next, err := pp.solver.solve(pp.ctx, pp.rules, after, anyValue, sideProofNodes)
		if err != nil {
			return 0, false
		}
		return pp.waysToGoWrong(after, next.Pit)
	}
	for _, reply := range pp.rules.Legal(after) {
		value, proved := pp.valueOf(after, reply, window{0, 1})
		if !proved {
			return 0, false
		}
		if value == 0 {
			ways++
		}
	}
	return ways, true
}
