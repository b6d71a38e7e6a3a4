package tutorial

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"mancala/engine"
)

// find asks for the move, or the moves of one turn, that score the most.
type find struct {
	score     func(outcome) int
	wholeTurn bool
	// achieves, if set, replaces score: it must hold of the position that the turn leaves.
	achieves func(engine.Rules, engine.Position) bool
	// refute, if set, finds the reply that shows why a wrong turn fails.
	refute func(engine.Rules, engine.Position) []engine.Move
}

func (f find) scored(rules engine.Rules, m engine.Move) int {
	if f.achieves != nil {
		return oneIf(m.After.Turn() != learner && f.achieves(rules, m.After))
	}
	return f.score(outcomeOf(m))
}

func (f find) check(s *Step) error {
	if s.start.Turn() != learner || len(s.moves) > 0 || f.target(s) == 0 {
		return errors.New("this goal needs South to move, a way to reach it, and no moves")
	}
	return nil
}

func (f find) target(s *Step) int { return f.best(s.rules, s.start) }

// best returns the most that can still be scored from a position.
func (f find) best(rules engine.Rules, p engine.Position) int {
	best := 0
	for _, m := range rules.Moves(p) {
		best = max(best, f.worth(rules, m))
		if best > 0 && f.achieves != nil {
			break // achieving it is the most that can be scored
		}
	}
	return best
}

func (f find) worth(rules engine.Rules, m engine.Move) int {
	return f.scored(rules, m) + f.scoreToCome(rules, m)
}

func (f find) scoreToCome(rules engine.Rules, m engine.Move) int {
	if f.wholeTurn && m.After.Turn() == learner {
		return f.best(rules, m.After)
	}
	return 0
}

func (s *Step) game(state State) (engine.Game, error) {
	return engine.NewGame(s.rules, s.start).Replay(state.Moves)
}

// position returns where a state stands, once open has accepted it.
func (s *Step) position(state State) engine.Position {
	game, _ := s.game(state)
	return game.Position()
}

func (f find) open(s *Step, scene *Scene) bool {
	if !openTurn(s, scene) {
		return false
	}
	scene.TapsAhead = f.wholeTurn
	if scene.State.Moves != "" && !scene.State.Solved {
		scene.Ask = f.askForTheRest(s, s.position(scene.State))
	}
	return true
}

// askForTheRest asks for what is left to do in a turn that is under way.
func (f find) askForTheRest(s *Step, p engine.Position) Phrase {
	switch {
	case s.name != "majority":
		return Phrase{"ask-on." + s.name, f.best(s.rules, p)}
	case stillNeeded(p) > 0:
		return Phrase{"ask-on.majority", stillNeeded(p)}
	}
	return phrase("ask-on.any")
}

// openTurn sets out a step that is played by tapping pits.
func openTurn(s *Step, scene *Scene) bool {
	game, err := s.game(scene.State)
	scene.showPosition(game.Position())
	scene.Input = InputPit
	if scene.State.Moves == "" {
		scene.Marks = slices.Clone(s.marks)
	}
	return err == nil && (scene.State.Solved || scene.Turn == learner)
}

// right lists the pit nearest the store first, since playing it changes no pit before it.
func (f find) right(s *Step, state State) []int {
	p := s.position(state)
	best := f.best(s.rules, p)
	var pits []int
	for _, m := range slices.Backward(s.rules.Moves(p)) {
		if f.worth(s.rules, m) == best {
			pits = append(pits, m.Pit)
		}
	}
	return pits
}

func (f find) firstHint(s *Step, state State) Phrase {
	move, _ := s.rules.Play(s.position(state), f.right(s, state)[0]) // a right pit is legal
	return phrase("hint." + ideaBehind(s, move))
}

func (f find) hintMarks(s *Step, state State) []Mark {
	return pointAlong(s.rules, s.position(state), f.right(s, state)[0])
}

func (f find) explain(s *Step) explanation { return explained(nil, "why."+s.name, "n", f.target(s)) }

// pointAlong points at a legal pit, and counts along its first handful.
func pointAlong(rules engine.Rules, p engine.Position, pit int) []Mark {
	move, _ := rules.WithRelay(false).Play(p, pit)
	return append(marked(Point, origin(move)), countAlong(move)...)
}

func (f find) answer(s *Step, state State, pit int) (reply, error) {
	p := s.position(state)
	move, err := s.rules.Play(p, pit)
	if err != nil {
		return reply{}, err
	}
	needed, scored := f.best(s.rules, p), f.scored(s.rules, move)
	r := reply{state: state, clips: ClipsOf(move), attempt: &Attempt{Position: p,
		Goal: fmt.Sprintf("%s target=%d", s.name, needed), Pit: pit, Answer: strconv.Itoa(pit), Verdict: Right}}
	if f.worth(s.rules, move) == needed {
		r.state.Moves += strconv.Itoa(pit)
		r.state.Solved = scored == needed
		if !r.state.Solved {
			r.feedback = phrase("find.go-on")
		}
		return r, nil
	}
	r.feedback = phrase("wrong.not-that")
	r.show(f.whatItDoes(s, move))
	r.marks = slices.Concat(marked(Cross, origin(move)), r.marks)
	if state.Moves == "" {
		r.marks = append(r.marks, s.marks...)
	}
	if f.refute != nil && move.After.Turn() == rival {
		r.clips = append(r.clips, ClipsOf(f.refute(s.rules, move.After)...)...)
	}
	r.miss(diagnose(s.rules, s.name, move, func(o outcome) bool { return f.score(o) >= needed }))
	return r, nil
}

// whatItDoes says why a move is not the one that was asked for.
func (f find) whatItDoes(s *Step, m engine.Move) explanation {
	explainCapture := explainCaptured
	if s.rules.IsOware() {
		explainCapture = explainOwareCapture
	}
	switch s.name {
	case "relay":
		return explainRelays(m)
	case "capture":
		return explainCapture(m)
	case "biggest-capture":
		w := explainCapture(m)
		if m.Count(engine.Capture) > 0 {
			w.says = []Sentence{sentence("wrong.captures-fewer", "n", m.Seeds(engine.Capture))}
			w.marks = slices.DeleteFunc(w.marks, func(mark Mark) bool { return mark.Kind == Cross }) // the cross is for the pit that was chosen
		}
		return w
	}
	if m.After.Turn() == learner {
		return f.whatTheExtraTurnLeadsTo(s, m)
	}
	switch {
	case s.name == "extra-turn", s.name == "chain":
		return explainNextTurn(m)
	case s.name == "bank" && m.Banked() == 0:
		return explained(nil, "wrong.banks-none")
	case s.name == "bank":
		return explained(nil, "wrong.banks-fewer", "n", m.Banked())
	case s.name == "majority":
		return explained(nil, "wrong.majority", "n", m.After.Score(learner))
	case m.After.Over() && s.name == "go-out":
		return explained(nil, "wrong.ends-without-win")
	case m.After.Over():
		return explained(nil, "work.ends-game")
	}
	return explained(nil, "wrong."+s.name)
}

func (f find) whatTheExtraTurnLeadsTo(s *Step, m engine.Move) explanation {
	more := f.scoreToCome(s.rules, m)
	switch {
	case s.name == "chain" && more == 0:
		return explained(nil, "wrong.chain-ends")
	case s.name == "chain":
		return explained(nil, "wrong.chain-shorter", "n", more)
	case s.name == "bank":
		return explained(nil, "wrong.bank-detour", "n", f.worth(s.rules, m))
	}
	return explained(nil, "wrong.detour")
}
