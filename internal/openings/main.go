// Command openings proves the solver's opening table, and writes it to a file. It takes minutes, and 2 GB.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"mancala/engine"
	"mancala/engine/solver"
)

const (
	movesFromTheStart = 2
	memory            = 2 << 30
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: openings FILE")
	}
	var table []byte
	for _, rules := range []engine.Rules{engine.Marble, engine.Bao, engine.Kalah, engine.Avalanche} {
		exact := solver.New(solver.Options{Memory: memory, Threads: 1})
		for _, p := range earlyPositions(rules) {
			line, err := lineFor(exact, rules, p)
			if err != nil {
				log.Fatal(err)
			}
			log.Print(line)
			table = fmt.Appendln(table, line)
		}
	}
	if err := os.WriteFile(os.Args[1], table, 0o644); err != nil {
		log.Fatal(err)
	}
}

// earlyPositions lists the start, and then the positions after each further move.
func earlyPositions(rules engine.Rules) []engine.Position {
	all := []engine.Position{rules.Start()}
	latest := all
	for range movesFromTheStart {
		known := len(all)
		for _, p := range latest {
			for _, move := range rules.Moves(p) {
				if !move.After.Over() && !slices.Contains(all, move.After) {
					all = append(all, move.After)
				}
			}
		}
		latest = all[known:]
	}
	return all
}

func lineFor(exact *solver.Solver, rules engine.Rules, p engine.Position) (string, error) {
	choices, err := exact.SolveEach(context.Background(), rules, p)
	line := fmt.Sprint(rules, " ", p)
	for _, choice := range choices {
		line += fmt.Sprintf(" %+d", choice.Value)
	}
	return line, err
}
