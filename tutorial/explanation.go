package tutorial

import (
	"strconv"
	"strings"

	"mancala/engine"
)

// explanation shows how an answer is reached: marks that count the thing that was asked, and the facts in words.
type explanation struct {
	marks []Mark
	says  []Sentence
}

func explained(marks []Mark, key string, args ...any) explanation {
	return explanation{marks, []Sentence{sentence(key, args...)}}
}

func explainFirstDrop(m engine.Move) explanation {
	return explained(numbered(m.Path()[:1]), "work.first-drop")
}

func explainLanding(m engine.Move) explanation {
	relays := cellsOf(m, engine.Relay)
	if len(relays) == 0 {
		return explained(countAlong(m), "work.landing", "n", len(m.Path()))
	}
	return explained(append(marked(Ring, relays...), countAlong(m)...), "work.landing-relays", "n", len(relays), "stops", len(m.Path()))
}

func explainRelays(m engine.Move) explanation {
	relays := cellsOf(m, engine.Relay)
	if len(relays) == 0 {
		return explained(marked(Ring, m.Landing()), "work.no-relay")
	}
	return explained(append(marked(Ring, relays...), numbered(relays)...), "work.relays", "n", len(relays))
}

func explainNextTurn(m engine.Move) explanation {
	marks := append(marked(Ring, m.Landing()), countAlong(m)...)
	switch {
	case m.After.Over():
		return explained(marks, "work.ends-game")
	case m.Count(engine.ExtraTurn) > 0:
		return explained(marks, "work.extra-turn")
	case m.Count(engine.Relay) > 0 || m.Count(engine.Skip) > 0:
		return explained(marks, "work.misses-store")
	case m.Landing().Owner() == m.Mover():
		return explained(marks, "work.short-of-store")
	}
	return explained(marks, "work.past-store")
}

// explainCaptured counts on: first those across, and then the last seed.
func explainCaptured(m engine.Move) explanation {
	o, landing := outcomeOf(m), m.Landing()
	marks := marked(Ring, landing)
	if o.stolen > 0 {
		marks = append(marks, Mark{landing.Opposite(), Ring, 0}, Mark{landing.Opposite(), Count, o.stolen})
	}
	if o.captured > o.stolen {
		marks = append(marks, Mark{landing, Count, o.captured})
	}
	switch {
	case o.stolen > 0 && o.captured > o.stolen:
		return explained(marks, "work.captures-both", "across", o.stolen, "n", o.captured)
	case o.stolen > 0:
		return explained(marks, "work.captures-across", "n", o.stolen)
	case o.captured > 0:
		return explained(marks, "work.captures-own")
	}
	return explained(marks, whyNoCapture(m))
}

func whyNoCapture(m engine.Move) string {
	landing, sown := m.Landing(), boardAfterSowing(m)
	switch {
	case landing.IsStore():
		return "work.no-capture-store"
	case landing.Owner() != m.Mover():
		return "work.no-capture-other-side"
	case sown[landing] > 1:
		return "work.no-capture-not-empty"
	case sown[landing.Opposite()] == 0:
		return "work.no-capture-none-across"
	}
	return "work.no-capture"
}

// boardAfterSowing is the board as the last seed falls, before any capture or sweep.
func boardAfterSowing(m engine.Move) engine.Board {
	table := engine.Table{Board: m.Before.Board()}
	for _, e := range m.Events {
		if isTap(e) {
			table = table.Apply(e)
		}
	}
	return table.Board
}

// storeSum adds what a move puts in a side's store to what was there.
func storeSum(key string, m engine.Move, side engine.Side) Sentence {
	had, total := m.Before.Score(side), m.After.Score(side)
	return sentence(key, "had", had, "more", total-had, "n", total)
}

func explainOwnScore(m engine.Move) explanation {
	return explanation{[]Mark{{learner.Store(), Count, m.After.Score(learner)}}, []Sentence{storeSum("work.own-sum", m, learner)}}
}

// explainOtherScore counts on from the rival's store, through each pit that is swept into it.
func explainOtherScore(m engine.Move) explanation {
	total := m.Before.Score(rival)
	marks := []Mark{{rival.Store(), Count, total}}
	for _, e := range m.Events {
		if e.Kind == engine.Sweep && e.To == rival.Store() {
			total += e.Count
			marks = append(marks, Mark{e.Cell, Ring, 0}, Mark{e.Cell, Count, total})
		}
	}
	key := "work.sweep-sum"
	// The board on show is the one before the move, so it lacks what the move sows on the rival's side.
	if boardAfterSowing(m).Row(rival) != m.Before.Board().Row(rival) {
		key = "work.sweep-sum-sown"
	}
	return explanation{marks, []Sentence{storeSum(key, m, rival)}}
}

func explainBothScores(m engine.Move) explanation {
	marks := append(marked(Ring, cellsOf(m, engine.Sweep)...), storeCounts(m.After)...)
	return explanation{marks, []Sentence{storeSum("work.own-sum", m, learner), storeSum("work.other-sum", m, rival)}}
}

func storeCounts(p engine.Position) []Mark {
	return []Mark{{learner.Store(), Count, p.Score(learner)}, {rival.Store(), Count, p.Score(rival)}}
}

func explainLeader(s *Step) explanation {
	return explained(storeCounts(s.start), "work.leader", "own", s.start.Score(learner), "other", s.start.Score(rival))
}

func explainCount(s *Step) explanation {
	cell := s.marks[0].Cell
	numbers := make([]string, s.start.Seeds(cell))
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return explained([]Mark{{cell, Count, len(numbers)}}, "work.count", "numbers", strings.Join(numbers, ", "))
}

func explainStops(s *Step) explanation {
	var path []engine.Cell
	for c := s.marks[0].Cell; !c.IsStore(); c = c.Next() {
		path = append(path, c.Next())
	}
	return explained(numbered(path), "work.stops", "n", len(path))
}

func explainNeeded(s *Step) explanation {
	had, total := s.start.Score(learner), majority(s.start)
	return explained(marked(Ring, learner.Store()), "work.needed", "had", had, "more", total-had, "n", total)
}
