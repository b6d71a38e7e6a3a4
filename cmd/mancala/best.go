package main

import (
	"errors"
	"math/rand/v2"
	"time"

	"mancala/engine"
	"mancala/engine/solver"
)

type bestCommand struct {
	rulesFlag
	From  string        `placeholder:"POS" help:"The position to start from. The default is the start."`
	Time  time.Duration `default:"100ms" help:"How long to think, on one thread."`
	Moves string        `arg:"" optional:"" help:"The moves so far, such as 41, or - to read one game a line, with . for no moves."`
}

func (b bestCommand) Validate() error {
	if b.Time < time.Millisecond || b.Time > time.Hour {
		return errors.New("--time must be from 1ms to 1h")
	}
	return nil
}

// bestMemory is what the app gives its opponents.
const bestMemory = 128 << 20

func (b bestCommand) Run(c console) error {
	start, err := b.newGame(b.From)
	if err != nil {
		return err
	}
	opponent := solver.New(solver.Options{Memory: bestMemory, Threads: 1, Openings: true})
	random := rand.New(rand.NewPCG(rand.Uint64(), 0))
	answer := func(moves string) error {
		if moves == "." {
			moves = ""
		}
		game, err := replayTyped(start, moves)
		if err != nil {
			return err
		}
		if game.Position().Over() {
			return engine.ErrGameOver
		}
		pit := opponent.Think(c.ctx, game, b.Time, random)
		if c.ctx.Err() != nil {
			return errStopped
		}
		c.say("%d", pit)
		return nil
	}
	if b.Moves == "-" {
		return c.eachLine(answer)
	}
	return answer(b.Moves)
}
