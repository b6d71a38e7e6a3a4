package views

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/tutorial"
)

// These tests read the English off the drawn page, and check it against the engine alone.

// moment is a screen that a child can reach, and what led to it.
type moment struct {
	name   string
	step   *tutorial.Step
	before tutorial.Scene
	action tutorial.Action
	scene  tutorial.Scene
	screen screen
}

func (m moment) wrong() bool {
	return m.scene.Attempt != nil && m.scene.Attempt.Verdict == tutorial.Wrong
}

// everyMoment takes each answer and hint at each point on a way through every
// step, and through puzzles of every kind. A whole game is left after a few moves.
func everyMoment(t *testing.T, check func(moment)) {
	course := loadCourse(t)
	for _, lesson := range course.Lessons {
		for _, step := range lesson.Steps {
			momentsOf(t, lesson, step, check)
		}
	}
	for _, skill := range tutorial.AllSkills() {
		seeds := enginetest.Thinned(30)
		if !skill.IsCore() {
			seeds = enginetest.Thinned(12)
		}
		for _, probe := range append(skill.Shows(), "") {
			for seed := range seeds {
				order := tutorial.Order{Skill: skill, Level: 1 + seed%tutorial.Levels, Probe: probe}
				momentsOf(t, &tutorial.Lesson{ID: skill.ID, Rules: skill.Rules}, tutorial.Generate(order, uint64(seed)).Step, check)
			}
		}
	}
}

func momentsOf(t *testing.T, lesson *tutorial.Lesson, step *tutorial.Step, check func(moment)) {
	take := func(before tutorial.Scene, verb tutorial.Verb, value int) tutorial.Scene {
		scene := act(t, step, before.State, verb, value)
		name := fmt.Sprintf("%s/%s at %+v, %s %d", lesson.ID, step.ID, before.State, verb, value)
		check(moment{name, step, before, tutorial.Action{Verb: verb, Value: value}, scene, drawScene(t, "en", lesson, step, scene)})
		return scene
	}
	scene := step.Open(tutorial.State{})
	check(moment{name: lesson.ID + "/" + step.ID, step: step, before: scene, scene: scene, screen: drawScene(t, "en", lesson, step, scene)})
	for n := 0; !scene.Ended && (step.Goal() != "finish" || n < 4); n++ {
		for _, answer := range step.Offered(scene.State) {
			take(scene, tutorial.Answer, answer)
		}
		for hinted := scene; hinted.Help > 0 && hinted.Help < tutorial.ShowMe; {
			hinted = take(hinted, tutorial.Hint, 0)
		}
		scene = take(scene, tutorial.Answer, step.Solutions(scene.State)[0])
	}
}

func TestEveryScreenOfALessonOrPuzzleIsTrue(t *testing.T) {
	enginetest.SkipUnlessLong(t)
	used := map[string]bool{}
	everyMoment(t, func(m moment) {
		faults := slices.Concat(pointingFaults(t, m), countingFaults(m), claimFaults(t, m, used), owareFaults(t, m, used), hintFaults(t, m, used))
		for _, fault := range faults {
			t.Errorf("%s: %s: %q", m.name, fault, m.screen.words())
		}
	})
	for pattern := range claims {
		if !used[pattern] {
			t.Errorf("nothing says %q, so it was never checked", pattern)
		}
	}
	for _, claim := range owareClaims {
		if !used[claim.words.String()] {
			t.Errorf("nothing in Oware says %q, so it was never checked", claim.words)
		}
	}
	for words := range hintsThatNameAMove {
		if !used[words] {
			t.Errorf("no hint says %q, so it was never checked", words)
		}
	}
}

var (
	speaksOfAGlow   = regexp.MustCompile(`(?i)(the|this|your) glowing (hole|cup|pit|one)`)
	speaksOfAHand   = regexp.MustCompile(`hand points|Tap this`)
	speaksOfANumber = regexp.MustCompile(`(hole|cup|pit) [1-6]\b`)
	sum             = regexp.MustCompile(`((?:\d+ \+ )+\d+) = (\d+)`)
)

// pointingFaults checks that the words and the marks mean the same cells.
func pointingFaults(t *testing.T, m moment) (faults []string) {
	words, hands := m.screen.words(), m.screen.cellsWith(withHand)
	if glows := m.screen.cellsWith(withGlow); speaksOfAGlow.MatchString(words) && len(glows) != 1 {
		faults = append(faults, fmt.Sprint(len(glows), " cells glow"))
	}
	if len(hands) > 1 || len(hands) == 0 && speaksOfAHand.MatchString(words) {
		faults = append(faults, fmt.Sprint("there are ", len(hands), " hands"))
	}
	for _, cell := range hands {
		value, err := strconv.Atoi(m.screen.cell(cell).AttrOr("value", ""))
		if err != nil {
			faults = append(faults, "the hand points at what cannot be tapped")
		} else if act(t, m.step, m.scene.State, tutorial.Answer, value).State.Misses > m.scene.State.Misses {
			faults = append(faults, "the hand points at a wrong answer")
		}
	}
	if speaksOfANumber.MatchString(words) {
		faults = append(faults, "no pit shows its number")
	}
	return faults
}

func numbersIn(texts []string) (numbers []int) {
	for _, text := range texts {
		n, _ := strconv.Atoi(text)
		numbers = append(numbers, n)
	}
	return numbers
}

// countingFaults checks that a wrong number is met by counting up to the right one.
func countingFaults(m moment) (faults []string) {
	var inSums []int
	for _, found := range sum.FindAllStringSubmatch(m.screen.words(), -1) {
		terms, total := numbersIn(strings.Split(found[1], " + ")), numbersIn(found[2:])[0]
		inSums = append(append(inSums, terms...), total)
		for _, term := range terms {
			total -= term
		}
		if total != 0 {
			faults = append(faults, "a sum is wrong")
		}
	}
	if !m.wrong() || m.before.Input != tutorial.InputNumber {
		return faults
	}
	if _, isSum := m.step.Arithmetic(); isSum {
		return faults // it is counted in its figure, which learn_arithmetic_test.go reads
	}
	right, highest := m.step.Solutions(m.before.State)[0], 0
	for _, cell := range m.screen.cellsWith(withCount) {
		highest = max(highest, numbersIn([]string{m.screen.count(cell)})[0])
	}
	isASum := slices.Contains([]string{"needed", "own-score", "other-score", "winning-score"}, m.step.Goal())
	if isASum && !slices.Contains(inSums, right) {
		faults = append(faults, fmt.Sprint("no sum shows ", right))
	}
	if m.step.Goal() != "needed" && highest != right {
		faults = append(faults, fmt.Sprint("the board counts to ", highest, ", not ", right))
	}
	return faults
}

// sown is a move, with what can be read from the boards around it.
type sown struct {
	engine.Move
	rules engine.Rules
}

func sow(t *testing.T, rules engine.Rules, p engine.Position, pit int) sown {
	move, err := rules.Play(p, pit)
	enginetest.Must(t, err)
	return sown{move, rules}
}

func (s sown) goesAgain() bool { return s.After.Turn() == s.Mover() }

func (s sown) capturedFrom(side engine.Side) (seeds int) {
	for _, e := range s.Events {
		if e.Kind == engine.Capture && e.Cell.Owner() == side {
			seeds += e.Count
		}
	}
	return seeds
}

// turnsFrom lists every way of playing out the turn of the side to move.
func turnsFrom(rules engine.Rules, p engine.Position) (turns [][]sown) {
	for _, move := range rules.Moves(p) {
		first := []sown{{move, rules}}
		if move.After.Turn() != p.Turn() {
			turns = append(turns, first)
			continue
		}
		for _, rest := range turnsFrom(rules, move.After) {
			turns = append(turns, slices.Concat(first, rest))
		}
	}
	return turns
}

// mostIn returns the most that any way of playing out a turn scores.
func mostIn(rules engine.Rules, p engine.Position, score func(sown) int) (most int) {
	for _, turn := range turnsFrom(rules, p) {
		total := 0
		for _, move := range turn {
			total += score(move)
		}
		most = max(most, total)
	}
	return most
}

func extraTurns(s sown) int { return s.Count(engine.ExtraTurn) }
func banked(s sown) int     { return s.Banked() }
func taken(s sown) int      { return s.capturedFrom(s.Mover().Other()) }

const you, pip = engine.South, engine.North

// claims are what replies say of the move that was chosen or asked about. N has the numbers in the words.
var claims = map[string]func(s sown, n []int) bool{
	`stops before your`: func(s sown, _ []int) bool { return !slices.Contains(s.Path(), you.Store()) },
	`goes past your|Going past is`: func(s sown, _ []int) bool {
		return slices.Contains(s.Path(), you.Store()) && s.Landing() != you.Store()
	},
	`so Pip goes next`:                                        func(s sown, _ []int) bool { return s.After.Turn() == pip },
	`so you go again|Right in!`:                               func(s sown, _ []int) bool { return s.goesAgain() },
	`It is still your turn`:                                   func(s sown, _ []int) bool { return s.goesAgain() },
	`That earns an extra turn`:                                func(s sown, _ []int) bool { return s.goesAgain() },
	`and ends your turn|That ends your turn|gives Pip a turn`: func(s sown, _ []int) bool { return !s.goesAgain() },
	`captures nothing`:                                        func(s sown, _ []int) bool { return s.Count(engine.Capture) == 0 },
	`lands on Pip’s side, so|is on Pip’s side`:                func(s sown, _ []int) bool { return s.Landing().Owner() == pip },
	`lands in your (?:large hole|store), so`:                  func(s sown, _ []int) bool { return s.Landing() == you.Store() },
	`that is not empty, so`:                                   func(s sown, _ []int) bool { return s.Landing().Owner() == you && s.After.Seeds(s.Landing()) > 1 },
	`Nothing is across from the`:                              func(s sown, _ []int) bool { return s.After.Seeds(s.Landing().Opposite()) == 0 },
	`there is no relay`:                                       func(s sown, _ []int) bool { return len(s.Path()) == s.Before.Seeds(you.Pit(s.Pit)) },
	`You capture (\d+) across, and`:                           func(s sown, n []int) bool { return taken(s) == n[0] && s.capturedFrom(you) == 1 },
	`You capture the (\d+) across`:                            func(s sown, n []int) bool { return taken(s) == n[0] && s.capturedFrom(you) == 0 },
	`That captures (\d+)\. Another`: func(s sown, n []int) bool {
		more := slices.ContainsFunc(s.rules.Moves(s.Before), func(m engine.Move) bool { return m.Seeds(engine.Capture) > n[0] })
		return s.Seeds(engine.Capture) == n[0] && more
	},
	`With (\d+) relays?, it is (\d+) stops`: func(s sown, n []int) bool { return s.Count(engine.Relay) == n[0] && s.Count(engine.Drop) == n[1] },
	`You pick up again (\d+)`:               func(s sown, n []int) bool { return s.Count(engine.Relay) == n[0] },
	`You will have (\d+) \+ \d+ = (\d+)`:    func(s sown, n []int) bool { return s.Before.Score(you) == n[0] && s.After.Score(you) == n[1] },
	`Pip will have (\d+) \+ \d+ = (\d+)`:    func(s sown, n []int) bool { return s.Before.Score(pip) == n[0] && s.After.Score(pip) == n[1] },
	`Pip has (\d+), and sweeps up (\d+)`:    func(s sown, n []int) bool { return s.Before.Score(pip) == n[0] && s.Seeds(engine.Sweep) == n[1] },
	`That gets only (\d+)`:                  func(s sown, n []int) bool { return s.Banked() == n[0] },
	`nothing goes into`:                     func(s sown, _ []int) bool { return s.Banked() == 0 },
	`ends your turn with (\d+)`:             func(s sown, n []int) bool { return s.After.Score(you) == n[0] && n[0] <= 18 },
	`but gets you only (\d+) at most`:       func(s sown, n []int) bool { return s.Banked()+mostIn(s.rules, s.After, banked) == n[0] },
	`then there are no more`:                func(s sown, _ []int) bool { return mostIn(s.rules, s.After, extraTurns) == 0 },
	`you can get only (\d+) more`:           func(s sown, n []int) bool { return mostIn(s.rules, s.After, extraTurns) == n[0] },
	`Pip can capture some of your`:          func(s sown, _ []int) bool { return s.After.Turn() == pip && mostIn(s.rules, s.After, taken) > 0 },
	`Pip can capture (?:none|nothing)\.?(?: of your \w+\.)?$|out of danger|everything safe`: func(s sown, _ []int) bool {
		return !s.goesAgain() && mostIn(s.rules, s.After, taken) == 0
	},
	`Pip can keep every`: func(s sown, _ []int) bool { return canEscape(s) },
	`Whatever Pip plays, you have|Pip cannot stop every`: func(s sown, _ []int) bool { return !canEscape(s) },
	`no one move of yours would capture`: func(s sown, _ []int) bool {
		again, err := engine.NewPosition(s.After.Board(), you)
		return err == nil && !slices.ContainsFunc(s.rules.Moves(again), func(m engine.Move) bool { return taken(sown{Move: m}) > 0 })
	},
	`Don’t jump over your own`:                    func(s sown, _ []int) bool { return slices.Contains(s.Path(), you.Store()) },
	`It gets none of your`:                        func(s sown, _ []int) bool { return s.Count(engine.Skip) > 0 },
	`Don’t stop here`:                             func(s sown, _ []int) bool { return s.Count(engine.Relay) > 0 },
	`Remember the sweep|Running out first is not`: func(s sown, _ []int) bool { return s.Seeds(engine.Sweep) > 0 },
}

func canEscape(s sown) bool {
	return slices.ContainsFunc(turnsFrom(s.rules, s.After), func(turn []sown) bool {
		return mostIn(s.rules, turn[len(turn)-1].After, taken) == 0
	})
}

var compiled = func() map[string]*regexp.Regexp {
	patterns := map[string]*regexp.Regexp{}
	for pattern := range claims {
		patterns[pattern] = regexp.MustCompile(pattern)
	}
	return patterns
}()

func claimFaults(t *testing.T, m moment, used map[string]bool) (faults []string) {
	attempt := m.scene.Attempt
	if attempt == nil || attempt.Pit == 0 || m.step.Goal() == "watch" {
		return nil
	}
	move, reply := sow(t, m.step.Rules(), attempt.Position, attempt.Pit), m.screen.paragraphs()[0]
	for pattern, holds := range claims {
		if found := compiled[pattern].FindStringSubmatch(reply); found != nil {
			used[pattern] = true
			if !holds(move, numbersIn(found[1:])) {
				faults = append(faults, fmt.Sprintf("%q is untrue of pit %d", found[0], move.Pit))
			}
		}
	}
	return faults
}

// hintsThatNameAMove pick, from the legal moves, those that a child who obeys them could play.
var hintsThatNameAMove = map[string]func(moves []sown) []sown{
	"Look for a move that earns an extra turn": func(moves []sown) []sown { return keep(moves, sown.goesAgain) },
	"Which one ends in your":                   func(moves []sown) []sown { return keep(moves, sown.goesAgain) },
	"Find the extra turn nearest": func(moves []sown) []sown {
		extras := keep(moves, sown.goesAgain)
		return extras[max(0, len(extras)-1):]
	},
	"You need just that many": func(moves []sown) []sown {
		return keep(moves, func(s sown) bool { return s.Before.Seeds(you.Pit(s.Pit)) == 7-s.Pit })
	},
	"Leave the extra turn. Look for a capture": func(moves []sown) []sown { return keep(moves, func(s sown) bool { return taken(s) > 0 }) },
	"s across. Which move ends there": func(moves []sown) []sown {
		return keep(moves, func(s sown) bool { return endsInAnEmptyPit(s) && s.Before.Seeds(s.Landing().Opposite()) > 0 })
	},
	"with the most marbles across": func(moves []sown) []sown {
		board, most := moves[0].Before.Board(), 0
		for cell := range engine.Cell(engine.Pits) {
			if board[cell] == 0 {
				most = max(most, board[cell.Opposite()])
			}
		}
		return keep(moves, func(s sown) bool { return endsInAnEmptyPit(s) && board[s.Landing().Opposite()] == most })
	},
	"come round to your side again": func(moves []sown) []sown {
		return keep(moves, func(s sown) bool { return s.Count(engine.Skip) > 0 && taken(s) > 0 })
	},
}

func endsInAnEmptyPit(s sown) bool {
	return s.Landing() < you.Store() && s.Before.Seeds(s.Landing()) == 0
}

func keep(moves []sown, wanted func(sown) bool) []sown {
	return slices.DeleteFunc(slices.Clone(moves), func(s sown) bool { return !wanted(s) })
}

// hintFaults obeys a first hint. In a whole game any move will do, so long as there is one.
func hintFaults(t *testing.T, m moment, used map[string]bool) (faults []string) {
	if m.action.Verb != tutorial.Hint || m.scene.Input != tutorial.InputPit {
		return nil
	}
	position, err := m.step.Rules().NewPosition(m.scene.Table.Board, you)
	enginetest.Must(t, err)
	var moves []sown
	for _, pit := range m.step.Rules().Legal(position) {
		moves = append(moves, sow(t, m.step.Rules(), position, pit))
	}
	for words, obey := range hintsThatNameAMove {
		if !strings.Contains(m.screen.paragraphs()[0], words) {
			continue
		}
		used[words] = true
		obeyed := obey(moves)
		misleads := slices.ContainsFunc(obeyed, func(s sown) bool {
			return act(t, m.step, m.scene.State, tutorial.Answer, s.Pit).State.Misses > 0
		})
		if len(obeyed) == 0 || misleads {
			faults = append(faults, "obeying the hint fails")
		}
	}
	return faults
}
