package tutorial

import "mancala/engine"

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

// truth reads the outcome from the engine's move.
func truth(m engine.Move) outcome {
	o := outcome{relays: m.Count(engine.Relay), captured: m.Seeds(engine.Capture), banked: m.Banked(),
		board: m.After.Board(), next: m.After.Turn(), winner: m.After.Board().Leader()}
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

// A wrong rule may bank nothing on a lap, so an imagined relay needs an end.
const mostImaginedRelays = 200

// imagine plays a move as someone who believes the wrong rule would. It only
// ever explains a wrong answer: the engine alone says what is right.
func (k Mistake) imagine(rules engine.Rules, p engine.Position, pit int) outcome {
	mover := p.Turn()
	o := outcome{board: p.Board(), next: mover.Other()}
	last := k.sow(&o, mover, mover.Pit(pit))
	for rules.Relay() && k != stopsBeforeRelay && !last.IsStore() && o.board[last] > 1 && o.relays < mostImaginedRelays {
		o.relays++
		last = k.sow(&o, mover, last)
	}
	if last == mover.Store() || k == passingEarnsTurn && o.board[mover.Store()] > p.Score(mover) {
		o.next = mover
	}
	if !last.IsStore() && o.board[last] == 1 && (last.Owner() == mover || k == capturesAnySide) {
		opposite, own := rules.Takes(o.board[last.Opposite()])
		if opposite {
			o.stolen = o.bank(last.Opposite(), mover)
		}
		if o.captured = o.stolen; own {
			o.captured += o.bank(last, mover)
		}
	}
	k.finish(&o, mover)
	o.banked = o.board[mover.Store()] - p.Score(mover)
	return o
}

func (k Mistake) sow(o *outcome, mover engine.Side, at engine.Cell) engine.Cell {
	hand := o.board[at]
	o.board[at], o.taps = 0, append(o.taps, at)
	for stay := k == countsStart; hand > 0; stay = false {
		if k == clockwise {
			at = (at + engine.Cells - 1) % engine.Cells
		} else if !stay {
			at = at.Next()
		}
		if at == mover.Other().Store() && k != feedsOtherStore || at == mover.Store() && k == skipsOwnStore {
			continue
		}
		o.board[at]++
		o.taps = append(o.taps, at)
		hand--
	}
	return at
}

func (k Mistake) finish(o *outcome, mover engine.Side) {
	out := engine.Nobody
	for _, side := range []engine.Side{mover.Other(), mover} {
		if o.board.Row(side) == 0 {
			out, o.next = side, engine.Nobody
		}
	}
	for c := range engine.Cell(engine.Cells) {
		if out != engine.Nobody && k != forgetsSweep && !c.IsStore() {
			o.bank(c, c.Owner())
		}
	}
	if o.winner = o.board.Leader(); k == firstOutWins && out != engine.Nobody {
		o.winner = out
	}
}

func (o *outcome) bank(from engine.Cell, side engine.Side) int {
	seeds := o.board[from]
	o.board[from] = 0
	o.board[side.Store()] += seeds
	return seeds
}
