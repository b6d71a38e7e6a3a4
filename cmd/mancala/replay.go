package main

import (
	"cmp"
	"encoding/json"
	"strings"

	"mancala/engine"
	"mancala/internal/locale"
	"mancala/internal/narrate"
)

type rulesFlag struct {
	Rules string `required:"" placeholder:"R" help:"marble, bao, kalah, avalanche or oware, then any house rules, as in marble,seeds=4,relay=on,capture=both,sweep=none,again=capture,clockwise=on."`
}

// newGame starts a game by the rules from a position or, if that is empty, from their start.
func (f rulesFlag) newGame(from string) (engine.Game, error) {
	rules, err := engine.ParseRules(f.Rules)
	if err != nil {
		return engine.Game{}, err
	}
	start, err := rules.ParsePosition(cmp.Or(from, rules.Start().String()))
	return engine.NewGame(rules, start), err
}

// replayTyped plays digits that may have spaces between them.
func replayTyped(start engine.Game, moves string) (engine.Game, error) {
	return start.Replay(strings.Join(strings.Fields(moves), ""))
}

type replayCommand struct {
	rulesFlag
	From  string `placeholder:"POS" help:"The position to start from, such as 3,3,3,3,3,3,0,3,3,3,3,3,3,0:S."`
	JSON  bool   `name:"json" help:"Print the position after each move, as JSON."`
	Moves string `arg:"" help:"Digits from 1 to 6, each the mover's own pit, such as 41."`
}

func (r replayCommand) Run(c console) error {
	start, err := r.newGame(r.From)
	if err != nil {
		return err
	}
	game, err := replayTyped(start, r.Moves)
	if err != nil {
		return err
	}
	if !r.JSON {
		c.say("%s", narrate.Transcript(locale.For(), game))
		return nil
	}
	after := []string{}
	for _, move := range game.Moves() {
		after = append(after, move.After.String())
	}
	return json.NewEncoder(c.out).Encode(map[string][]string{"after": after})
}
