package tutorial

import (
	"errors"
	"slices"
	"strconv"

	"mancala/engine"
	"mancala/engine/solver"
)

// winningLine has the learner win against the best replies. A move that lets
// the win go is shown and taken back at once.
type winningLine struct{}

func (g winningLine) check(s *Step) error {
	if err := (playOut{mustWin: true}).check(s); err != nil {
		return err
	}
	if len(g.right(s, State{})) == 0 {
		return errors.New("this goal needs a position that South can win")
	}
	return nil
}

func (g winningLine) open(s *Step, scene *Scene) bool {
	if scene.State.Moves != "" {
		scene.Ask = phrase("ask-on.winning-line")
	}
	return openTurn(s, scene) && (scene.State.Solved || len(g.right(s, scene.State)) > 0)
}

func (winningLine) firstHint(*Step, State) Phrase { return phrase("hint.win") }

func (winningLine) explain(*Step) explanation { return explained(nil, "why.winning-line") }

func (winningLine) right(s *Step, state State) []int {
	return pitsOf(slices.DeleteFunc(exactValues(s.rules, s.position(state)), func(c solver.Choice) bool { return c.Value <= 0 }))
}

func (g winningLine) hintMarks(s *Step, state State) []Mark {
	return pointAlong(s.rules, s.position(state), g.right(s, state)[0])
}

func (g winningLine) answer(s *Step, state State, pit int) (reply, error) {
	game, added, err := playOut{mustWin: true}.playWithReply(s, state, pit)
	if err != nil {
		return reply{}, err
	}
	r := reply{state: state, clips: ClipsOf(added...),
		attempt: &Attempt{Position: added[0].Before, Goal: s.name, Pit: pit, Answer: strconv.Itoa(pit), Verdict: Right}}
	if !slices.Contains(g.right(s, state), pit) {
		r.attempt.Verdict, r.marks, r.feedback = Wrong, marked(Cross, origin(added[0])), phrase("wrong.not-that")
		r.details = []Sentence{sentence("wrong.winning-line")}
		if added[0].After.Over() {
			r.details = []Sentence{sentence("wrong.ends-without-win")}
		}
		return r, nil
	}
	r.state.Moves, r.state.Solved = game.Digits(), hasMajority(s.rules, game.Position())
	if !r.state.Solved {
		r.feedback = phrase("find.still-winning")
	}
	return r, nil
}

// ChallengeLimit is the most that the first turn of Bao can bank.
const ChallengeLimit = 44

// Challenge is the first turn of Bao, to bank as much as one can. Its attempt's answer is the moves.
func Challenge() *Step {
	return &Step{ID: "bao", NoHints: true, rules: engine.Bao, start: engine.Bao.Start(), name: "one-turn", goal: oneTurn{}}
}

// oneTurn takes any moves until the turn ends.
type oneTurn struct{}

func (oneTurn) check(*Step) error { return nil }

func (oneTurn) open(s *Step, scene *Scene) bool {
	possible := openTurn(s, scene)
	scene.Previews, scene.TapsAhead, scene.CanRestart = true, true, scene.State.Moves != ""
	if scene.CanRestart {
		scene.Feedback = Phrase{"challenge.so-far", scene.Table.Board[learner.Store()]}
	}
	return possible
}

func (oneTurn) right(s *Step, state State) []int { return s.rules.Legal(s.position(state)) }

func (oneTurn) firstHint(*Step, State) Phrase { return Phrase{} }

func (oneTurn) hintMarks(*Step, State) []Mark { return nil }

func (oneTurn) answer(s *Step, state State, pit int) (reply, error) {
	move, err := s.rules.Play(s.position(state), pit)
	if err != nil {
		return reply{}, err
	}
	r := reply{state: State{Moves: state.Moves + strconv.Itoa(pit), Solved: move.After.Turn() != learner}, clips: ClipsOf(move)}
	if r.state.Solved {
		r.attempt = &Attempt{Position: s.start, Goal: s.name, Answer: r.state.Moves, Verdict: Right}
	}
	return r, nil
}
