package tutorial

import (
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"mancala/engine"
	"mancala/engine/solver"
)

// playOut has the learner play to the end: guided, against the gentle
// opponent, or to win, against the best replies.
type playOut struct{ mustWin bool }

func (g playOut) check(s *Step) error {
	board := s.start.Board()
	if s.start.Turn() != learner || g.mustWin && board.Row(learner)+board.Row(rival) > mostSeedsSolved {
		return errors.New("this goal needs South to move and, to be won, at most 18 seeds in the pits")
	}
	return nil
}

func (g playOut) open(s *Step, scene *Scene) bool {
	game, err := s.game(scene.State)
	p := game.Position()
	scene.showPosition(p)
	scene.Previews, scene.CanRestart = true, g.mustWin && scene.State.Moves != ""
	if p.Over() {
		scene.Feedback = phrase("wrong.lost")
		return err == nil && (g.mustWin || scene.State.Solved)
	}
	scene.Input = InputPit
	if scene.CanRestart && err == nil && p.Turn() == learner && s.isLost(scene.State) {
		scene.Feedback = phrase("guide.win-gone")
	}
	// A hint may lead to a better pit than the guide's, so it takes the guide's place.
	if !g.mustWin && !s.Touch && scene.State.Help == 0 {
		scene.Marks, scene.Feedback = guide(s.rules, p)
	}
	return err == nil && p.Turn() == learner
}

// guide points out a capture or an extra turn that is there for the taking.
func guide(rules engine.Rules, p engine.Position) ([]Mark, Phrase) {
	if rules.IsOware() {
		return guideOware(rules, p)
	}
	moves := rules.Moves(p)
	slices.Reverse(moves) // playing the pit nearest the store changes no pit before it
	for _, m := range moves {
		if m.Steals() {
			return marked(Glow, origin(m)), phrase("guide.capture")
		}
	}
	for _, m := range moves {
		if m.Count(engine.ExtraTurn) > 0 {
			return marked(Glow, origin(m)), phrase("guide.extra-turn")
		}
	}
	return nil, phrase("guide.any")
}

func (g playOut) right(s *Step, state State) []int {
	return g.bestPits(s.rules, s.position(state))
}

func (g playOut) bestPits(rules engine.Rules, p engine.Position) []int {
	if g.mustWin {
		return pitsOf(solver.Best(exactValues(rules, p)))
	}
	return pitsOf(solver.Best(solver.Estimate(rules, p)))
}

// isLost reports whether a step that must be won no longer can be, so that no hint would help.
func (s *Step) isLost(state State) bool {
	g, playsOut := s.goal.(playOut)
	return playsOut && g.mustWin && solver.Best(exactValues(s.rules, s.position(state)))[0].Value <= 0
}

func (g playOut) firstHint(s *Step, state State) Phrase {
	if g.mustWin {
		return phrase("hint.win")
	}
	move, _ := s.rules.Play(s.position(state), g.right(s, state)[0]) // a right pit is legal
	switch {
	case move.Steals():
		return phrase("hint.look-for-capture")
	case move.Count(engine.ExtraTurn) > 0:
		return phrase("hint.take-extra-turn")
	}
	return phrase("hint.look-ahead")
}

func (g playOut) hintMarks(s *Step, state State) []Mark {
	return pointAlong(s.rules, s.position(state), g.right(s, state)[0])
}

// playWithReply plays a pit and the rival's reply, and returns the game and those moves.
func (g playOut) playWithReply(s *Step, state State, pit int) (engine.Game, []engine.Move, error) {
	before, _ := s.game(state) // open has accepted it
	game, err := before.Play(pit)
	for err == nil && game.Position().Turn() == rival {
		game, err = game.Play(g.reply(game))
	}
	if err != nil {
		return game, nil, err
	}
	return game, game.Moves()[len(before.Moves()):], nil
}

func (g playOut) answer(s *Step, state State, pit int) (reply, error) {
	game, added, err := g.playWithReply(s, state, pit)
	if err != nil {
		return reply{}, err
	}
	state.Moves = game.Digits()
	r := reply{state: state, clips: ClipsOf(added...)}
	if p := game.Position(); p.Over() {
		r.attempt = &Attempt{Position: s.start, Goal: s.name, Answer: state.Moves, Verdict: Wrong}
		r.state.Solved = !g.mustWin || p.Margin(learner) > 0
		if r.state.Solved {
			r.attempt.Verdict = Right
		}
	}
	return r, nil
}

// reply is seeded from the moves, so that a repeated request sees the same game.
func (g playOut) reply(game engine.Game) int {
	if g.mustWin {
		return g.bestPits(game.Rules(), game.Position())[0]
	}
	seed := uint64(crc32.ChecksumIEEE([]byte(game.Digits())))
	return solver.Gentle.Choose(game.Rules(), game.Position(), rand.New(rand.NewPCG(seed, seed)))
}
