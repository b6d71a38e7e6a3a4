package tutorial

import (
	"slices"

	"mancala/engine"
)

// outcome is how a move turns out: truly, or as a learner imagines it.
type outcome struct {
	// taps are the cells that a hand visits, to lift or to drop.
	taps   []engine.Cell
	relays int
	// stolen is the part of captured that came from the opposite pit.
	captured, stolen, banked int
	board                    engine.Board
	// winner matters only once next is Nobody.
	next, winner engine.Side
}

func (o outcome) landing() engine.Cell { return o.taps[len(o.taps)-1] }

func isTap(e engine.Event) bool {
	return e.Kind == engine.Lift || e.Kind == engine.Drop || e.Kind == engine.Relay
}

// outcomeOf reads the outcome from the engine's move.
func outcomeOf(m engine.Move) outcome {
	o := outcome{relays: m.Count(engine.Relay), captured: m.Seeds(engine.Capture), banked: m.Banked(),
		board: m.After.Board(), next: m.After.Turn(), winner: m.After.Board().Leader()}
	o.taps = make([]engine.Cell, 0, len(m.Events))
	for _, e := range m.Events {
		if isTap(e) {
			o.taps = append(o.taps, e.Cell)
		}
		if e.Kind == engine.Capture && e.Cell != m.Landing() {
			o.stolen = e.Count
		}
	}
	return o
}

// misreadings are the wrong rules that change where seeds go.
var misreadings = map[Mistake]engine.Misreading{
	countsStart:     {StartsInLiftedPit: true},
	clockwise:       {Clockwise: true},
	skipsOwnStore:   {SkipsOwnStore: true},
	feedsOtherStore: {SowsOtherStore: true},
	capturesAnySide: {CapturesInEitherRow: true},

	sowsIntoStore:     {SowsOwnStore: true},
	sowsEmptiedHouse:  {SowsEmptiedPit: true},
	capturesOwnSide:   {CapturesInEitherRow: true},
	capturesPastBreak: {CapturesPastBreak: true},
	takesGrandSlam:    {TakesGrandSlam: true},
}

// expectedOutcome returns what someone who believes the wrong rule expects of a legal move.
// It only ever explains a wrong answer, and never decides which is right.
func (k Mistake) expectedOutcome(rules engine.Rules, p engine.Position, pit int) outcome {
	if k == stopsBeforeRelay {
		rules = rules.WithRelay(false)
	}
	m, _ := rules.PlayMisread(p, pit, misreadings[k]) // it is legal
	o, mover := outcomeOf(m), m.Mover()
	switch {
	case k == passingEarnsTurn && !m.After.Over() && slices.Contains(m.Path(), mover.Store()):
		o.next = mover
	case k == forgetsSweep:
		o.board = boardBeforeSweep(m)
		o.banked = o.board[mover.Store()] - p.Score(mover)
		o.winner = o.board.Leader()
	case k == firstOutWins && boardBeforeSweep(m).Row(mover) == 0:
		o.winner = mover
	case k == firstOutWins && boardBeforeSweep(m).Row(mover.Other()) == 0:
		o.winner = mover.Other()
	}
	return o
}

func boardBeforeSweep(m engine.Move) engine.Board {
	table := engine.Table{Board: m.Before.Board()}
	for _, e := range m.Events {
		if e.Kind != engine.Sweep {
			table = table.Apply(e)
		}
	}
	return table.Board
}
