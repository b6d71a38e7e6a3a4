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
	// A plan has no score. Its turn must leave a position that achieves it,
	// and refute, if set, finds the reply that shows why another does not.
	achieves func(engine.Rules, engine.Position) bool
	refute   func(engine.Rules, engine.Position) []engine.Move
}

func (f find) scored(rules engine.Rules, m engine.Move) int {
	if f.achieves != nil {
		return oneIf(m.After.Turn() != learner && f.achieves(rules, m.After))
	}
	return f.score(truth(m))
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
		if best = max(best, f.worth(rules, m)); best > 0 && f.achieves != nil {
			break // a plan can do no better
		}
	}
	return best
}

func (f find) worth(rules engine.Rules, m engine.Move) int {
	return f.scored(rules, m) + f.toCome(rules, m)
}

func (f find) toCome(rules engine.Rules, m engine.Move) int {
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

func (find) open(s *Step, scene *Scene) bool { return openTurn(s, scene) }

// openTurn sets out a step that is played by tapping pits.
func openTurn(s *Step, scene *Scene) bool {
	game, err := s.game(scene.State)
	scene.stand(game.Position())
	if scene.Input = InputPit; scene.State.Moves == "" {
		scene.Marks = slices.Clone(s.marks)
	} else {
		scene.Feedback = phrase("find.go-on")
	}
	return err == nil && (scene.State.Solved || scene.Turn == learner)
}

func (f find) right(s *Step, state State) []int {
	p := s.position(state)
	best := f.best(s.rules, p)
	var pits []int
	for _, m := range s.rules.Moves(p) {
		if f.worth(s.rules, m) == best {
			pits = append(pits, m.Pit)
		}
	}
	return pits
}

func (f find) look(s *Step, state State) []Mark {
	return pointAlong(s.rules, s.position(state), f.right(s, state)[0])
}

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
		return r, nil
	}
	r.marks, r.feedback = append(countAlong(move), Mark{origin(move), Cross, 0}), phrase("wrong.find")
	if f.achieves != nil {
		r.attempt.Verdict, r.marks, r.feedback = Wrong, marked(Cross, origin(move)), phrase("wrong."+s.name)
		if move.After.Turn() == learner {
			r.feedback = phrase("wrong.detour")
		} else if f.refute != nil {
			r.clips = append(r.clips, ClipsOf(f.refute(s.rules, move.After)...)...)
		}
		return r, nil
	}
	if scored > 0 || f.wholeTurn && move.After.Turn() == learner {
		r.feedback = phrase("wrong.not-best")
	}
	r.miss(move, diagnose(s.rules, move, func(o outcome) bool {
		if f.wholeTurn {
			return o.next == learner && move.After.Turn() != learner
		}
		return f.score(o) >= needed
	}))
	return r, nil
}
