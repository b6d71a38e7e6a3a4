package solver

import (
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// Level is a computer opponent, from Gentle up to Strongest.
type Level int

const (
	// Gentle lets a small child win: it tends to pass up its good moves.
	Gentle Level = 1
	// greedy takes what it sees, and does not look ahead.
	greedy Level = 2

	strongest      Level = 3
	strongestDepth int   = 7
)

// Levels lists the opponents, weakest first.
func Levels() []Level { return []Level{Gentle, greedy, strongest} }

// PlansChains reports whether the opponent hunts long runs of extra turns,
// which can win a relay game before the other side has moved.
func (l Level) PlansChains() bool { return l >= strongest }

// Choose returns the pit that the opponent plays in an unfinished position.
func (l Level) Choose(rules engine.Rules, p engine.Position, random *rand.Rand) int {
	if l >= strongest {
		pits, _ := Lookahead(rules, p, strongestDepth)
		return pits[random.IntN(len(pits))]
	}
	moves := rules.Moves(p)
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	// Neither notices more than a few of its moves, which keeps games varied.
	if l == greedy {
		return slices.MaxFunc(moves[:min(4, len(moves))], byAppeal).Pit
	}
	return slices.MinFunc(moves[:min(3, len(moves))], byAppeal).Pit
}

func byAppeal(a, b engine.Move) int { return appeal(a) - appeal(b) }

func appeal(m engine.Move) int {
	return m.After.Margin(m.Mover()) + 2*m.Count(engine.ExtraTurn)
}
