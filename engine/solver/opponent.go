package solver

import (
	"math/rand/v2"
	"slices"

	"mancala/engine"
)

// Level is a computer opponent, from Gentle up to Perfect.
type Level int

const (
	// Gentle lets a small child win: it tends to pass up its good moves.
	Gentle Level = 1
	// greedy takes what it sees, and does not look ahead.
	greedy Level = 2
	// Perfect makes no mistake wherever it has a proof.
	Perfect Level = 5
)

var levelLimits = map[Level]searchLimits{
	3:       {turns: 2, chain: 1, nodes: 2_000},
	4:       {turns: 6, chain: 2, nodes: 50_000},
	Perfect: {turns: 30, chain: 8, nodes: 200_000},
}

// In a relay game one long chain outweighs any depth, so the levels plan shorter ones.
var relayLevelLimits = map[Level]searchLimits{
	3:       {turns: 2, chain: 0, nodes: 2_000},
	4:       {turns: 4, chain: 1, nodes: 20_000},
	Perfect: levelLimits[Perfect],
}

// nearlyEqual is how far apart, in parts of a seed, two estimates can be while neither move is surely the better.
const nearlyEqual = wholeSeed / 2

// Levels lists the opponents, weakest first.
func Levels() []Level { return []Level{Gentle, greedy, 3, 4, Perfect} }

// PlansChains reports whether the opponent hunts long runs of extra turns,
// which can win a relay game before the other side has moved.
func (l Level) PlansChains() bool { return l >= Perfect }

// Choose returns the pit that the opponent plays in an unfinished position,
// with no proof. Solver.Play adds the proofs.
func (l Level) Choose(rules engine.Rules, p engine.Position, random *rand.Rand) int {
	switch {
	case rules.IsOware():
		return l.chooseInOware(engine.NewGame(rules, p), random)
	case l > greedy:
		shunned := l.pitsToShun(rules, p)
		choices := slices.DeleteFunc(l.lookAhead(rules, p), func(c Choice) bool { return slices.Contains(shunned, c.Pit) })
		return anyNearlyBest(choices, nearlyEqual, random)
	}
	return l.chooseAtAGlance(rules, p, random)
}

// chooseAtAGlance is how the two lowest levels play.
func (l Level) chooseAtAGlance(rules engine.Rules, p engine.Position, random *rand.Rand) int {
	moves := rules.Moves(p)
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	// Neither notices more than a few of its moves, which keeps games varied.
	if l == greedy {
		shunned := l.pitsToShun(rules, p)
		moves = slices.DeleteFunc(moves, func(m engine.Move) bool { return slices.Contains(shunned, m.Pit) })
		return slices.MaxFunc(moves[:min(4, len(moves))], compareImmediateGain).Pit
	}
	return slices.MinFunc(moves[:min(3, len(moves))], compareImmediateGain).Pit
}

// lookAhead scores each legal pit, in parts of a seed, as far ahead as the level sees.
func (l Level) lookAhead(rules engine.Rules, p engine.Position) []Choice {
	limits := levelLimits[min(l, Perfect)]
	if rules.Relay() {
		limits = relayLevelLimits[min(l, Perfect)]
	}
	if !isPacked(rules) {
		choices := limits.estimatePlainly(rules, p)
		for i := range choices {
			choices[i].Value *= wholeSeed
		}
		return choices
	}
	return limits.estimateGains(variantOf(rules), pack(p))
}

// pitsToShun lists those that would go on with a long first turn of a relay game, or win with it, so that the
// other side gets to play. It never lists them all.
func (l Level) pitsToShun(rules engine.Rules, p engine.Position) (shunned []int) {
	mover, legal := p.Turn(), rules.Legal(p)
	if l.PlansChains() || !rules.Relay() || p.Score(mover.Other()) > 0 {
		return nil
	}
	for _, pit := range legal {
		after, _ := rules.After(p, pit) // it is legal
		longChain := after.Turn() == mover && 2*after.Score(mover) > pack(after).seeds()
		if longChain || after.Board().Majority() == mover {
			shunned = append(shunned, pit)
		}
	}
	if len(shunned) == len(legal) {
		return nil
	}
	return shunned
}

// anyNearlyBest picks at random, so that a game which beat the opponent once cannot be played again move for move.
func anyNearlyBest(choices []Choice, within int, random *rand.Rand) int {
	best := Best(choices)[0]
	good := slices.DeleteFunc(choices, func(c Choice) bool { return c.Value < best.Value-within })
	return good[random.IntN(len(good))].Pit
}

func compareImmediateGain(a, b engine.Move) int {
	gain := func(m engine.Move) int { return m.After.Margin(m.Mover()) + 2*m.Count(engine.ExtraTurn) }
	return gain(a) - gain(b)
}
