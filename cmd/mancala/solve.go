package main

import (
	"bufio"
	"cmp"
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
		c.say("%s", found.sentence(p))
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

var errStopped = errors.New("stopped before the solve was finished")

func (s solveCommand) solve(c console, exact *solver.Solver, rules engine.Rules, p engine.Position) (solution, error) {
	found := solution{Position: p.String(), Value: p.Margin(engine.South)}
	if s.Each {
		found.Moves = &[engine.Pits]*int{}
	}
	if p.Over() {
		return found, nil
	}
	choices, err := make([]solver.Choice, 1), error(nil)
	if s.Each {
		choices, err = exact.SolveEach(c.ctx, rules, p)
	} else {
		choices[0], err = exact.Solve(c.ctx, rules, p)
	}
	if err != nil {
		return found, errStopped // only the context ends a solve early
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

func (s solution) sentence(p engine.Position) string {
	if s.Best == nil {
		return fmt.Sprintf("%s  The game is over, with a margin of %+d for South.", s.Position, s.Value)
	}
	mover, result := [...]string{"South", "North"}[p.Turn()], "draws"
	if s.Value > 0 {
		result = fmt.Sprint("wins by ", s.Value)
	} else if s.Value < 0 {
		result = fmt.Sprint("loses by ", -s.Value)
	}
	text := fmt.Sprintf("%s  %s %s with best play, starting with pit %d.", s.Position, mover, result, *s.Best)
	for i := 0; s.Moves != nil && i < engine.Pits; i++ {
		if value := s.Moves[i]; value != nil {
			text += fmt.Sprintf("  %d: %+d", i+1, *value)
		}
	}
	return text
}
