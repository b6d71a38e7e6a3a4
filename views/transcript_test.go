package views

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/tutorial"
)

var update = flag.Bool("update", false, "write the lessons' transcripts again")

const transcriptKey = `Written by "go test ./views -run Transcript -update".
Your holes are y1 to y6 and your store is Y. Pip's are p1 to p6, right to left, and P.
`

func TestTheTranscriptOfEveryLessonIsCurrent(t *testing.T) {
	lessons := loadCourse(t).Lessons
	for _, lesson := range lessons {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			got, path := transcribe(t, lesson), filepath.Join("testdata", "transcript", lesson.ID+".txt")
			if *update {
				enginetest.Must(t, os.WriteFile(path, []byte(got), 0o600))
			}
			want, err := os.ReadFile(path)
			enginetest.Must(t, err)
			if got != string(want) {
				t.Errorf("%s is out of date: run this test with -update, and read the diff beside the boards", path)
			}
		})
	}
	if files, _ := filepath.Glob("testdata/transcript/*.txt"); len(files) > len(lessons) {
		t.Errorf("%d transcripts for %d lessons", len(files), len(lessons))
	}
}

// transcript writes down one step of a lesson.
type transcript struct {
	*strings.Builder
	t      *testing.T
	lesson *tutorial.Lesson
	step   *tutorial.Step
}

func transcribe(t *testing.T, lesson *tutorial.Lesson) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s (%s)\n%s", lesson.Title["en"], lesson.Rules, transcriptKey)
	for _, step := range lesson.Steps {
		w := transcript{&text, t, lesson, step}
		opening := step.Open(tutorial.State{})
		fmt.Fprintf(w.Builder, "\n## %s/%s (%s)\n%s\n", lesson.ID, step.ID, step.Goal(), drawnBoard(opening.Table.Board))
		w.scene("prompt", opening)
		w.hints(opening)
		for _, answer := range step.Offered(opening.State) {
			w.scene("answer "+answerName(opening.Input, answer), act(t, step, opening.State, tutorial.Answer, answer))
		}
		w.solution(opening)
	}
	return text.String()
}

func (w transcript) hints(scene tutorial.Scene) {
	for n := 1; n <= tutorial.ShowMe && scene.Help > 0; n++ {
		scene = act(w.t, w.step, scene.State, tutorial.Hint, 0)
		w.scene(fmt.Sprint("hint ", n), scene)
	}
}

// solution follows a step of several answers to its end. A whole game is left at its first move.
func (w transcript) solution(scene tutorial.Scene) {
	for n := 1; !scene.Ended && w.step.Goal() != "finish"; n++ {
		input, answer := scene.Input, w.step.Solutions(scene.State)[0]
		scene = act(w.t, w.step, scene.State, tutorial.Answer, answer)
		if input == tutorial.InputFrames {
			w.scene(fmt.Sprint("frame ", n), scene)
		} else if n > 1 {
			w.scene("and then "+answerName(input, answer), scene)
		}
	}
}

func (w transcript) scene(label string, scene tutorial.Scene) {
	shown := drawScene(w.t, "en", w.lesson, w.step, scene)
	paragraphs := shown.paragraphs()
	if last := len(paragraphs) - 1; last > 0 && paragraphs[last] == w.step.Say["en"] {
		paragraphs[last] = "(prompt)"
	}
	fmt.Fprintf(w.Builder, "%s: %s\n", label, strings.Join(paragraphs, " | "))
	var notes []string
	for _, note := range [][2]string{{"plays", movesPlayed(scene)}, {"marks", marksOf(shown)}, {"stores", stored(scene.Attempt)}} {
		if note[1] != "" {
			notes = append(notes, note[0]+" "+note[1])
		}
	}
	if len(notes) > 0 {
		fmt.Fprintf(w.Builder, "    %s\n", strings.Join(notes, "; "))
	}
}

func drawnBoard(board engine.Board) string {
	var far, near string
	for cell := range engine.Cell(engine.Pits) {
		far += fmt.Sprintf("%3d", board[cell.Opposite()])
		near += fmt.Sprintf("%3d", board[cell])
	}
	return fmt.Sprintf("      %s\n   %3d%22d\n      %s", far, board[engine.North.Store()], board[engine.South.Store()], near)
}

func cellName(c engine.Cell) string {
	return strings.Fields("y1 y2 y3 y4 y5 y6 Y p1 p2 p3 p4 p5 p6 P")[c]
}

func answerName(input tutorial.Input, answer int) string {
	switch input {
	case tutorial.InputPit:
		return cellName(engine.South.Pit(answer))
	case tutorial.InputCell:
		return cellName(engine.Cell(answer))
	case tutorial.InputSide:
		return []string{"you", "Pip", "draw"}[answer]
	}
	return fmt.Sprint(answer)
}

func movesPlayed(scene tutorial.Scene) string {
	var moves []string
	for _, clip := range scene.Clips {
		if clip.Move != nil {
			moves = append(moves, cellName(clip.Mover.Pit(clip.Move.Pit)))
		}
	}
	return strings.Join(moves, " ")
}

func marksOf(shown screen) string {
	var marks []string
	for _, kind := range [][2]string{{"hand", withHand}, {"glow", withGlow}, {"ring", withRing}, {"cross", withCross}} {
		for _, c := range shown.cellsWith(kind[1]) {
			marks = append(marks, kind[0]+":"+cellName(c))
		}
	}
	for _, c := range shown.cellsWith(withCount) {
		marks = append(marks, cellName(c)+"="+shown.count(c))
	}
	return strings.Join(marks, " ")
}

func stored(a *tutorial.Attempt) string {
	if a == nil {
		return ""
	}
	text := string(a.Verdict)
	if len(a.Mistakes) > 0 {
		text += fmt.Sprint(", fits ", a.Mistakes)
	}
	if len(a.Tests) > 0 && a.Verdict != tutorial.Wrong {
		text += fmt.Sprint(", against ", a.Tests)
	}
	return text
}
