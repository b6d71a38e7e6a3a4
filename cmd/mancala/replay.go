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

type replayCommand struct {
	rulesFlag
	From  string `placeholder:"POS" help:"The position to start from, such as 3,3,3,3,3,3,0,3,3,3,3,3,3,0:S."`
	JSON  bool   `name:"json" help:"Print the position after each move, as JSON."`
	Moves string `arg:"" help:"Digits from 1 to 6, each the mover's own pit, such as 41."`
}

func (r replayCommand) Run(c console) error {
	rules, err := engine.ParseRules(r.Rules)
	if err != nil {
		return err
	}
	start, err := rules.ParsePosition(cmp.Or(r.From, rules.Start().String()))
	if err != nil {
		return err
	}
	game, err := engine.NewGame(rules, start).Replay(strings.Join(strings.Fields(r.Moves), ""))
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
