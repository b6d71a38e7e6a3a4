package mastery

import (
	"testing"
	"time"

	"mancala/tutorial"
)

const day = 24 * time.Hour

var start = time.Unix(1_800_000_000, 0)

// history reads + as an unaided solve, h as a helped one, - as a miss, and . as a day passing.
func history(skill, marks string) (results []Result) {
	at := start
	for i, mark := range marks {
		if mark == '.' {
			at = at.Add(day)
		} else {
			results = append(results, Result{Serial: int64(i + 1), Skill: skill, At: at, Outcome: map[rune]Outcome{'+': Unaided, 'h': Helped, '-': Missed}[mark]})
		}
	}
	return results
}

func TestPointsMasteryAndRest(t *testing.T) {
	const never = -1
	for marks, want := range map[string]struct{ points, dueOnDay int }{
		"+++++":        {5, never},
		"+++++hhh":     {5, never},
		"+-++":         {2, never},
		"++++++":       {6, 3},
		"++++++.+":     {6, 3},
		"++++++...+":   {6, 9},
		"++++++.-":     {4, 1},
		"++++++.-++":   {6, 4},
		"++++++--":     {2, never},
		"+++++-+-++++": {6, 3},
	} {
		s, due := ProfileOf(history("chain", marks)).In(tutorial.SkillNamed("chain")), never
		for d := 60; d >= 0 && s.Due(start.Add(time.Duration(d)*day)); d-- {
			due = d
		}
		if s.Points != want.points || due != want.dueOnDay {
			t.Errorf("%s: %d points, due on day %d", marks, s.Points, due)
		}
	}
}

func TestPracticeFollowsTheLessonsAndBringsOldSkillsBack(t *testing.T) {
	need := func(results []Result, days time.Duration, taught string) string {
		return ProfileOf(results).SkillToPractise(start.Add(days*day), func(lesson string) bool { return lesson == taught }).ID
	}
	mastered := history("landing", "++++++")
	for what, c := range map[string][2]string{
		"a newcomer":            {need(nil, 0, ""), "landing"},
		"one who learnt Bao":    {need(nil, 0, "bao-relay"), "relay"},
		"after mastering":       {need(mastered, 2, ""), "extra-turn"},
		"three days later":      {need(mastered, 3, ""), "landing"},
		"two skills take turns": {need(history("landing", "+"), 0, "captures"), "capture"},
	} {
		if c[0] != c[1] {
			t.Errorf("%s gets %s, not %s", what, c[0], c[1])
		}
	}
}
