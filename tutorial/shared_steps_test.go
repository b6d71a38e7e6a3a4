package tutorial

import (
	"regexp"
	"strings"
	"testing"

	"mancala/internal/enginetest"
	"mancala/internal/locale"
)

func sharing(c *Course, rules, step string) (*Lesson, error) {
	return c.parseLesson([]byte("{id: new, rules: " + rules + ", title: {en: New}, steps: [" + step + "]}"))
}

func TestASharedStepIsJudgedAndWordedUnderItsOwnRules(t *testing.T) {
	c := course(t)
	lesson, err := sharing(c, "bao", "{from: bao-captures/how-many}")
	enginetest.Must(t, err)
	inBao := lesson.Steps[0]
	lesson, err = sharing(c, "kalah", "{from: bao-captures/how-many}")
	enginetest.Must(t, err)
	inKalah := lesson.Steps[0]
	if inBao.Solutions(State{})[0] != 3 || inKalah.Solutions(State{})[0] != 4 {
		t.Error("Bao captures the three across, and Kalah the last seed as well")
	}
	if !strings.Contains(inBao.Say["en"], "cup. How many beads") || !strings.Contains(inKalah.Say["en"], "pit. How many seeds") {
		t.Errorf("%q and %q", inBao.Say["en"], inKalah.Say["en"])
	}
}

func TestASharedStepHasItsOwnTarget(t *testing.T) {
	lesson, err := sharing(course(t), "kalah", "{from: bao-captures/relay-to-a-capture, position: '1,0,0,0,0,1,0,1,0,0,0,8,0,0:S'}")
	enginetest.Must(t, err)
	if got := lesson.Steps[0].Then["es"]; got != "¡9 semillas de una sola vez!" {
		t.Error(got)
	}
}

func TestAStepThatCannotBeSharedIsRefused(t *testing.T) {
	c := course(t)
	for _, bad := range [][3]string{
		{"kalah", "{from: nowhere/watch}", "earlier file"},
		{"kalah", "{from: captures}", "earlier file"},
		{"kalah", "{from: captures/watch, goal: sow}", "keeps its goal"},
		{"bao", "{from: captures/watch}", "words of its own"},
		{"avalanche", "{from: captures/find-it}", "a way to reach it"},
	} {
		if _, err := sharing(c, bad[0], bad[1]); err == nil || !strings.Contains(err.Error(), bad[2]) {
			t.Errorf("%v: %v", bad, err)
		}
	}
}

func TestRewordingTakesWholeTermsAndKeepsCapitals(t *testing.T) {
	got := inPlainWords(Text{"en": "Marbles fill a whole large hole, not holes.", "sw": "Gololi za shimo lako kubwa."}, "marble")
	if got["en"] != "Seeds fill a whole store, not pits." || got["sw"] != "Mbegu za ghala lako." {
		t.Error(got)
	}
}

// The words come from the catalogs, so this also finds a term or a language that the glossary lacks.
func TestNoStepUsesAnotherGamesWords(t *testing.T) {
	lessons := course(t).Lessons
	for _, language := range locale.Languages() {
		var others []string
		for _, word := range []string{"seed", "seeds", "pit", "pits", "store", "stores"} {
			for _, game := range []string{"marble", "bao"} {
				if own := locale.For(language).In(game).T("word." + word); own != locale.For(language).T("word."+word) {
					others = append(others, strings.ReplaceAll(own, " ", `( \pL+)? `))
				}
			}
		}
		foreign := regexp.MustCompile(`(?i)(^|\PL)(` + strings.Join(others, "|") + `)(\PL|$)`)
		for _, lesson := range lessons {
			for _, step := range lesson.Steps {
				if text := step.Say[language] + " " + step.Then[language]; lesson.Elective && foreign.MatchString(text) {
					t.Errorf("%s/%s: %s", lesson.ID, step.ID, text)
				}
			}
		}
	}
}

// Reports and certificates name a lesson by its title alone.
func TestNoTwoLessonsHaveOneTitle(t *testing.T) {
	titled := map[string]string{}
	for _, lesson := range course(t).Lessons {
		for language, title := range lesson.Title {
			if other := titled[language+title]; other != "" {
				t.Errorf("%s and %s are both %q", other, lesson.ID, title)
			}
			titled[language+title] = lesson.ID
		}
	}
}
