package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"mancala/engine"
	"mancala/engine/solver"
)

type solveCommand struct {
	rulesFlag
	From    string `placeholder:"POS" help:"The position to solve, or - to read one position a line. The default is the start."`
	Each    bool   `help:"Give the value of every pit too."`
	JSON    bool   `name:"json" help:"Answer in JSON, one line for each position."`
	Memory  int    `default:"320" placeholder:"MB" help:"The most memory for tables (default: ${default})."`
	Threads int    `placeholder:"N" help:"How many processors to use. The default is all."`
}

const mostSolverMB = 1 << 16

func (s solveCommand) Validate() error {
	if s.Memory < 1 || s.Memory > mostSolverMB || s.Threads < 0 || s.Threads > 256 {
		return fmt.Errorf("--memory must be from 1 to %d, and --threads from 1 to 256", mostSolverMB)
	}
	return nil
}

// solution is one answer. A finished game has South's margin, and no best pit.
type solution struct {
	Position string             `json:"position"`
	Value    int                `json:"value"`
	Best     *int               `json:"best"`
	Moves    *[engine.Pits]*int `json:"moves,omitempty"`
}

func (s solveCommand) Run(c console) error {
	rules, err := engine.ParseRules(s.Rules)
	if err != nil {
		return err
	}
	meter := &progressMeter{out: c.terminal}
	exact := solver.New(solver.Options{Memory: s.Memory << 20, Threads: s.Threads, Narrowed: meter.narrow})
	answer := func(text string) error {
		p, err := rules.ParsePosition(text)
		if err != nil {
			return err
		}
		stop := meter.start(exact)
		found, err := s.solve(c, exact, rules, p)
		stop()
		if err != nil {
			return err
		}
		if s.JSON {
			return json.NewEncoder(c.out).Encode(found)
		}
		c.say("%s", found.sentence(rules, p))
		return nil
	}
	if s.From != "-" {
		return answer(cmp.Or(s.From, rules.Start().String()))
	}
	return c.eachLine(answer)
}

// eachLine passes on every line of the input that is not blank, until one fails or the user interrupts.
func (c console) eachLine(use func(string) error) error {
	done := make(chan error, 1)
	go func() {
		lines := bufio.NewScanner(transform.NewReader(c.in, unicode.BOMOverride(transform.Nop)))
		number := 1
		for ; lines.Scan(); number++ {
			if text := strings.TrimSpace(lines.Text()); text != "" {
				if err := use(text); err != nil {
					done <- fmt.Errorf("line %d: %w", number, err)
					return
				}
			}
		}
		if err := lines.Err(); err != nil {
			done <- fmt.Errorf("line %d: %w", number, err)
		}
		close(done)
	}()
	select {
	case err := <-done:
		return err
	case <-c.ctx.Done():
		return errStopped
	}
}

var (
	errStopped       = errors.New("stopped before the solve was finished")
	errOwareTooEarly = errors.New("this position has too much play left to prove: Oware can be solved only near the end of a game")
)

func (s solveCommand) solve(c console, exact *solver.Solver, rules engine.Rules, p engine.Position) (solution, error) {
	found := solution{Position: p.String(), Value: p.Margin(engine.South)}
	if s.Each {
		found.Moves = &[engine.Pits]*int{}
	}
	if p.Over() {
		return found, nil
	}
	choices, err := s.prove(c.ctx, exact, engine.NewGame(rules, p))
	if c.ctx.Err() != nil {
		return found, errStopped
	}
	if err != nil {
		return found, errOwareTooEarly // in any other game, only the context ends a solve early
	}
	best := solver.Best(choices)[0]
	found.Value, found.Best = best.Value, &best.Pit
	for _, choice := range choices {
		if s.Each {
			found.Moves[choice.Pit-1] = &choice.Value
		}
	}
	return found, nil
}

// prove returns the value of every pit, or of a best one where that is all that was asked for and is quicker.
func (s solveCommand) prove(ctx context.Context, exact *solver.Solver, game engine.Game) ([]solver.Choice, error) {
	if !s.Each && !game.Rules().IsOware() {
		best, err := exact.Solve(ctx, game.Rules(), game.Position())
		return []solver.Choice{best}, err
	}
	var choices []solver.Choice
	for _, pit := range game.Rules().Legal(game.Position()) {
		choice, err := exact.SolveGameMove(ctx, game, pit)
		if err != nil {
			return nil, err
		}
		choices = append(choices, choice)
	}
	return choices, nil
}

func (s solution) sentence(rules engine.Rules, p engine.Position) string {
	if s.Best == nil {
		return fmt.Sprintf("%s  The game is over, with a margin of %+d for South.", s.Position, s.Value)
	}
	mover, result := [...]string{"South", "North"}[p.Turn()], "draws"
	if s.Value > 0 {
		result = fmt.Sprint("wins by ", s.Value)
	} else if s.Value < 0 {
		result = fmt.Sprint("loses by ", -s.Value)
	}
	pit := "pit"
	if rules.IsOware() {
		pit = "house"
	}
	text := fmt.Sprintf("%s  %s %s with best play, starting with %s %d.", s.Position, mover, result, pit, *s.Best)
	for i := 0; s.Moves != nil && i < engine.Pits; i++ {
		if value := s.Moves[i]; value != nil {
			text += fmt.Sprintf("  %d: %+d", i+1, *value)
		}
	}
	return text
}
