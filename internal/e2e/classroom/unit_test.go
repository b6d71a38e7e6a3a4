//go:build long

package classroom_test

import (
	"fmt"
	"math"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/internal/paths"
	"mancala/internal/pupiltest"
	"mancala/tutorial"
)

// term is a class on a clock that moves only when the test says so. Day 0 is a Monday.
type term struct {
	*browsertest.Site
	teacher *browsertest.Tab
	monday  time.Time
	now     *atomic.Int64
}

func (m term) day(n int) string { return db.DayOf(m.monday.AddDate(0, 0, n)) }

// morning puts the clock to the start of a school day.
func (m term) morning(n int) { m.now.Store(m.monday.AddDate(0, 0, n).Unix()) }

// openClass signs the teacher in, as on any new day.
func (m term) openClass() {
	m.teacher.Open(paths.Class.Of(1))
	m.teacher.Write("username", "Ms Lee")
	m.teacher.Write("password", "correct horse")
	m.teacher.Follow("main .primary")
	m.teacher.WaitFor("#next-step")
}

func (m term) schedule(unit string, group int64, weekdays ...time.Weekday) {
	m.teacher.Open(paths.ClassLessons.Of(1))
	m.teacher.Follow("#units")
	m.teacher.Click(`[value="` + unit + `"]`)
	m.teacher.Do(chromedp.SetValue(chromedp.CSS("select[name=group]"), fmt.Sprint(group)))
	for _, day := range weekdays {
		m.teacher.Click(fmt.Sprintf(`[name=weekday][value="%d"]`, day))
	}
	m.teacher.Follow(".unit-form .primary")
	m.teacher.See("The unit is scheduled")
}

func (m term) texts(selector string) []string {
	return browsertest.Eval[[]string](m.teacher, `[...document.querySelectorAll(%s)].map(e => e.dateTime || e.textContent.trim())`, selector)
}

func (m term) mustShow(selector string, want ...string) {
	m.T.Helper()
	if got := m.texts(selector); !slices.Equal(got, want) {
		m.T.Errorf("%s shows %q, not %q", selector, got, want)
	}
}

func (m term) mustMeetOn(days ...int) {
	m.T.Helper()
	var want []string
	for _, n := range days {
		want = append(want, m.day(n))
	}
	m.mustShow(".meetings time", want...)
}

// child is a simulated pupil, with the days on which they had work and the time that they took over it.
type child struct {
	pupiltest.Pupil
	awayFrom int
	workedOn []int
	took     time.Duration
}

// rightIn counts the child's right answers in one skill of a task.
func (c *child) rightIn(task, skill string) (right int) {
	for _, answer := range c.Answers {
		if answer.Task == task && answer.Right && answer.Skill == skill {
			right++
		}
	}
	return right
}

func TestTeacherRunsASixWeekUnit(t *testing.T) {
	m := term{Site: browsertest.NewSite(t), now: new(atomic.Int64)}
	today := time.Now()
	m.monday = time.Date(today.Year(), today.Month(), today.Day()+8-int(today.Weekday()), 9, 0, 0, 0, time.Local)
	m.morning(0)
	m.DB.Now = func() time.Time { return time.Unix(m.now.Load(), 0) }
	teacher, _, pupils := m.FirstClass("Ada\nBo\nCy\nDee\nEli")
	m.teacher = teacher

	const never, thinking = math.MaxInt, 5 * time.Second
	school := &classroom.School{DB: m.DB, Course: m.Course}
	var children []*child
	for _, p := range pupils {
		c := &child{Pupil: pupiltest.Pupil{Pupil: p, School: school}, awayFrom: never}
		c.Knows = func(skill *tutorial.Skill) bool { return slices.Contains(c.Did, "puzzles/"+skill.ID) }
		c.Think = func() {
			c.took += thinking
			m.now.Add(int64(thinking.Seconds()))
		}
		children = append(children, c)
	}
	// Ada and Dee learn what they practise. Bo never moves, Cy is away from the fifth week, and Eli knew it all.
	ada, bo, cy, dee, eli := children[0], children[1], children[2], children[3], children[4]
	bo.Knows = func(skill *tutorial.Skill) bool { return skill.ID == "at-a-glance" }
	cy.awayFrom = 28
	eli.Knows = func(*tutorial.Skill) bool { return true }
	groups, err := m.DB.CreateGroups(t.Context(), 1,
		db.Group{Name: "Larks", Members: []int64{ada.ID, bo.ID, cy.ID}}, db.Group{Name: "Owls", Members: []int64{dee.ID, eli.ID}})
	enginetest.Must(t, err)

	m.schedule("ages-5-7", groups[0], time.Monday, time.Thursday)
	m.mustMeetOn(0, 3, 7, 10, 14, 17, 21, 24, 28, 31, 35, 38)
	larks := teacher.Path()
	m.schedule("ages-8-11", groups[1], time.Tuesday)
	owlDays := []int{1, 8, 15, 22, 29, 36}
	m.mustMeetOn(owlDays...)

	teacher.Open(paths.Class.Of(1))
	m.mustShow("#planned a", "Meet the board", "Count in chunks")
	teacher.Follow("#next-step .primary")
	teacher.Follow(".project .primary")
	teacher.See("How many marbles are in the glowing hole?")

	// On the first day a Lark's big button leads to the number check, and an Owl has nothing yet.
	tablet := m.Pupil(ada.Pupil.Pupil, browsertest.Laptop)
	tablet.Follow("main .primary")
	tablet.Until(`location.pathname.startsWith("/puzzles/number-check/")`)
	if m.Pupil(dee.Pupil.Pupil, browsertest.Laptop).Has("#assigned") {
		t.Error("an Owl has work before the Owls have met")
	}

	larkDays := []int{0, 3, 7, 10, 17, 21, 24, 28, 31, 35, 38, 42}
	for day := 0; day <= 42; day++ {
		m.morning(day)
		switch day {
		case 11: // next Monday turns out to be a holiday
			m.openClass()
			teacher.Open(larks)
			teacher.Click("#round-the-corner summary")
			teacher.Follow("#round-the-corner [value=move]")
			m.mustMeetOn(larkDays...)
		case 32:
			m.openClass()
			m.mustShow("#behind .person", "Cy")
		}
		for _, c := range children {
			if day >= c.awayFrom {
				continue
			}
			done := len(c.Did)
			enginetest.Must(t, c.DoAssignedWork(t.Context()))
			if len(c.Did) > done {
				c.workedOn = append(c.workedOn, day)
			}
		}
	}
	if !slices.Equal(ada.workedOn, larkDays) || !slices.Equal(dee.workedOn, owlDays) {
		t.Errorf("Ada had work on days %v, and Dee on %v", ada.workedOn, dee.workedOn)
	}

	m.morning(43)
	m.openClass()
	teacher.Follow(`#next-step[data-kind=growth] .primary`)
	teacher.Follow(".group-filter a")
	m.mustShowGrowth("number-check", ada, bo)
	m.mustShow("#growth-number-check .unmoved a", "Bo")
	m.mustShow("#growth-number-check .no-after a", "Cy")
	m.mustShow(`#growth-number-check [data-skill="add-a-capture"] td`, "0 of 2", "1 of 2")
	m.mustShowGrowth("number-check-older", dee, eli)
	m.mustShow("#growth-number-check-older .unmoved a")
	m.mustShow("#growth-number-check-older .full a", "Eli")
	m.mustShow(`#growth-number-check-older [data-skill="laps"] td`, "1 of 2", "2 of 2")

	// The page cannot see the time before a day's first answer, so it may show a little less.
	for i, text := range m.texts("#each-pupil tbody td:first-of-type") {
		var minutes float64
		_, err := fmt.Sscanf(text, "%f min", &minutes)
		if took := children[i].took.Minutes(); err != nil || minutes > took+1 || minutes < 0.8*took {
			t.Errorf("%s took %.0f minutes, and the page says %q", children[i].Name, took, text)
		}
	}
	m.mustShow("#each-pupil tbody th", "Ada", "Bo", "Cy", "Dee", "Eli")
}

// mustShowGrowth checks a number check's card against the answers that some children remember giving.
func (m term) mustShowGrowth(check string, compared ...*child) {
	m.T.Helper()
	card, tasks := "#growth-"+check, []string{"puzzles/" + check, "puzzles/" + check + "-again"}
	var skills []string
	for _, answer := range compared[0].Answers {
		if answer.Task == tasks[0] && !slices.Contains(skills, answer.Skill) {
			skills = append(skills, answer.Skill)
		}
	}
	if rows := m.texts(card + " [data-skill]"); len(rows) != len(skills) || len(rows) == 0 {
		m.T.Fatalf("%s has %d rows, for the skills %v", card, len(rows), skills)
	}
	const askedEach = 2
	var totals [2]float64
	for _, skill := range skills {
		var knowing [2]int
		for _, c := range compared {
			for i, task := range tasks {
				totals[i] += float64(c.rightIn(task, skill))
				knowing[i] += c.rightIn(task, skill) / askedEach
			}
		}
		m.mustShow(fmt.Sprintf(`%s [data-skill=%q] td`, card, skill), fmt.Sprint(knowing[0], " of ", len(compared)), fmt.Sprint(knowing[1], " of ", len(compared)))
	}
	n := float64(len(compared))
	m.mustShow(card+" .mean", fmt.Sprintf("Mean score out of %d: %.1f before, %.1f after", askedEach*len(skills), totals[0]/n, totals[1]/n))
}
