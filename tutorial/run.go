package tutorial

import (
	"errors"
	"slices"

	"mancala/engine"
)

// State is how far a learner is through one run of a step. The zero State
// starts a run. It is stored as JSON.
type State struct {
	// Moves are those played so far, and At the frame or tap reached.
	Moves string `json:"moves,omitempty"`
	At    int    `json:"at,omitempty"`
	// Help is the hint now showing; Hints and Misses count the whole run's.
	Help   int  `json:"help,omitempty"`
	Hints  int  `json:"hints,omitempty"`
	Misses int  `json:"misses,omitempty"`
	Solved bool `json:"solved,omitempty"`
}

// Action is something that a learner does. It is stored as JSON.
type Action struct {
	Verb  Verb `json:"verb"`
	Value int  `json:"value,omitempty"`
}

// Verb is the kind of an Action.
type Verb string

const (
	// Answer gives a pit, cell, number, side or frame, as the scene's Input says.
	Answer Verb = "answer"
	// Hint asks for the next hint.
	Hint Verb = "hint"
	// Restart puts a played-out position back as it began.
	Restart Verb = "restart"
	// Pass gives up a step that has one try. It is stored as wrong, with no answer.
	Pass Verb = "pass"
)

// The hints: first the idea, then where to look, then the answer played out.
const (
	hintIdea = 1 + iota
	hintLook
	ShowMe
)

// Verdict is the judgement of an answer.
type Verdict string

// Shown is an answer that the last hint gave.
const (
	Right Verdict = "right"
	Wrong Verdict = "wrong"
	Shown Verdict = "shown"
)

// Attempt is a judged answer. It keeps its meaning if its lesson changes.
type Attempt struct {
	Rules    engine.Rules
	Position engine.Position
	// Goal is the goal's name, then any details as name=value.
	Goal string
	// Pit is the move that was asked about or played, or 0.
	Pit     int
	Answer  string
	Verdict Verdict
	// Mistakes are all the wrong rules that give this answer.
	Mistakes []Mistake
	// Tests and Choices are as in Evidence, and set only on a run's first answer.
	Tests   []Mistake
	Choices int
	// Hints and Misses are those of the run, before this answer.
	Hints, Misses int
	Solved        bool
}

// Passed reports whether the learner said that they were not sure, and gave no answer.
func (a Attempt) Passed() bool { return a.Verdict == Wrong && a.Answer == "" }

// ErrNotOffered refuses an action that the scene does not offer.
var ErrNotOffered = errors.New("that is not one of this step's answers")

// reply is a goal's response to an answer.
type reply struct {
	state    State
	clips    []Clip
	marks    []Mark
	feedback Phrase
	details  []Sentence
	attempt  *Attempt // nil for an answer that is not worth a record
}

// Open returns the scene of a run that is under way, or else of a new run.
func (s *Step) Open(state State) Scene {
	if s.ended(state) {
		state = State{}
	}
	return s.scene(state)
}

func (s *Step) ended(state State) bool { return state.Solved || s.OneTry && state.Misses > 0 }

func (s *Step) scene(state State) Scene {
	scene := Scene{State: state}
	if !s.goal.open(s, &scene) {
		return s.scene(State{})
	}
	switch {
	case s.ended(state) && scene.Input != InputFrames:
		scene = Scene{State: state, Table: scene.Table, Turn: scene.Turn}
	case scene.Input != InputNone && scene.Input != InputFrames && !s.NoHints:
		scene.Help = state.Help + 1
	}
	scene.Ended = s.ended(state)
	scene.CanPass = s.OneTry && !scene.Ended
	if scene.Help > 0 && state.Help >= hintIdea {
		s.showHint(&scene)
	}
	return scene
}

func (s *Step) showHint(scene *Scene) {
	scene.Feedback = s.goal.firstHint(s, scene.State)
	if scene.State.Help < hintLook {
		return
	}
	for _, mark := range s.goal.hintMarks(s, scene.State) {
		if !slices.Contains(scene.Marks, mark) {
			scene.Marks = append(scene.Marks, mark)
		}
	}
	scene.Feedback = phrase("hint.look")
	if hasMark(scene.Marks, Point) {
		scene.Feedback = phrase("hint.tap")
	}
	if s.sum != nil {
		scene.Feedback = phrase("number.hint.look")
	}
}

// Act returns the scene that follows an action in Open(state). The same state
// and action always give the same scene.
func (s *Step) Act(state State, action Action) (Scene, error) {
	before := s.Open(state)
	state = before.State
	switch {
	case action.Verb == Answer && before.Input != InputNone:
		return s.respond(state, action.Value, false)
	case action.Verb == Pass && before.CanPass:
		state.Misses++
		scene := s.scene(state)
		scene.Attempt = &Attempt{Rules: s.rules, Position: s.start, Goal: s.name, Verdict: Wrong}
		scene.Feedback = phrase("puzzle.passed")
		return scene, nil
	case action.Verb == Restart && before.CanRestart:
		return s.scene(State{Hints: state.Hints, Misses: state.Misses}), nil
	case action.Verb == Hint && before.Help > 0 && s.isLost(state):
		scene := s.scene(State{Hints: state.Hints + 1, Misses: state.Misses})
		scene.Feedback = phrase("hint.start-again")
		return scene, nil
	case action.Verb == Hint && before.Help == ShowMe:
		state.Hints++
		return s.respond(state, s.goal.right(s, state)[0], true)
	case action.Verb == Hint && before.Help > 0:
		state.Help++
		state.Hints++
		return s.scene(state), nil
	}
	return Scene{}, ErrNotOffered
}

// Solutions lists the answers to Open(state) that bring the step's end nearer.
func (s *Step) Solutions(state State) []int { return s.goal.right(s, s.Open(state).State) }

func (s *Step) respond(state State, value int, shown bool) (Scene, error) {
	r, err := s.goal.answer(s, state, value)
	if err != nil {
		return Scene{}, err
	}
	wrong := r.attempt != nil && r.attempt.Verdict == Wrong
	if wrong {
		r.state.Misses++
	}
	help := r.state.Help
	r.state.Help = 0
	scene := s.scene(r.state)
	// After a wrong answer the hints go on from where they were.
	if wrong && scene.Help > 0 {
		scene.State.Help, scene.Help = help, help+1
	}
	scene.Clips, scene.Attempt, scene.Details = r.clips, r.attempt, r.details
	scene.TapsAhead = scene.TapsAhead && !wrong
	if r.marks != nil {
		scene.Marks = r.marks
	}
	// An answer that the hint gave earns no praise.
	if r.feedback.Key != "" && (wrong || !shown) {
		scene.Feedback = r.feedback
	}
	if a := r.attempt; a != nil {
		a.Rules, a.Hints, a.Misses, a.Solved = s.rules, state.Hints, state.Misses, r.state.Solved
		if shown && !wrong {
			a.Verdict = Shown
		}
		// A right answer after a hint shows nothing about what the learner believes.
		if state.Misses == 0 && (wrong || state.Hints == 0) {
			s.addEvidence(a, state)
		}
	}
	return scene, nil
}

func (r *reply) show(w explanation) { r.marks, r.details = w.marks, w.says }

// miss makes the reply a wrong answer, and names the first wrong rule that fits it, if any does.
func (r *reply) miss(fits []Mistake) {
	r.attempt.Verdict, r.attempt.Mistakes = Wrong, fits
	if len(fits) == 0 {
		return
	}
	r.feedback = phrase("mistake." + string(fits[0]))
	// The wrong rule's message replaces the details, except at a game's end, where they hold the sum.
	if !slices.Contains(endingMistakes, fits[0]) {
		r.details = nil
	}
}
