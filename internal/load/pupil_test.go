//go:build long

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

func (p *pupil) open(method, path, form string) error {
	whole, err := p.visit(method, path, form)
	if err == nil {
		p.page, p.news = whole, whole.news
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

// act makes one tap. A pupil whom the server does not answer goes on from the same page, as a browser does.
func (p *pupil) act() error {
	switch game := strings.HasPrefix(p.page.action, "/games/"); {
	case p.cookie == "":
		return p.open(http.MethodPost, "/join", "code="+p.card)
	case p.page.next != "" && p.random.IntN(8) > 0:
		return p.swap(http.MethodGet, p.page.next, "")
	case len(p.page.answers) == 0 || p.page.next != "":
		return p.choose()
	case game && p.random.IntN(10) == 0:
		p.hints++
		return p.tap(strings.TrimSuffix(p.page.action, "moves")+"hint", "step=2")
	case p.page.hinted && p.random.IntN(2) == 0:
		return p.tap(p.page.action, "do=hint")
	}
	return p.tap(p.page.action, p.guess())
}

func (p *pupil) guess() string { return p.page.answers[p.random.IntN(len(p.page.answers))] }

func (p *pupil) swap(method, path, form string) error {
	stage, err := p.request(method, path, form, true)
	if err == nil {
		p.page = stage
	}
	return err
}

func (p *pupil) tap(action, form string) error {
	if err := p.swap(http.MethodPost, action, form+"&rev="+p.page.rev); err != nil {
		return err
	}
	rev, err := strconv.Atoi(p.page.rev)
	if err != nil {
		return fmt.Errorf("%s gave no board: %w", action, err)
	}
	if id, found := strings.CutPrefix(action, "/games/"); found {
		note(p.positions, id[:strings.Index(id, "/")], rev, p.page.position)
	} else if p.page.wrong || p.page.right {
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
