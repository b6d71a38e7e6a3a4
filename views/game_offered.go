package views

import (
	"context"
	"slices"

	"mancala/engine"
)

// shortOware is for beginners. A whole game of Oware runs to about a hundred moves; BenchmarkOwareLength measures both.
var shortOware, _ = engine.Oware.WithSeeds(2)

// offeredGames lists the games that a form offers by name.
func offeredGames() []engine.Rules {
	games := engine.Games()
	return slices.Insert(games, slices.Index(games, engine.Oware), shortOware)
}

// offeredAs returns the offered game that some rules are based on.
func offeredAs(rules engine.Rules) engine.Rules {
	if rules.WithClockwise(false) == shortOware {
		return shortOware
	}
	return namedGame(rules)
}

func offeredName(ctx context.Context, game engine.Rules) string {
	if game == shortOware {
		return t(ctx, "game.short-oware")
	}
	return gameName(ctx, game)
}

func offeredBlurb(ctx context.Context, game engine.Rules) string {
	if game == shortOware {
		return t(ctx, "game.short-oware-blurb")
	}
	return t(inGame(ctx, game), "game.blurb")
}

// gamesThatTake lists the offered games in which a house rule makes sense.
func gamesThatTake(rule engine.HouseRule) []engine.Rules {
	return slices.DeleteFunc(offeredGames(), func(game engine.Rules) bool { return !rule.AppliesTo(game) })
}
