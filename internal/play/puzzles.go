package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"mancala/db"
	"mancala/engine"
	"mancala/internal/mastery"
	"mancala/tutorial"
)

// puzzlePrefix and a set's name take a lesson's place in what is stored about a puzzle.
const puzzlePrefix = "puzzles/"

// SetOf returns the set that an attempt was made in, unless it was in a lesson.
func SetOf(a db.Attempt) (Set, bool) {
	name, found := strings.CutPrefix(a.Lesson, puzzlePrefix)
	return Set(name), found
}

// AnswersWeighed bounds the evidence for a wrong rule, so that its cost stays the same all year.
const AnswersWeighed = 60

// SkillIDs lists the ids of the skills of every game.
func SkillIDs() (ids []string) {
	for _, skill := range tutorial.AllSkills() {
		ids = append(ids, skill.ID)
	}
	return ids
}

// Skills returns what a learner's puzzles show. Learner 0 has none.
func (s Lessons) Skills(ctx context.Context, learnerID int64) (mastery.Profile, error) {
	rows, err := s.DB.LatestResults(ctx, learnerID, SkillIDs(), mastery.Window)
	return SkillsOf(rows), err
}

// SkillsOf sums up one learner's results, oldest first.
func SkillsOf(rows []db.PuzzleResult) mastery.Profile {
	results := make([]mastery.Result, len(rows))
	for i, r := range rows {
		results[i] = mastery.Result{Serial: r.ID, Skill: r.Skill, Outcome: mastery.Outcome(r.Outcome), CheckUp: r.CheckUp, At: time.Unix(r.At, 0)}
	}
	return mastery.ProfileOf(results)
}

func dayOf(now time.Time) int64 {
	return time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
}

// DailyPuzzle returns an id that is the same for everyone, until midnight in now's time zone, which must be the school's.
func DailyPuzzle(now time.Time) string { return dailyAmong(tutorial.Skills(), now) }

// DailyPuzzleIn is DailyPuzzle for one named game.
func DailyPuzzleIn(rules engine.Rules, now time.Time) string {
	return dailyAmong(tutorial.SkillsIn(rules), now)
}

func dailyAmong(skills []*tutorial.Skill, now time.Time) string {
	day := dayOf(now)
	return sharedPuzzleID(tutorial.PuzzleSpec{Skill: skills[day%int64(len(skills))], Level: 2}, uint64(day))
}

// nextInCheckUp is the same for everyone, so that scores can be compared.
func nextInCheckUp(open mastery.CheckUp) string {
	spec, _ := open.Next()
	return sharedPuzzleID(spec, uint64(open.Stored()))
}

// NextPuzzle returns the id of what comes next in a set. It is the same until the learner has tried it, or the day ends.
func (s Lessons) NextPuzzle(ctx context.Context, learnerID int64, progress CourseProgress, set Set) (string, error) {
	skill := set.Skill()
	switch set {
	case Challenge:
		return tutorial.Challenge().ID, nil
	case Daily:
		return DailyPuzzle(s.DB.SchoolNow()), nil
	case CheckUp, NumberCheck, OlderNumberCheck:
		kind, _ := set.CheckKind()
		return nextInCheckUp(progress.Skills.Open(kind)), nil
	case Practise:
		skill = progress.SkillToPractise(s.DB.Now())
	}
	if rules, inOneGame := set.PractisedGame(); inOneGame {
		skill = progress.InGame(rules).SkillToPractise(s.DB.Now())
	}
	if skill == nil {
		return "", tutorial.ErrNoPuzzle
	}
	answers, err := s.DB.FirstAnswers(ctx, learnerID, AnswersWeighed)
	seeds := rand.NewPCG(uint64(learnerID), uint64(progress.Skills.Serial()))
	evidence, chance := evidenceOf(Reassess(answers)), seeds.Uint64()
	spec := progress.Skills.NextPuzzleIn(skill, evidence, chance)
	if set.Skill() == nil {
		spec = progress.Skills.In(skill).NextPuzzle(evidence, chance)
	}
	// Finding a puzzle can take longer than a hundred moves, so learners draw first from the day's common stock.
	const stock, drawsFromStock, mostDraws = 24, 6, 26
	for draws := 1; ; draws++ {
		seed := seeds.Uint64()
		if draws <= drawsFromStock {
			seed = uint64(dayOf(s.DB.SchoolNow()))<<32 + seed%stock
		}
		id := sharedPuzzleID(spec, seed)
		tried, unknown := s.DB.HasTried(ctx, learnerID, id)
		if err = errors.Join(err, unknown); err != nil || !tried || draws == mostDraws {
			return id, err
		}
	}
}

// PuzzleRun is a learner's run of a puzzle, or of the challenge, which has no Skill.
type PuzzleRun struct {
	Run
	Set   Set
	Skill *tutorial.Skill
}

// Puzzle returns the scene that the learner's latest action in a puzzle led to.
func (s Lessons) Puzzle(ctx context.Context, learnerID int64, skills mastery.Profile, set Set, id string) (run PuzzleRun, err error) {
	puzzle := tutorial.Puzzle{Step: tutorial.Challenge()}
	if set != Challenge {
		puzzle, err = puzzleNamed(id)
	}
	if err != nil || !set.Exists() || puzzle.ID != id {
		return run, tutorial.ErrNoPuzzle
	}
	if set.IsCheck() {
		puzzle.NoHints, puzzle.OneTry = true, true
	}
	run = PuzzleRun{Set: set, Skill: puzzle.Skill}
	run.Run, err = s.Latest(ctx, learnerID, &tutorial.Lesson{ID: puzzlePrefix + string(set), Rules: puzzle.Rules()}, puzzle.Step)
	run.achievements = func(scene tutorial.Scene) ([]db.Achievement, error) {
		if set == Challenge {
			return challengeAchievements(scene), nil
		}
		return s.puzzleAchievements(ctx, learnerID, skills, set, puzzle, scene)
	}
	return run, err
}

func (s Lessons) puzzleAchievements(ctx context.Context, learnerID int64, skills mastery.Profile, set Set, puzzle tutorial.Puzzle, scene tutorial.Scene) ([]db.Achievement, error) {
	outcome, settled := mastery.OutcomeOf(scene.Attempt)
	if !settled {
		return nil, nil
	}
	result := db.PuzzleResult{Puzzle: puzzle.ID, Skill: puzzle.Skill.ID, Outcome: string(outcome)}
	// A page from earlier in the check-up, or from a finished one, counts only as practice.
	kind, isCheck := set.CheckKind()
	if open := skills.Open(kind); isCheck && nextInCheckUp(open) == puzzle.ID {
		result.CheckUp = open.Stored()
	}
	tried, err := s.DB.HasTried(ctx, learnerID, puzzle.ID)
	if tried && result.CheckUp == 0 {
		return nil, err
	}
	return append(masteryBadges(skills.With(mastery.Result{Skill: result.Skill, Outcome: outcome, At: s.DB.Now()})), result), err
}

// Banked is what the challenge's scene has in the learner's store.
func Banked(scene tutorial.Scene) int { return scene.Table.Board[engine.South.Store()] }

func challengeAchievements(scene tutorial.Scene) []db.Achievement {
	if !scene.State.Solved {
		return nil
	}
	return append(badgesWhere(func(b Badge) bool { return b.banking > 0 && Banked(scene) >= b.banking }),
		db.ChallengeTurn{Moves: scene.State.Moves, Banked: Banked(scene)})
}

// ProgressBeside returns progress as a puzzle's page needs it: with the answer just given, and with the challenge's turns.
func (s Lessons) ProgressBeside(ctx context.Context, learnerID int64, run PuzzleRun, progress CourseProgress) (_ CourseProgress, err error) {
	if run.Set == Challenge {
		progress.Finished, err = s.FinishedWork(ctx, learnerID)
		return progress, err
	}
	if run.Settled() {
		progress.Skills, err = s.Skills(ctx, learnerID)
	}
	return progress, err
}

// Settled reports whether the latest action decided the puzzle's points.
func (r PuzzleRun) Settled() bool {
	_, settled := mastery.OutcomeOf(r.Scene.Attempt)
	return settled
}
