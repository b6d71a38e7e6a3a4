package coach

import "mancala/engine"

// situation is all of a game that bears on how it can go on, as a key for caches. In Oware that includes the moves
// since the last capture, because a position that comes round again ends the game. Elsewhere it is the position alone.
type situation struct {
	rules engine.Rules
	start engine.Position
	moves string
}

func situationOf(game engine.Game) situation {
	moves := game.Moves()
	at := situation{rules: game.Rules(), start: game.Position()}
	if !game.Rules().IsOware() {
		return at
	}
	first := len(moves)
	for first > 0 && moves[first-1].Count(engine.Capture) == 0 {
		first--
	}
	at.start, at.moves = game.Rewind(first).Position(), game.Digits()[first:]
	return at
}

// game returns the shortest game that is in the situation.
func (s situation) game() engine.Game {
	game, _ := engine.NewGame(s.rules, s.start).Replay(s.moves) // they were played once already
	return game
}

func (s situation) String() string {
	return s.rules.String() + " " + s.start.String() + " " + s.moves
}

// after makes a move that is known to be legal, and returns it with the game that it leads to.
func after(game engine.Game, pit int) (engine.Game, engine.Move) {
	game, _ = game.Play(pit)
	return game, game.Moves()[len(game.Moves())-1]
}
