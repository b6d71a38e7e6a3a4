package tutorial

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mancala/internal/texttest"
)

// lessonsWithoutVowels teach strategy, to children who read well.
var lessonsWithoutVowels = strings.Fields(`counting order chains threats traps lap half hoarding racing opening
	bao-follow bao-steer bao-behind kalah-threats kalah-holding avalanche-follow avalanche-steer avalanche-chains
	oware-threats oware-big-house`)

var (
	arabicWord = regexp.MustCompile(`[\pL\pM]+`)
	// A long vowel and the article go unmarked, so a bare letter is a fault only if it is none of theirs.
	bareConsonant = regexp.MustCompile(`[^\pMاآىويل](?:\PM|$)`)
	// Names from other languages take no ending.
	foreignNames = strings.NewReplacer("بِيب", "", "كَالَاه", "")
)

func TestTheYoungestLearnersArabicHasItsVowelMarks(t *testing.T) {
	for _, lesson := range course(t).Lessons {
		text := lesson.Title["ar"]
		if !slices.Contains(lessonsWithoutVowels, lesson.ID) {
			for _, step := range lesson.Steps {
				text += " " + step.Say["ar"] + " " + step.Then["ar"]
			}
		}
		for _, word := range arabicWord.FindAllString(text, -1) {
			if word == texttest.WithoutMarks(word) || bareConsonant.MatchString(foreignNames.Replace(word)) {
				t.Errorf("%s: %s lacks a vowel mark", lesson.ID, word)
			}
		}
	}
}

// Arabic joins prefixes and endings to a word, so this looks for stems.
func TestNoMarbleBeadCupOrLargeHoleIsLeftInAnotherGamesArabic(t *testing.T) {
	foreign := regexp.MustCompile(`بلي[ةتا]|خرز|كأس|كؤوس|حفر\pL* (بيب )?(ال)?(كبير|صغير)`)
	for _, lesson := range course(t).Lessons {
		if glossary[lesson.Rules.Name()] != nil {
			continue
		}
		for _, step := range lesson.Steps {
			if text := step.Say["ar"] + " " + step.Then["ar"]; foreign.MatchString(texttest.WithoutMarks(text)) {
				t.Errorf("%s/%s: %s", lesson.ID, step.ID, text)
			}
		}
	}
}

func TestRewordingTakesAWordWithAllItsMarks(t *testing.T) {
	// The second word ends in a term, and the third begins with one.
	got := inPlainWords(Text{"ar": "كَأْسٍ بِكَأْسٍ كأسٌ"}, "bao")["ar"]
	if got != "حُفْرَةٍ بِكَأْسٍ كأسٌ" {
		t.Error(got)
	}
}

// A sentence is written for the number that {n} has now, and a new position may change that number.
func TestAnArabicNounAgreesWithTheNumberBeforeIt(t *testing.T) {
	counted := regexp.MustCompile(`(\d+) (?:(بليات|خرزات|بذور|أدوار)|بلية|خرزة|بذرة|دورا)`)
	eachStep(t, func(t *testing.T, s *Step) {
		for _, found := range counted.FindAllStringSubmatch(texttest.WithoutMarks(s.Say["ar"]+" "+s.Then["ar"]), -1) {
			n, _ := strconv.Atoi(found[1])
			if isPlural := found[2] != ""; n < 3 || isPlural != (n <= 10) {
				t.Errorf("%q: 3 to 10 take the plural, more take the singular, and fewer are written as words", found[0])
			}
		}
	})
}
