package play

import (
	"slices"

	"mancala/db"
	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/mastery"
	"mancala/tutorial"
)

// Badge is a achievement, and how it is earned: in a game, by mastery, or in the challenge. Its id is stored.
type Badge struct {
	ID   db.Badge
	Icon string

	game    func(Game) bool
	skills  func(mastery.Profile) bool
	banking int
}

// Badges lists every badge, roughly the easiest first.
func Badges() []Badge {
	return []Badge{
		{ID: "first-win", Icon: "trophy", game: func(g Game) bool { return g.beat(solver.Gentle) }},
		{ID: "first-skill", Icon: "puzzle", skills: masteredAnySkill},
		{ID: "big-capture", Icon: "capture", game: anyMove(func(m engine.Move) bool { return m.Seeds(engine.Capture) >= 8 })},
		{ID: "long-chain", Icon: "chain", game: func(g Game) bool { return g.longestChain() >= 4 }},
		{ID: "lap-capture", Icon: "lap", game: anyMove(func(m engine.Move) bool {
			return m.Count(engine.Skip) > 0 && m.Count(engine.Relay) == 0 && m.Count(engine.Capture) > 0
		})},
		{ID: "eyes-only", Icon: "eye", game: func(g Game) bool { return g.Touch && g.beat(2) }},
		{ID: "strong-win", Icon: "medal", game: func(g Game) bool { return g.beat(3) }},
		{ID: "one-turn-win", Icon: "relay", banking: engine.Pits*engine.Bao.Seeds() + 1},
		{ID: "every-skill", Icon: "star", skills: mastery.Profile.MasteredEveryCoreSkill},
		{ID: "top-win", Icon: "flag", game: func(g Game) bool { return g.beat(solver.Perfect) }},
		{ID: "the-limit", Icon: "sun", banking: tutorial.ChallengeLimit},
	}
}

func badgesWhere(earned func(Badge) bool) (achievements []db.Achievement) {
	for _, badge := range Badges() {
		if earned(badge) {
			achievements = append(achievements, badge.ID)
		}
	}
	return achievements
}

// masteredAnySkill counts a number skill too, though that takes the place of none of the game's.
func masteredAnySkill(profile mastery.Profile) bool {
	return slices.ContainsFunc(profile.Skills, func(s mastery.Standing) bool { return s.Mastered })
}

func masteryBadges(profile mastery.Profile) []db.Achievement {
	return badgesWhere(func(b Badge) bool { return b.skills != nil && b.skills(profile) })
}

// badges are earned by playing a standard game out against the computer, with no help. In a mirror it is the same game.
func (g Game) badges() []db.Achievement {
	if !g.History.Position().Over() || g.FromSetUpBoard() || !g.Unaided() || g.Opponent.Level() == 0 || g.Rules.WithClockwise(false).String() != g.Rules.Name() {
		return nil
	}
	return badgesWhere(func(b Badge) bool { return b.game != nil && b.game(g) })
}

func (g Game) beat(level solver.Level) bool {
	return g.Winner() == g.Seat && g.Opponent.Level() >= level
}

func anyMove(is func(engine.Move) bool) func(Game) bool {
	return func(g Game) bool {
		for _, m := range g.History.Moves() {
			if m.Mover() == g.Seat && is(m) {
				return true
			}
		}
		return false
	}
}

func (g Game) longestChain() (longest int) {
	chain := 0
	for _, m := range g.History.Moves() {
		chain++
		if m.Mover() != g.Seat || m.Count(engine.ExtraTurn) == 0 {
			chain = 0
		}
		longest = max(longest, chain)
	}
	return longest
}
