package rulesheet

import (
	"slices"

	"mancala/engine"
)

// The points that families disagree on.
const (
	EmptyOpposite = "empty"
	Leftovers     = "leftovers"
	FullLap       = "lap"
	CaptureAgain  = "again"
)

// Dispute is a point that families disagree on, settled by a move.
type Dispute struct {
	Topic string
	Move  engine.Move
	// Findings say what the move did.
	Findings []Finding
	// HouseRule changes how the move turns out, and Others are these rules with it changed.
	HouseRule engine.HouseRule
	Others    []engine.Rules
}

// Finding is a fact about a move: the end of a message's key, and the number in it.
type Finding struct {
	Key string
	N   int
}

// Disputes plays out each point under some rules. None of them arises in Oware, which has OwareReadings.
func Disputes(rules engine.Rules) []Dispute {
	if rules.IsOware() {
		return nil
	}
	// Where nothing is captured, another turn for a capture changes nothing.
	turnRule := "again"
	if rules.Capture() == engine.CaptureNone {
		turnRule = "capture"
	}
	// Each last seed falls in an empty pit or the store, so no relay hides the point.
	return []Dispute{
		settle(rules, EmptyOpposite, "capture", 2, engine.Board{1, 2, 1, 0, 2, 1, 2, 1, 2, 0, 1, 2, 1, 2}),
		settle(rules, Leftovers, "sweep", 6, engine.Board{0, 0, 0, 0, 0, 1, 8, 0, 2, 0, 1, 2, 0, 7}),
		settle(rules, FullLap, "capture", 3, engine.Board{1, 0, 13, 0, 1, 0, 2, 1, 0, 1, 2, 0, 1, 2}),
		settle(rules, CaptureAgain, turnRule, 2, engine.Board{1, 2, 1, 0, 2, 1, 2, 1, 2, 3, 1, 2, 1, 2}),
	}
}

func settle(rules engine.Rules, topic, houseRule string, pit int, board engine.Board) Dispute {
	// Every board has seeds in both rows and in the pit played.
	p, _ := rules.NewPosition(board, engine.South)
	move, _ := rules.Play(p, pit)
	all := engine.HouseRules()
	rule := all[slices.IndexFunc(all, func(h engine.HouseRule) bool { return h.Name == houseRule })]
	return Dispute{topic, move, findings(move), rule, otherReadings(rules, rule, move)}
}

// otherReadings has one value of a house rule for each other way that a move can turn out.
func otherReadings(rules engine.Rules, rule engine.HouseRule, move engine.Move) (others []engine.Rules) {
	values := rule.Values
	if rule.Name == "capture" {
		values = []string{"both", "always", "opposite", "none"} // the commonest stands for any that plays alike
	}
	seen := []engine.Position{move.After}
	for _, value := range values {
		other, _ := engine.ParseRules(rules.String() + "," + rule.Name + "=" + value) // it is one of the rule's values
		after, _ := other.After(move.Before, move.Pit)                                // no house rule forbids a move
		if !slices.Contains(seen, after) {
			seen = append(seen, after)
			others = append(others, other)
		}
	}
	return others
}

func findings(m engine.Move) (found []Finding) {
	if m.After.Over() {
		return []Finding{leftovers(m)}
	}
	if m.Count(engine.Skip) > 0 && slices.Contains(m.Path(), m.Mover().Pit(m.Pit)) {
		found = append(found, Finding{Key: "lap"})
	}
	turn := Finding{Key: "turn-over"}
	if m.Count(engine.ExtraTurn) > 0 {
		turn.Key = "go-again"
	}
	return append(found, capture(m), turn)
}

func capture(m engine.Move) Finding {
	own, across := 0, 0
	for _, e := range m.Events {
		if e.Kind == engine.Capture && e.Cell == m.Landing() {
			own = e.Count
		} else if e.Kind == engine.Capture {
			across = e.Count
		}
	}
	switch {
	case own > 0 && across > 0:
		return Finding{"wins-both", across}
	case across > 0:
		return Finding{"wins-across", across}
	case own > 0:
		return Finding{Key: "wins-own"}
	}
	return Finding{Key: "wins-nothing"}
}

func leftovers(m engine.Move) Finding {
	switch {
	case m.Count(engine.Discard) > 0:
		return Finding{"left-to-nobody", m.Seeds(engine.Discard)}
	case slices.ContainsFunc(m.Events, func(e engine.Event) bool { return e.Kind == engine.Sweep && e.To == m.Mover().Store() }):
		return Finding{"left-to-you", m.Seeds(engine.Sweep)}
	}
	return Finding{"left-to-other", m.Seeds(engine.Sweep)}
}
