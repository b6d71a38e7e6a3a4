package solver

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"mancala/engine"
)

//go:generate go run mancala/internal/openings openings.txt

// openingsFile has a line for the start of each named game, and for each position one or two moves
// on: the rules, the position, and the value of each legal pit in order.
//
//go:embed openings.txt
var openingsFile string

// openingKey leaves out the stores and who moves, so a line serves every position with the same rows.
type openingKey struct {
	variant
	pits
}

// openings holds what each legal pit adds to the mover's margin.
var openings = sync.OnceValue(func() map[openingKey][]Choice {
	gains := map[openingKey][]Choice{}
	for line := range strings.Lines(openingsFile) {
		rules, p, values, err := readOpening(line)
		if err != nil {
			panic(err) // the file is part of the program
		}
		gains[openingKey{variantOf(rules), pack(p)}] = raised(values, -p.Margin(p.Turn()))
	}
	return gains
})

func readOpening(line string) (rules engine.Rules, p engine.Position, values []Choice, err error) {
	fields := strings.Fields(line)
	rules, err = engine.ParseRules(fields[0])
	if err != nil {
		return rules, p, nil, err
	}
	p, err = rules.ParsePosition(fields[1])
	if err != nil {
		return rules, p, nil, err
	}
	for i, pit := range rules.Legal(p) {
		value, err := strconv.Atoi(fields[2+i])
		if err != nil {
			return rules, p, nil, fmt.Errorf("opening %s: %w", p, err)
		}
		values = append(values, Choice{pit, value, true})
	}
	return rules, p, values, nil
}

func raised(choices []Choice, by int) (higher []Choice) {
	for _, choice := range choices {
		choice.Value += by
		higher = append(higher, choice)
	}
	return higher
}

// opening returns the value of every legal pit, if the solver may use the opening table and the position is in it.
func (s *Solver) opening(rules engine.Rules, p engine.Position) []Choice {
	if !s.options.Openings || p.Over() || !isPacked(rules) {
		return nil
	}
	return raised(openings()[openingKey{variantOf(rules), pack(p)}], p.Margin(p.Turn()))
}
