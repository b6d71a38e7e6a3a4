package tutorial

import (
	"slices"

	"mancala/engine"
)

// ideaBehind picks a first hint that is true of a right move. It returns the message key without "hint.".
func ideaBehind(s *Step, m engine.Move) string {
	if s.rules.IsOware() {
		return owareIdeaBehind(s, m)
	}
	switch s.name {
	case "relay":
		return "relay"
	case "extra-turn":
		if m.Count(engine.Relay) > 0 || m.Count(engine.Skip) > 0 {
			return "follow-to-store"
		}
		return "extra-turn"
	case "capture", "biggest-capture":
		return captureIdea(s.name, m)
	}
	extras := extraTurns(s.rules, m.Before)
	switch {
	case len(extras) == 1 && extras[0].Pit == m.Pit:
		return "take-extra-turn"
	case len(extras) > 1 && extras[len(extras)-1].Pit == m.Pit:
		return "nearest-extra-turn"
	case m.Count(engine.ExtraTurn) > 0:
		return "further-extra-turn"
	case s.name == "defend":
		return defenceIdea(s.rules, m)
	case s.name == "threaten", s.name == "trap":
		return s.name
	case m.Steals() && len(extras) > 0:
		return "capture-first"
	case m.Steals():
		return "look-for-capture"
	}
	return "try-each"
}

func captureIdea(goal string, m engine.Move) string {
	switch {
	case m.Count(engine.Relay) > 0:
		return "follow-to-capture"
	case m.Count(engine.Skip) > 0:
		return "lap"
	case goal == "capture":
		return "capture"
	case facesTheMost(m.Before, m.Landing()):
		return "biggest-capture"
	}
	return "follow-to-capture"
}

// facesTheMost reports whether a pit faces more seeds than any other empty pit of the learner's.
func facesTheMost(p engine.Position, pit engine.Cell) bool {
	return !slices.ContainsFunc(rowOf(learner), func(cell int) bool {
		other := engine.Cell(cell)
		return other != pit && p.Seeds(other) == 0 && p.Seeds(other.Opposite()) >= p.Seeds(pit.Opposite())
	})
}

func defenceIdea(rules engine.Rules, m engine.Move) string {
	atRisk := threatened(rules, m.Before)
	reachesTheRival := slices.ContainsFunc(m.Path(), func(c engine.Cell) bool { return c.Owner() == rival })
	switch {
	case len(atRisk) == 1 && atRisk[0] == int(origin(m)):
		return "move-away"
	case len(atRisk) > 0 && reachesTheRival && m.Count(engine.Relay) == 0:
		return "spoil"
	}
	return "defend"
}

// extraTurns lists the moves that earn an extra turn, the nearest to the store last.
func extraTurns(rules engine.Rules, p engine.Position) []engine.Move {
	return slices.DeleteFunc(rules.Moves(p), func(m engine.Move) bool { return m.Count(engine.ExtraTurn) == 0 })
}
