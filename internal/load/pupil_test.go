package load_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"

	"mancala/tutorial"
)

// pupil is simulated. They read the page and tap what it offers, and note all that the server acknowledges.
type pupil struct {
	device
	id     int64
	card   string
	course *tutorial.Course
	random *rand.Rand
	page   page
	// news is what the page asks for by itself, now and then.
	news string

	// positions are those shown in each game, and judged the answers to each step, both by revision.
	positions map[string]map[int]string
	judged    map[string]map[int]string
	hints     int
}

func (p *pupil) open(method, path, form string) (err error) {
	if p.page, err = p.visit(method, path, form); err == nil {
		p.news = after(p.page.html, "data-news=")
	}
	return err
}

// choose starts a lesson half of the time, a game three times in ten, and otherwise puzzles.
func (p *pupil) choose() error {
	switch n := p.random.IntN(10); {
	case n < 5:
		return p.open(http.MethodGet, "/learn/"+p.course.Lessons[p.random.IntN(len(p.course.Lessons))].ID, "")
	case n < 8:
		return p.open(http.MethodPost, "/games", fmt.Sprintf("rules=%s&opponent=%d", []string{"marble", "bao"}[p.random.IntN(2)], 1+p.random.IntN(4)))
	}
	skills := tutorial.Skills()
	return p.open(http.MethodGet, "/puzzles/"+skills[p.random.IntN(len(skills))].ID, "")
}

// act makes one tap. After a failure the pupil starts something new.
func (p *pupil) act() error {
	action, answers := p.page.action(), p.page.answers()
	next := after(p.page.html, ` hx-replace-url="true" class="button primary" id=`)
	switch game := strings.HasPrefix(action, "/games/"); {
	case p.cookie == "":
		return p.open(http.MethodPost, "/join", "code="+p.card)
	case next != "" && p.random.IntN(8) > 0:
		return p.follow()
	case len(answers) == 0 || next != "":
		return p.choose()
	case game && p.random.IntN(10) == 0:
		p.hints++
		return p.tap(strings.TrimSuffix(action, "moves")+"hint", "step=2")
	case !game && p.page.has(`id="hint"`) && (p.page.has("feedback wrong") || p.page.has("beckon") || p.random.IntN(4) == 0):
		return p.tap(action, "do=hint")
	}
	return p.tap(action, answers[p.random.IntN(len(answers))])
}

// follow takes the link to the next step or puzzle, which is the last on its page.
func (p *pupil) follow() (err error) {
	link := after(p.page.html[strings.LastIndex(p.page.html, "hx-get="):], "hx-get=")
	p.page, err = p.request(http.MethodGet, link, "", true)
	return err
}

func (p *pupil) tap(action, form string) (err error) {
	if p.page, err = p.request(http.MethodPost, action, form+"&rev="+p.page.rev(), true); err != nil {
		return err
	}
	rev, err := strconv.Atoi(p.page.rev())
	if err != nil {
		return fmt.Errorf("%s gave no board: %w", action, err)
	}
	if id, found := strings.CutPrefix(action, "/games/"); found {
		note(p.positions, id[:strings.Index(id, "/")], rev, after(p.page.html, "data-position="))
	} else if p.page.has("feedback wrong") || p.page.has(`#check"`) {
		note(p.judged, strings.TrimPrefix(strings.TrimPrefix(action, "/learn"), "/"), rev, form)
	}
	return nil
}

func note(ledger map[string]map[int]string, key string, rev int, value string) {
	if ledger[key] == nil {
		ledger[key] = map[int]string{}
	}
	ledger[key][rev] = value
}
