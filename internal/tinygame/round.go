package tinygame

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strconv"

	"mancala/engine"
)

// Round is one go at a game, as far as it has been played.
type Round struct {
	*Game
	Number uint64
	// Pits are the learner's moves, as digits. Pip's follow from them.
	Pits string
	// Moves are both sides', and Latest the learner's last with the reply to it.
	Moves, Latest []engine.Move
	Board         engine.Board
	// Turn is Nobody once the round is over. The fuller store has then won.
	Turn engine.Side

	position engine.Position
}

// StartOf returns the start of a round.
func (g *Game) StartOf(number uint64) Start { return g.Starts[number%uint64(len(g.Starts))] }

// Replay plays some of the learner's pits in a round, each with Pip's reply.
func (g *Game) Replay(number uint64, pits string) (Round, error) {
	start := g.StartOf(number).Position
	round := Round{Game: g, Number: number, Board: start.Board(), Turn: start.Turn(), position: start}
	for _, digit := range pits {
		var err error
		round, err = round.Play(int(digit - '0'))
		if err != nil {
			return round, err
		}
	}
	return round, nil
}

// Play plays one of the learner's pits, and Pip's reply.
func (r Round) Play(pit int) (Round, error) {
	before := len(r.Moves)
	r, err := r.move(pit)
	if err != nil {
		return r, err
	}
	r.Pits += strconv.Itoa(pit)
	// Pip plays at random, but the same link always shows the same game.
	random := rand.New(rand.NewPCG(r.Number, uint64(crc32.ChecksumIEEE([]byte(r.Pits)))))
	for r.Turn == engine.North && err == nil {
		legal := r.Rules.Legal(r.position)
		r, err = r.move(legal[random.IntN(len(legal))])
	}
	r.Latest = r.Moves[before:]
	return r, err
}

// move plays a pit for the side to move. A move that reaches the target stops there, with no extra turn or sweep.
func (r Round) move(pit int) (Round, error) {
	if r.Turn == engine.Nobody {
		return r, engine.ErrGameOver
	}
	move, err := r.Rules.Play(r.position, pit)
	if err != nil {
		return r, err
	}
	sown := slices.DeleteFunc(slices.Clone(move.Events), func(e engine.Event) bool {
		return e.Kind == engine.ExtraTurn || e.Kind == engine.Sweep || e.Kind == engine.End
	})
	afterSowing := engine.Table{Board: r.Board}.Apply(sown...).Board
	if r.Target > 0 && afterSowing[move.Mover().Store()] >= r.Target {
		move.Events = sown
		r.Board, r.Turn = afterSowing, engine.Nobody
	} else {
		r.Board, r.Turn, r.position = move.After.Board(), move.After.Turn(), move.After
	}
	r.Moves = append(slices.Clip(r.Moves), move)
	return r, nil
}
