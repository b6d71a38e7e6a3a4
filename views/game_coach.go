package views

import (
	"context"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/coach"
	"mancala/internal/play"
	"mancala/tutorial"
)

// outlook says how the game ends, given a value for the mover.
func (s seating) outlook(ctx context.Context, mover engine.Side, value solver.Choice) string {
	guess, winner := when(!value.Proved, "-guess"), mover
	switch {
	case value.Value == 0:
		return t(ctx, "outlook.draw"+guess)
	case value.Value < 0:
		winner = mover.Other()
	}
	return s.voice(ctx).About(winner, "outlook.wins"+guess, "by", max(value.Value, -value.Value))
}

// hintOutlook says nothing of a win in hand whose margin is only a guess, since that would make the win sound like one too.
func (s stage) hintOutlook(ctx context.Context, h coach.Hint) string {
	if h.Idea == coach.Wins && !h.Proved {
		return ""
	}
	return s.outlookForAsker(ctx, h.Choice)
}

// outlookForAsker is the outlook shown with a hint. When the far player of a shared device asks and is losing,
// it names them, because "you win" would speak to the other child.
func (s stage) outlookForAsker(ctx context.Context, value solver.Choice) string {
	if s.turn == s.near || value.Value >= 0 {
		return s.outlook(ctx, s.turn, value)
	}
	return t(ctx, "outlook.loses"+when(!value.Proved, "-guess"), "name", s.players[s.turn].name, "by", -value.Value)
}

// hintStage returns the game with one step of a hint on it, and what that step says.
func hintStage(ctx context.Context, g play.Game, h coach.Hint, step int) (stage, string) {
	s := gameStage(ctx, g)
	s.autoplay, s.reaction = false, toHint
	if glowing := h.Glowing(); len(glowing) > 0 {
		s.marks = nil
		for _, cell := range glowing {
			s.marks = append(s.marks, tutorial.Mark{Cell: cell, Kind: tutorial.Glow})
		}
	}
	if step == coach.ShowIdea {
		return s, reasonText(ctx, "idea.", h.Reason)
	}
	s.marks = append(s.marks, markPit(s.turn, h.Pit, tutorial.Point))
	if step == coach.ShowPit {
		return s, reasonText(ctx, "reason.", h.Reason)
	}
	s.clips, s.autoplay = tutorial.ClipsOf(h.Line...), true
	return s, t(ctx, "hint.line")
}

// reasonText words a reason with one family of messages: as an idea, for a pit, or as praise.
func reasonText(ctx context.Context, family string, r coach.Reason) string {
	counted := r.Seeds
	if r.Idea == coach.SavesHouses {
		counted = r.Houses
	}
	return t(ctx, family+string(r.Idea), "n", counted, "houses", r.Houses)
}

// moveWarningStage animates the move that the coach warns against, and the reply to it. Neither has been played.
func moveWarningStage(ctx context.Context, g play.Game, d coach.Warning) stage {
	s := gameStage(ctx, g)
	s.clips, s.autoplay = tutorial.ClipsOf(d.Line...), true
	s.reaction = toHint
	s.marks = []tutorial.Mark{markPit(s.turn, d.Played.Pit, tutorial.Cross)}
	return s
}

func moveWarningText(ctx context.Context, d coach.Warning) string {
	switch {
	case !d.Best.Proved:
		return t(ctx, "doubt.guess")
	case d.Best.Value == 0:
		return t(ctx, "doubt.draw-lost")
	case d.Played.Value == 0:
		return t(ctx, "doubt.win-drawn")
	}
	return t(ctx, "doubt.win-lost")
}

// costText says how much better the best move does. Where leftovers count for nobody, the solver knows
// only the gap between the stores, and not how many seeds either ends with.
func costText(ctx context.Context, key string, rules engine.Rules, cost coach.Cost) string {
	if rules.Sweep() == engine.SweepNone {
		return t(ctx, key+"-gap", "n", cost.Margin())
	}
	return t(ctx, key, "n", cost.Seeds())
}
