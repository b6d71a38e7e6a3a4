// Package tinygame has the games of a few seeds that follow the first lessons. Each uses only
// the rules met so far, and lives in its link: nothing is stored.
package tinygame

import (
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"mancala/engine"
)

//go:embed games.yaml
var gamesFile []byte

// Game is a tiny game against Pip. The learner is South.
type Game struct {
	// After is the id of the lesson that it follows, and names it in links.
	After string
	Rules engine.Rules
	// Target is how many seeds in a store win at once. With 0 the game is played to its usual end.
	Target int
	// Starts take turns, round by round.
	Starts []Start
}

// Start is a position to begin from, and a good pit for the hand to point at.
type Start struct {
	Position engine.Position
	Pit      int
}

// UnmarshalYAML reads a game's rules and positions from their notation.
func (g *Game) UnmarshalYAML(node *yaml.Node) error {
	var written struct {
		After, Rules string
		Target       int
		Starts       []struct {
			Position string
			Pit      int
		}
	}
	err := node.Decode(&written)
	if err != nil {
		return err
	}
	g.After, g.Target = written.After, written.Target
	g.Rules, err = engine.ParseRules(written.Rules)
	if err != nil {
		return err
	}
	for _, start := range written.Starts {
		position, err := g.Rules.ParsePosition(start.Position)
		if err != nil {
			return err
		}
		g.Starts = append(g.Starts, Start{position, start.Pit})
	}
	return nil
}

// All lists the games in the order of their lessons.
var All = sync.OnceValue(func() (games []*Game) {
	if err := yaml.Unmarshal(gamesFile, &games); err != nil {
		panic(fmt.Errorf("the built-in tiny games do not load: %w", err))
	}
	return games
})

// After returns the game that follows a lesson, or nil.
func After(lessonID string) *Game {
	if i := slices.IndexFunc(All(), func(g *Game) bool { return g.After == lessonID }); i >= 0 {
		return All()[i]
	}
	return nil
}
