package units

import (
	"fmt"
	"slices"
	"testing"

	"mancala/engine"
	"mancala/engine/solver"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/play"
)

const us, them = engine.South, engine.North

func boardFacts(rules engine.Rules, p engine.Position) map[string]int {
	b := p.Board()
	facts := map[string]int{"own-store": p.Score(us), "other-store": p.Score(them), "own-row": b.Row(us), "other-row": b.Row(them),
		"in-play": b.Row(us) + b.Row(them), "gap": max(p.Margin(us), p.Margin(them)), "at-risk": 0}
	facts["total"] = facts["in-play"] + p.Score(us) + p.Score(them)
	facts["majority"] = facts["total"]/2 + 1
	for pit := 1; pit <= engine.Pits; pit++ {
		facts[fmt.Sprint("hole-", pit)] = p.Seeds(us.Pit(pit))
	}
	for _, m := range rules.Moves(p) {
		facts["extra-turn-holes"] += m.Count(engine.ExtraTurn)
	}
	if theirs, err := rules.NewPosition(b, them); err == nil && !p.Over() {
		for _, m := range rules.Moves(theirs) {
			if m.Steals() {
				facts["at-risk"] = max(facts["at-risk"], m.Seeds(engine.Capture)-1)
			}
		}
	}
	return facts
}

func longestChain(rules engine.Rules, p engine.Position) (longest int) {
	for _, m := range rules.Moves(p) {
		if m.After.Turn() == us {
			longest = max(longest, 1+longestChain(rules, m.After))
		}
	}
	return longest
}

func moveFacts(m engine.Move) map[string]int {
	path, from := m.Path(), us.Pit(m.Pit)
	facts := map[string]int{"lifted": m.Seeds(engine.Lift), "first-drop": int(path[0]), "landing": int(m.Landing()), "stops": int(us.Store() - from),
		"captured": m.Seeds(engine.Capture), "banked": m.Banked(), "next-turn": int(m.After.Turn()), "given": m.After.Board().Row(them) - m.Before.Board().Row(them)}
	if m.After.Over() {
		facts["winner"] = int(m.After.Board().Leader())
	}
	for i, cell := range path {
		if cell == from {
			facts["lap"] = slices.Index(path, from) + 1
			facts["laps"]++
			facts["remainder"] = len(path) - 1 - i
		}
	}
	return facts
}

func TestWhatEachQuestionClaimsIsTrueOfItsBoard(t *testing.T) {
	course, exact := lessontest.Course(t), solver.New(solver.Options{Memory: 32 << 20, Threads: 1})
	eachPlan(t, func(t *testing.T, unit *Unit, plan *Plan) {
		slide, err := play.ReadSlide(course, unit.Slide(plan.Project))
		enginetest.Must(t, err)
		rules, start := slide.Game.Rules(), slide.Answer.Start
		for _, question := range plan.Ask {
			if (plan.Project.Skill == "") != (len(question.Claims) > 0) {
				t.Errorf("%q: a fixed board needs claims, and a generated puzzle can have none", question.Say["en"])
			}
			game, err := engine.NewGame(rules, start).Replay(question.Moves)
			enginetest.Must(t, err)
			facts := boardFacts(rules, start)
			facts["longest-chain"] = longestChain(rules, start)
			for name, value := range boardFacts(rules, game.Position()) {
				facts["after-"+name] = value
			}
			if moves := game.Moves(); len(moves) > 0 {
				for name, value := range moveFacts(moves[len(moves)-1]) {
					facts[name] = value
				}
			}
			if _, claimed := question.Claims["value"]; claimed {
				choice, err := exact.SolveMove(t.Context(), rules, start, game.Moves()[0].Pit)
				enginetest.Must(t, err)
				facts["value"] = choice.Value
			}
			for name, claimed := range question.Claims {
				if got, known := facts[name]; !known || got != claimed {
					t.Errorf("%q: %s is %d, not %d (known: %v)", question.Say["en"], name, got, claimed, known)
				}
			}
		}
	})
}
