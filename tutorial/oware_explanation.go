package tutorial

import (
	"slices"
	"strconv"
	"strings"

	"mancala/engine"
)

func explainOwareLanding(m engine.Move) explanation {
	w := explainLanding(m)
	if m.Count(engine.Skip) > 0 {
		w.says = append(w.says, sentence("work.jumps-emptied"))
	}
	return w
}

// explainOwareCapture counts on from the last seed's house, back along the chain.
func explainOwareCapture(m engine.Move) explanation {
	var marks []Mark
	var terms []string
	total := 0
	for _, e := range m.Events {
		if e.Kind == engine.Capture {
			total += e.Count
			terms = append(terms, strconv.Itoa(e.Count))
			marks = append(marks, Mark{e.Cell, Ring, 0}, Mark{e.Cell, Count, total})
		}
	}
	if total == 0 {
		return whyNoOwareCapture(m)
	}
	w := explained(marks, "work.captures-house", "n", total)
	if len(terms) > 1 {
		w = explained(marks, "work.captures-chain", "terms", strings.Join(terms, " + "), "n", total)
	}
	if house, broken := chainBreak(m); broken {
		w.marks = append(w.marks, Mark{house, Cross, 0})
		w.says = append(w.says, sentence("work.chain-breaks", "n", boardAfterSowing(m)[house]))
	} else {
		w.says = append(w.says, sentence("work.row-ends"))
	}
	return w
}

func whyNoOwareCapture(m engine.Move) explanation {
	landing := m.Landing()
	switch {
	case m.Count(engine.GrandSlam) > 0:
		return explained(marked(Ring, grandSlamHouses(m)...), "work.grand-slam")
	case landing.Owner() == m.Mover():
		return explained(marked(Ring, landing), "work.no-capture-own-side")
	}
	return explained(marked(Ring, landing), "work.not-two-or-three", "n", boardAfterSowing(m)[landing])
}

// chainBreak returns the house that stops a move's captures, unless there are none or they reach the end of the row.
func chainBreak(m engine.Move) (house engine.Cell, broken bool) {
	taken := cellsOf(m, engine.Capture)
	if len(taken) == 0 {
		return 0, false
	}
	furthest := taken[len(taken)-1]
	return furthest - 1, furthest.Pit() > 1
}

// grandSlamHouses lists the houses that a grand slam spares: all that hold seeds in the other row.
func grandSlamHouses(m engine.Move) (houses []engine.Cell) {
	sown := boardAfterSowing(m)
	for _, cell := range rowOf(m.Mover().Other()) {
		if sown[cell] > 0 {
			houses = append(houses, engine.Cell(cell))
		}
	}
	return houses
}

// owareIdeaBehind is ideaBehind for Oware.
func owareIdeaBehind(s *Step, m engine.Move) string {
	laps := m.Count(engine.Skip) > 0
	switch s.name {
	case "defend":
		return owareDefenceIdea(s.rules, m)
	case "threaten":
		if growsABigHouse(m) {
			return "grow"
		}
		return "threaten"
	case "capture", "biggest-capture":
		if laps {
			return "capture-after-lap"
		}
	}
	return s.name
}

// growsABigHouse reports whether a move adds to a house of the learner's that can then go right round.
func growsABigHouse(m engine.Move) bool {
	return slices.ContainsFunc(m.Path(), func(house engine.Cell) bool {
		return house.Owner() == learner && m.After.Seeds(house) >= 2*engine.Pits
	})
}

// owareDefenceIdea names the way in which a safe move meets every threat, if there is one way.
func owareDefenceIdea(rules engine.Rules, m engine.Move) string {
	attacks := slices.DeleteFunc(rules.Moves(withTurnPassed(rules, m.Before)), func(attack engine.Move) bool { return !attack.Steals() })
	meetsAll := func(meets func(attack engine.Move) bool) bool {
		return len(attacks) > 0 && !slices.ContainsFunc(attacks, func(attack engine.Move) bool { return !meets(attack) })
	}
	switch {
	case meetsAll(func(attack engine.Move) bool { return attack.Landing() == origin(m) }):
		return "move-away"
	case meetsAll(func(attack engine.Move) bool { return slices.Contains(m.Path(), origin(attack)) }):
		return "spoil"
	case meetsAll(func(attack engine.Move) bool { return slices.Contains(m.Path(), attack.Landing()) }):
		return "top-up"
	}
	return "defend"
}
