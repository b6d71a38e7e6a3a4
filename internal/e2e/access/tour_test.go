//go:build long

package access_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/ssotest"
	"mancala/internal/web"
	"mancala/views"
)

const pupilNames = "Maximiliana Okafor-Nyambura\nBo Lin\nAna"

// tour shows every kind of page to a test, in one language.
type tour struct {
	*browsertest.Site
	language string
	inspect  func(name string, b *browsertest.Tab)
	seen     []string
}

// everyPage fails if a route has a page that the tour does not reach.
func everyPage(s *browsertest.Site, language string, inspect func(name string, b *browsertest.Tab)) {
	s.BaseURL = s.URL // notes for home need a public address
	s.Provider = ssotest.Start(s.T).Provider()
	s.Restart(0)
	t := &tour{Site: s, language: language, inspect: inspect}
	guest := t.speaking(s.Device(browsertest.Laptop))
	t.lessons(guest)
	t.otherPages(guest)
	t.school(guest)

	notPages := regexp.MustCompile(`/(healthz|callback|manifest\.webmanifest|events|live|export\.\w+|static/\*)$|^/puzzles/:set$`)
	for _, route := range reflect.ValueOf(web.New(s.Config)).MethodByName("Routes").Call(nil)[0].Seq2() {
		method, path := route.Elem().FieldByName("Method").String(), route.Elem().FieldByName("Path").String()
		pattern := regexp.MustCompile("^" + regexp.MustCompile(`:\w+`).ReplaceAllString(path, "[^/]+") + "$")
		if method == "GET" && !notPages.MatchString(path) && !slices.ContainsFunc(t.seen, pattern.MatchString) {
			s.T.Errorf("the tour misses %s", path)
		}
	}
}

func (t *tour) speaking(b *browsertest.Tab) *browsertest.Tab {
	b.Still().Open("/?lang=" + t.language)
	return b
}

func (t *tour) look(b *browsertest.Tab, name string) {
	t.seen = append(t.seen, b.Path())
	t.inspect(name, b)
	b.Resize(browsertest.Laptop)
}

// visit looks at some paths, each named by its words.
func (t *tour) visit(b *browsertest.Tab, paths ...string) {
	for _, path := range paths {
		b.Open(path)
		b.Skip()
		t.look(b, strings.Join(append([]string{"page"}, regexp.MustCompile(`\b[a-z]{2,12}\b`).FindAllString(path, 5)...), "-"))
	}
}

func (t *tour) after(b *browsertest.Tab, button, name string) {
	b.Tap(button)
	t.look(b, name)
}

func (t *tour) lessons(b *browsertest.Tab) {
	t.visit(b, "/", "/learn/sowing", "/learn/captures/how-many", "/learn/ending/out-first", "/learn/corner/past-their-large-hole")
	t.after(b, "#cell-4", "wrong-answer")
	b.Open("/learn/board")
	for _, step := range t.Course.Lesson("board").Steps {
		for _, button := range lessontest.Solve(t.T, step) {
			b.Tap(button)
		}
		if step.ID == "across" {
			t.look(b, "right-answer")
		}
		b.Tap("#next")
	}
	t.look(b, "lesson-done")
	t.visit(b, "/learn", "/looks", "/?again", "/tiny-game/captures", "/tiny-game/extra-turns?pits=65&pit=6", "/puzzles", "/puzzles/challenge", "/puzzles/check-up")
	for b.Has("#pass") {
		b.Tap("#pass")
		b.Tap("#next")
	}
	t.look(b, "check-up-done")
	t.visit(b, "/puzzles?topic=numbers", "/puzzles/missing-part?seed=1&level=3", "/puzzles/laps?seed=1&level=3", "/print/puzzles?skill=reach-the-store")
}

// loseGame returns the game's path.
func (t *tour) loseGame(b *browsertest.Tab) string {
	b.Open("/play?rules=marble,seeds=2&opponent=5&coach=on")
	t.after(b, ".sticky", "game")
	t.after(b, "#hint", "hint")
	t.after(b, "button.cell", "doubt")
	for !b.Has("#review") {
		if b.Has("#sure") {
			b.Tap("#sure")
		} else {
			b.Tap("button.cell")
		}
	}
	t.look(b, "game-over")
	return b.Path()
}

func (t *tour) otherPages(b *browsertest.Tab) {
	t.visit(b, "/play", "/progress", "/rules/bao", "/rules/box", "/puzzles?rules=bao", "/board?pit=4", "/board?moves=4122&at=3", "/board/moves", "/board?moves=44",
		"/play?position=1,1,2,0,0,0,10,3,2,7,0,0,2,8:S", "/board/edit", "/print", "/print/board", "/print/rules",
		"/print/puzzles?skill=final-count", "/profiles", "/join", "/nowhere", "/board?position=1", "/teach")
	t.visit(b, "/privacy", "/accessibility")
	t.visit(b, "/rules/oware", "/board?values=off&rules=oware&position=2,0,1,0,20,0,12,0,0,0,0,0,0,13:S")
	b.Open("/play?rules=bao&opponent=5")
	b.Click("[value=them]")
	t.after(b, ".sticky", "lopsided")
	b.StartGame("marble", "live")
	t.look(b, "invitation")
	b.Open("/play?rules=kalah,sweep=none,clockwise=on")
	t.after(b, ".sticky", "house-rules")
	t.visit(b, b.Path()+"?rules=first")
	b.Open("/profiles")
	b.Click("details:has([action$=code]) summary")
	t.after(b, "[action$=code] button", "transfer-code")
}

func (t *tour) school(b *browsertest.Tab) {
	teacher, code, pupils := t.FirstClass(pupilNames)
	t.speaking(teacher)
	// Only a page that runs from the right shows them.
	enginetest.Must(t.T, t.DB.ChangeClass(t.T.Context(), 1, func(c *db.Class) { c.EasternDigits = true }))
	t.visit(b, "/join/"+code, fmt.Sprint("/join/", code, "/", pupils[0].ID), views.CardURL(pupils[0].Card))
	t.after(b, "main .primary", "claim")
	b.Tap("[value=yes]")
	enginetest.Must(t.T, t.DB.Assign(t.T.Context(), 1, []db.Assignment{{Task: "corner", Due: "2030-09-30"}, {Task: "puzzles/capture"}}))
	for step, oneShort := range map[string]string{"last-of-two": "#cell-3", "last-of-four": "#cell-4"} {
		b.Open("/learn/sowing/" + step)
		b.Tap(oneShort)
	}
	game := t.loseGame(b)
	t.visit(b, game+"/review", game+"/review/1", game+"?move=2", "/?assigned", "/play/classmates")

	class, pupil := views.ClassURL(1), views.PupilURL(pupils[0].ID)
	t.visit(teacher, "/teach?classes", class, class+"/skills", class+"/pupils", class+"/code", class+"/cards", class+"/notes", class+"/lessons",
		class+"/settings", pupil, pupil+"/certificate", pupil+game, pupil+game+"/review", pupil+game+"/review/1", class+"/import")
	teacher.Do(chromedp.SetValue(chromedp.CSS("textarea"), "Ana;7\nΖωή;8\n;9"))
	t.after(teacher, "form .primary", "preview")
	t.visit(teacher, fmt.Sprint(pupil, "/merge?with=", pupils[1].ID))
	teacher.Open("/teach/account")
	t.after(teacher, "[action$=invite] button", "account")
	t.visit(b, "/teach?sign-in", strings.TrimPrefix(browsertest.Eval[string](teacher, `document.querySelector("[name=link]").value`), t.URL))
	t.visit(teacher, "/teach/account", "/teach/school")
	t.visit(teacher, "/teach/school/sign-in")
	t.visit(teacher, "/teach/school/settings")
	t.ownPuzzles(teacher, b)
	t.visit(teacher, class+"/growth", class+"/home-reports", class+"/certificates")
	t.visit(teacher, "/teach/school/translations")
	t.schoolImport(teacher, pupils)
	t.groups(teacher, pupils)
	t.unit(teacher)
	t.room(teacher, b, t.Pupil(pupils[1], browsertest.Laptop))
	t.people(teacher)
}

// schoolImport stops at the preview, so that the class stays as it is.
func (t *tour) schoolImport(teacher *browsertest.Tab, pupils []db.Pupil) {
	t.visit(teacher, "/teach/school/import")
	teacher.Click("#school-list summary")
	teacher.Do(chromedp.SetValue(chromedp.CSS("textarea"), "Name;Class;Teacher\n"+pupils[0].Name+";3;Ζωή\nΖωή;3;Ζωή"))
	teacher.Click("[value=new-year]")
	teacher.Write("year", "2027")
	t.after(teacher, "#school-list .primary", "school-preview")
}

func (t *tour) groups(teacher *browsertest.Tab, pupils []db.Pupil) {
	ids, err := t.DB.CreateGroups(t.T.Context(), 1, db.Group{Name: "Maximiliana", Members: []int64{pupils[0].ID, pupils[1].ID}})
	enginetest.Must(t.T, err)
	enginetest.Must(t.T, t.DB.AddAssignments(t.T.Context(), 1, []db.Assignment{{Task: "games/bao/play-2", GroupID: ids[0], Start: "2020-09-01", Due: "2020-09-30"}}))
	assigned, err := t.DB.ClassAssignments(t.T.Context(), 1)
	enginetest.Must(t.T, err)
	class := views.ClassURL(1)
	t.visit(teacher, class+"/groups", fmt.Sprint(class, "/groups/", ids[0]), class+"/assignments",
		class+"/assignments/new?task=games/bao/beat-2&task=sowing", fmt.Sprint(class, "/assignments/", assigned[0].ID))
}

// unit cancels what it schedules, so that the pupils' pages are the same on any day of the week.
func (t *tour) unit(teacher *browsertest.Tab) {
	class := views.ClassURL(1)
	t.visit(teacher, class+"/unit-plans/ages-8-11", class+"/units")
	teacher.Click("[name=weekday]")
	t.after(teacher, ".unit-form .primary", "schedule")
	schedule := teacher.Path()
	t.visit(teacher, schedule+"?change=one-in-each", schedule+"/plans", schedule+"/meetings/one-in-each", class+"?planned")
	enginetest.Must(t.T, t.DB.CancelSchedule(t.T.Context(), 1, 1))
}

func (t *tour) room(teacher, pupil, classmate *browsertest.Tab) {
	class := views.ClassURL(1)
	classmate.Open("/healthz")
	pupil.Open("/")
	t.visit(teacher, class+"/projector", class+"/projector/show?lesson=captures&step=how-many")
	t.after(teacher, "#ask", "votes")
	pupil.WaitFor(".choice")
	t.after(pupil, ".choice", "ballot")
	teacher.Tap("#cancel")
	pupil.Until(`location.pathname === "/"`)
	teacher.Open(class + "/room")
	teacher.Tap(`[action$="/pause"] button`)
	pupil.WaitFor("#paused")
	pupil.Until(`location.pathname === "/" && document.readyState === "complete"`)
	t.look(pupil, "paused")
	t.after(teacher, `[action$="/pause"] button`, "room")
	t.after(teacher, "[value=tournament]", "tournament")
	pupil.Until(`location.pathname.startsWith("/games/") && document.readyState === "complete"`)
	t.look(pupil, "rules-first")
	t.after(pupil, "#next", "live-game")
	t.visit(pupil, "/standings")
}

func (t *tour) ownPuzzles(teacher, pupil *browsertest.Tab) {
	t.visit(teacher, "/teach/new-puzzle")
	teacher.Do(chromedp.SetValue(chromedp.CSS("[name=name]"), "Friday"))
	t.after(teacher, "main .primary", "own-set")
	teacher.Tap(".results")
	t.after(teacher, ".assign", "own-set-assigned")
	t.visit(teacher, "/teach/sets", "/teach/sets/1/print")
	t.visit(pupil, "/sets/1", "/sets/1/extra-turn_marble_3-3-3-3-3-3-0-3-3-3-3-3-3-0_0")
}
