package tutorial

import (
	"errors"
	"slices"

	"mancala/engine"
)

// watch shows the step's moves a frame at a time.
type watch struct{}

// A move of more drops than this is watched by the handful.
const mostDropsOneByOne = 4

// A line of more moves than this is watched by the move, up to its last.
const mostMovesInDetail = 10

func (watch) check(s *Step) error {
	if len(s.moves) == 0 {
		return errors.New("this goal needs moves")
	}
	return nil
}

// frames cuts the moves into clips; clip i leads from frame i to frame i+1.
func frames(moves []engine.Move) []Clip {
	var clips []Clip
	for n, m := range moves {
		if len(moves) > mostMovesInDetail && n < len(moves)-1 {
			clips = append(clips, partOf(m, 0, len(m.Events)))
			continue
		}
		begin := 0
		for i := 1; i <= len(m.Events); i++ {
			if i < len(m.Events) && sameFrame(m, m.Events[i-1].Kind, m.Events[i].Kind) {
				continue
			}
			clips = append(clips, partOf(m, begin, i))
			begin = i
		}
	}
	return clips
}

func sameFrame(m engine.Move, kind, next engine.EventKind) bool {
	if kind == engine.Drop && next == engine.Drop {
		return m.Count(engine.Drop) > mostDropsOneByOne
	}
	return kind == next || kind == engine.Skip || kind == engine.Sweep
}

func (watch) open(s *Step, scene *Scene) bool {
	clips, at := frames(s.moves), scene.State.At
	scene.Input = InputFrames
	switch {
	case at < 0 || at > len(clips):
		return false
	case at == len(clips):
		scene.showPosition(s.moves[len(s.moves)-1].After)
	default:
		scene.Table, scene.Turn = clips[at].From, clips[at].Mover
	}
	if at == 0 {
		scene.Marks = s.markMove(s.moves[0])
	} else {
		scene.Marks, scene.Frame = slices.Clone(s.marks), &clips[at-1]
	}
	return true
}

func (watch) right(_ *Step, state State) []int { return []int{state.At + 1} }

func (watch) firstHint(*Step, State) Phrase { return Phrase{} }

func (watch) hintMarks(*Step, State) []Mark { return nil }

func (watch) answer(s *Step, state State, frame int) (reply, error) {
	clips := frames(s.moves)
	if frame < 0 || frame > len(clips) {
		return reply{}, ErrNotOffered
	}
	r := reply{state: State{At: frame, Solved: frame == len(clips)}}
	if frame > 0 && frame == state.At+1 {
		r.clips = clips[frame-1 : frame]
	}
	if r.state.Solved {
		r.attempt = &Attempt{Position: s.start, Goal: s.name, Pit: s.moves[0].Pit, Verdict: Right}
	}
	return r, nil
}
