package coach

import (
	"context"
	"fmt"

	"mancala/engine/solver"
)

// proofCacheSize holds every question of the background's jobs, were they all reviews of long games.
const proofCacheSize = 1 << 14

// question asks for the value of a pit or, with bestPit, for a best pit and its value.
type question struct {
	situation
	pit int
}

const bestPit = 0

// Progress is how far the proofs of a board or a review have come.
type Progress struct {
	// Proved counts the values that are exact.
	Proved int
	// Proving reports whether asking again may bring more. The work goes on only while someone does.
	Proving bool
}

// Version changes whenever a page that shows the values would.
func (p Progress) Version() string { return fmt.Sprintf("%d-%t", p.Proved, p.Proving) }

func (c *Coach) solve(ctx context.Context, q question) (solver.Choice, error) {
	switch {
	case q.rules.IsOware():
		return c.solveOware(ctx, q)
	case q.pit == bestPit:
		return c.solver.Solve(ctx, q.rules, q.start)
	}
	return c.solver.SolveMove(ctx, q.rules, q.start, q.pit)
}

// prove is the background's unit of work.
func (c *Coach) prove(ctx context.Context, questions []question) (open []question) {
	q := questions[0]
	if known, _ := c.proofs.Find(q); known.Proved {
		return questions[1:]
	}
	choice, err := c.solve(ctx, q)
	if err != nil {
		return c.stillOpen(questions)
	}
	c.proofs.Keep(q, choice)
	return questions[1:]
}

// stillOpen returns the questions that are neither proved nor out of reach. A best pit that is out of reach closes
// all that follow it: they are the earlier moves of a review, whose values rest on it.
func (c *Coach) stillOpen(questions []question) (open []question) {
	for _, q := range questions {
		outOfReach := c.isOutOfReach(q)
		if outOfReach && q.pit == bestPit {
			break
		}
		if !outOfReach && !c.knownAnswer(q).Proved {
			open = append(open, q)
		}
	}
	return open
}

// knownAnswer returns a question's proof, or else a choice that is not proved. It needs no slot:
// with no time, the solver still answers what is in its tables or is very small.
func (c *Coach) knownAnswer(q question) solver.Choice {
	return c.proofs.Get(q, func() solver.Choice {
		noTime, stop := context.WithCancel(context.Background())
		stop()
		choice, _ := c.solve(noTime, q) // running out of time gives the zero choice
		return choice
	})
}

// answers has the background prove some questions in order, and returns what is known after a glance.
// Those who give the same key share the work.
func (c *Coach) answers(ctx context.Context, key string, questions []question) (map[question]solver.Choice, Progress) {
	open := c.stillOpen(questions)
	glance := c.budget / 3
	proving := len(open) > 0 && c.background.await(ctx, key, open, glance)
	proved := map[question]solver.Choice{}
	for _, q := range questions {
		if choice := c.knownAnswer(q); choice.Proved {
			proved[q] = choice
		}
	}
	return proved, Progress{Proved: len(proved), Proving: proving && len(proved) < len(questions)}
}
