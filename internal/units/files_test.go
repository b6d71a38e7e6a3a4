package units

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"mancala/db"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/locale"
	"mancala/internal/play"
	"mancala/internal/texttest"
	"mancala/tutorial"
)

func eachPlan(t *testing.T, check func(*testing.T, *Unit, *Plan)) {
	for _, unit := range All() {
		for _, plan := range unit.Plans {
			t.Run(unit.ID+"/"+plan.ID, func(t *testing.T) { check(t, unit, plan) })
		}
	}
}

func TestEveryWeekHasACoreMeetingAndAnExtraOne(t *testing.T) {
	if len(All()) != 2 || All()[0].ID != "ages-5-7" {
		t.Fatalf("there are %d units, and the youngest must come first", len(All()))
	}
	for _, unit := range All() {
		if len(unit.Plans) != 2*Weeks {
			t.Fatalf("%s has %d meetings", unit.ID, len(unit.Plans))
		}
		for i, plan := range unit.Plans {
			if plan.Week != i/2+1 || plan.Extra == unit.Plans[i^1].Extra || unit.Plan(plan.ID) != plan {
				t.Errorf("%s: %s is out of place, or its id is used twice", unit.ID, plan.ID)
			}
		}
		first, last := unit.Plans[0], unit.Plans[len(unit.Plans)-1]
		if first.Extra || last.Extra || !strings.HasPrefix(first.Work[0], checkPrefix) || last.Work[len(last.Work)-1] != first.Work[0]+"-again" {
			t.Errorf("%s must begin and end with a number check, in core meetings", unit.ID)
		}
	}
}

func TestEveryPlanNamesWorkAndASlideThatExist(t *testing.T) {
	course := lessontest.Course(t)
	eachPlan(t, func(t *testing.T, unit *Unit, plan *Plan) {
		slide, err := play.ReadSlide(course, unit.Slide(plan.Project))
		enginetest.Must(t, err)
		if slide.Game.Rules().Name() != unit.Rules || slide.Lesson != nil && slide.Step.ID != plan.Project.Step {
			t.Errorf("the slide is of %s, or its step has been replaced", slide.Game.Rules())
		}
		if len(plan.Work) == 0 || len(plan.Ask) == 0 {
			t.Error("there is no work, or no question")
		}
		for _, id := range plan.Work {
			task, known := play.TaskOf(course, db.Assignment{Task: id})
			if !known || task.Lesson != nil && task.Lesson.Rules.Name() != unit.Rules || task.Skill != nil && task.Skill.Rules.Name() != unit.Rules {
				t.Errorf("%s is no task in %s", id, unit.Rules)
			}
		}
	})
}

// A class that meets once a week has only the core meetings, and must still meet every rule, and in order.
func TestTheCoreMeetingsTeachEveryRule(t *testing.T) {
	rules := []string{"sowing", "corner", "extra-turns", "captures", "ending"}
	for _, unit := range All() {
		var taught []string
		for _, plan := range unit.Plans {
			if !plan.Extra {
				taught = append(taught, slices.DeleteFunc(slices.Clone(plan.Work), func(id string) bool { return !slices.Contains(rules, id) })...)
			}
		}
		if !slices.Equal(taught, rules) {
			t.Errorf("%s teaches %v", unit.ID, taught)
		}
	}
}

var numeral = regexp.MustCompile(`\d+`)

// ordinals name the holes of the near row, in each language.
var ordinals = map[string][]string{
	"en": {"first hole", "second hole", "third hole", "fourth hole", "fifth hole", "sixth hole"},
	"ar": {"الحفرة الأولى", "الحفرة الثانية", "الحفرة الثالثة", "الحفرة الرابعة", "الحفرة الخامسة", "الحفرة السادسة"},
	"es": {"primer hoyo", "segundo hoyo", "tercer hoyo", "cuarto hoyo", "quinto hoyo", "sexto hoyo"},
	"fr": {"premier trou", "deuxième trou", "troisième trou", "quatrième trou", "cinquième trou", "sixième trou"},
	"sw": {"shimo la kwanza", "shimo la pili", "shimo la tatu", "shimo la nne", "shimo la tano", "shimo la sita"},
}

func holesNamed(text tutorial.Text, language string) (holes []int) {
	for i, name := range ordinals[language] {
		if strings.Contains(strings.ToLower(text[language]), name) {
			holes = append(holes, i+1)
		}
	}
	return holes
}

func TestEveryTextIsTranslatedWithItsNumbersAndHoles(t *testing.T) {
	eachPlan(t, func(t *testing.T, unit *Unit, plan *Plan) {
		texts := []tutorial.Text{unit.Title, unit.About, plan.Title, plan.Aim, plan.Beans, plan.LookFor}
		for _, question := range plan.Ask {
			texts = append(texts, question.Say, question.Answer)
		}
		for _, text := range texts {
			for _, language := range locale.Languages() {
				sameNumbers := slices.Equal(texttest.Numbers(text[language]), texttest.NumbersToKeep(text["en"], text[language]))
				sameHoles := slices.Equal(holesNamed(text, language), holesNamed(text, "en"))
				if len(text) != len(locale.Languages()) || text[language] == "" || !sameNumbers || !sameHoles {
					t.Errorf("in %s, %q is %q", language, text["en"], text[language])
				}
			}
		}
	})
}

var sum = regexp.MustCompile(`\d+(?: [+−×÷] \d+)+ = \d+`)

// isTrue works a sum from left to right.
func isTrue(sum string) bool {
	words := strings.Fields(sum)
	value, _ := strconv.Atoi(words[0])
	for i := 1; words[i] != "="; i += 2 {
		n, _ := strconv.Atoi(words[i+1])
		value = map[string]int{"+": value + n, "−": value - n, "×": value * n, "÷": value / max(1, n)}[words[i]]
	}
	return strconv.Itoa(value) == words[len(words)-1]
}

// unbacked lists what a question says that neither a claim nor a true sum vouches for.
func unbacked(q Question) (faults []string) {
	words := q.Say["en"] + " " + q.Answer["en"]
	var numbers, holes []string
	for name, value := range q.Claims {
		numbers = append(numbers, strconv.Itoa(max(value, -value)))
		holes = append(holes, numeral.FindString(name))
		if name == "landing" || name == "first-drop" {
			holes = append(holes, strconv.Itoa(value+1))
		}
	}
	claimed := slices.Clone(numbers)
	for _, written := range sum.FindAllString(words, -1) {
		terms := numeral.FindAllString(written, -1)
		if !isTrue(written) || len(claimed) > 0 && !slices.ContainsFunc(terms, func(n string) bool { return slices.Contains(claimed, n) }) {
			faults = append(faults, written)
		}
		numbers = append(numbers, terms...)
	}
	for _, n := range numeral.FindAllString(words, -1) {
		if !slices.Contains(numbers, n) {
			faults = append(faults, n)
		}
	}
	for _, hole := range holesNamed(tutorial.Text{"en": words}, "en") {
		if n := strconv.Itoa(hole); !slices.Contains(holes, n) && !strings.Contains(q.Moves, n) {
			faults = append(faults, ordinals["en"][hole-1])
		}
	}
	return faults
}

func TestEveryNumberAndHoleInAQuestionIsClaimed(t *testing.T) {
	eachPlan(t, func(t *testing.T, _ *Unit, plan *Plan) {
		for _, question := range plan.Ask {
			if faults := unbacked(question); len(faults) > 0 {
				t.Errorf("nothing vouches for %q in %q", faults, question.Say["en"])
			}
		}
	})
}

func TestAFaultyQuestionIsCaught(t *testing.T) {
	q := Question{Moves: "2", Claims: map[string]int{"lifted": 4},
		Say: tutorial.Text{"en": "The third hole has 9."}, Answer: tutorial.Text{"en": "4 + 1 = 6."}}
	if got := unbacked(q); !slices.Equal(got, []string{"4 + 1 = 6", "9", "third hole"}) {
		t.Errorf("found %q", got)
	}
}

func TestAMisspeltFieldIsRefused(t *testing.T) {
	_, err := load(fstest.MapFS{"files/new.yaml": {Data: []byte("id: new\nmeetings:\n  - look-fro: {en: x}\n")}})
	if err == nil || !strings.Contains(err.Error(), "new.yaml") || !strings.Contains(err.Error(), "look-fro") {
		t.Errorf("got %v", err)
	}
}
