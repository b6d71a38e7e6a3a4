package web

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"mancala/internal/enginetest"
)

// The roles. The class's teacher is not the admin, who gets nothing more for being one.
const (
	visitor   = "visitor"
	guest     = "guest"
	owner     = "the pupil"
	classmate = "a classmate"
	teacher   = "their teacher"
	admin     = "the admin"
)

var everyone = []string{visitor, guest, owner, classmate, teacher, admin}

// access lists every route, with who may use it. GET stands for HEAD too.
var access = []struct {
	roles  []string
	routes string
}{
	{everyone, `GET /healthz, GET /static/*, GET /, GET /learn, GET /learn/:lesson, GET /learn/:lesson/done, GET /learn/:lesson/:step,
		POST /learn/:lesson/:step, GET /rules/:rules, GET /rules/box, GET /board, GET /board/edit, GET /board/live, GET /board/moves, GET /print, GET /print/board, GET /print/rules, GET /print/puzzles,
		GET /progress, GET /here/live, GET /looks, POST /looks, GET /tiny-game/:lesson, GET /manifest.webmanifest,
		GET /puzzles, GET /puzzles/:set, GET /puzzles/check-up/done, GET /puzzles/:set/:puzzle, POST /puzzles/:set/:puzzle, GET /play, POST /games,
		GET /join, POST /join, GET /join/:code, GET /join/:code/:pupil, POST /join/:code/:pupil, GET /card/:card, POST /card/:card,
		POST /leave, POST /guest, GET /claim, POST /claim, GET /profiles, POST /profiles, POST /profiles/use/:id, POST /profiles/edit,
		POST /profiles/code, POST /profiles/erase,
		GET /teach, POST /teach/sign-in, POST /teach/sign-out, GET /teach/welcome/:token, POST /teach/welcome/:token`},
	{[]string{owner}, `GET /games/:id, POST /games/:id/moves, POST /games/:id/undo, POST /games/:id/resign,
		GET /games/:id/live, GET /games/:id/events, POST /games/:id/undo/answer, POST /games/:id/join, POST /games/:id/withdraw,
		POST /games/:id/rematch, POST /games/:id/hint, GET /games/:id/review, GET /games/:id/review/live, GET /games/:id/review/:move`},
	{[]string{owner, classmate}, `GET /events, GET /call/live, GET /standings, GET /question, POST /question, GET /play/classmates,
		POST /play/classmates/:pupil`},
	{[]string{teacher, admin}, `GET /teach/here/live, GET /teach/account, POST /teach/account, POST /teach/classes`},
	{[]string{owner, classmate}, `GET /sets/:own, GET /sets/:own/:question, POST /sets/:own/:question`},
	{[]string{teacher, admin}, `GET /teach/sets, GET /teach/new-puzzle, POST /teach/new-puzzle`},
	{[]string{teacher}, `GET /teach/sets/:own, GET /teach/sets/:own/print, POST /teach/sets/:own/rename, POST /teach/sets/:own/place,
		POST /teach/sets/:own/remove, POST /teach/sets/:own/erase, GET CLASS/sets/:own, POST CLASS/sets/:own`},
	{[]string{admin}, `GET /teach/school/translations, GET /teach/school/translations/:language/export.xlsx`},
	{[]string{teacher}, `GET CLASS/growth, GET CLASS/home-reports, GET CLASS/certificates`},
	{everyone, `GET /privacy, GET /accessibility`},
	{everyone, `POST /teach/oidc/sign-in, GET /teach/oidc/callback, POST /teach/welcome/:token/oidc`},
	{[]string{teacher, admin}, `POST /teach/account/link, POST /teach/account/unlink, POST /teach/account/first-password`},
	{[]string{admin}, `GET /teach/school/sign-in, POST /teach/school/sign-in`},
	{[]string{admin}, `GET /teach/school/settings, POST /teach/school/settings, POST /teach/school/time-zone`},
	{[]string{admin}, `GET /teach/school/import, POST /teach/school/import, POST /teach/school/import/confirm`},
	{[]string{admin}, `POST /teach/invite, POST /teach/reset`},
	{[]string{admin}, `GET /teach/school`},
	{[]string{admin}, `POST /teach/school/invitations, POST /teach/school/invitations/cancel, GET /teach/school/teachers/:teacher,
		POST /teach/school/teachers/:teacher/role, POST /teach/school/teachers/:teacher/disable, POST /teach/school/teachers/:teacher/enable,
		POST /teach/school/teachers/:teacher/reset, POST /teach/school/teachers/:teacher/hand-over, POST /teach/school/teachers/:teacher/remove,
		GET /teach/school/classes, POST /teach/school/classes/:class/join, POST /teach/school/classes/:class/leave,
		POST /teach/school/classes/:class/give, POST /teach/school/teachers/:teacher/unlink,
		GET /teach/school/audit, GET /teach/school/audit/export.csv`},
	{[]string{teacher}, `GET CLASS/units, POST CLASS/units, GET CLASS/unit-plans/:unit, GET CLASS/units/:schedule, GET CLASS/units/:schedule/plans,
		POST CLASS/units/:schedule/cancel, GET CLASS/units/:schedule/meetings/:meeting, POST CLASS/units/:schedule/meetings/:meeting, POST CLASS/next-step`},
	{[]string{teacher}, `GET CLASS, GET CLASS/live, GET CLASS/skills, GET CLASS/pupils, POST CLASS/pupils, GET CLASS/import, POST CLASS/import, POST CLASS/import/columns,
		POST CLASS/import/confirm, GET CLASS/code, POST CLASS/code, GET CLASS/cards, POST CLASS/cards, GET CLASS/notes,
		GET CLASS/lessons, POST CLASS/lessons, GET CLASS/settings, POST CLASS/settings, POST CLASS/sign-out, POST CLASS/share,
		POST CLASS/unshare, GET CLASS/export.csv, GET CLASS/export.xlsx, GET CLASS/export.json, POST CLASS/erase,
		GET CLASS/groups, POST CLASS/groups, GET CLASS/groups/:group, POST CLASS/groups/:group, POST CLASS/groups/:group/delete,
		GET CLASS/assignments, GET CLASS/assignments/new, POST CLASS/assignments/new, POST CLASS/assignments/copy,
		GET CLASS/assignments/:assignment, POST CLASS/assignments/:assignment, POST CLASS/assignments/:assignment/remove,
		GET CLASS/room, GET CLASS/room/live, GET CLASS/room/events, POST CLASS/room/pair, POST CLASS/room/round, POST CLASS/room/stop,
		POST CLASS/room/attendance, POST CLASS/room/hide, POST CLASS/room/pause, GET CLASS/projector, GET CLASS/projector/show, POST CLASS/votes, GET CLASS/votes,
		GET CLASS/votes/live, POST CLASS/votes/close,
		GET PUPIL, GET PUPIL/games/:id, GET PUPIL/games/:id/review, GET PUPIL/games/:id/review/live, GET PUPIL/games/:id/review/:move,
		GET PUPIL/certificate, GET PUPIL/export.json, POST PUPIL/rename, POST PUPIL/pictures,
		GET PUPIL/merge, POST PUPIL/merge, POST PUPIL/forget-names,
		POST PUPIL/card, POST PUPIL/move, POST PUPIL/remove, POST PUPIL/restore, POST PUPIL/reset, POST PUPIL/erase`},
}

func allowedRoles() map[string][]string {
	allowed := map[string][]string{}
	expand := strings.NewReplacer("CLASS", "/teach/classes/:class", "PUPIL", "/teach/pupils/:pupil")
	for _, group := range access {
		for route := range strings.SplitSeq(group.routes, ",") {
			allowed[expand.Replace(strings.TrimSpace(route))] = group.roles
		}
	}
	return allowed
}

func TestEveryRouteLetsInJustTheRolesThatItShould(t *testing.T) {
	s := newSite(t)
	head, lee := s.teacher("head"), s.teacher("ms lee")
	class := lee.class("2B", "Ana Privatename", "Bo")
	ana, bo := class.pupils()[0], class.pupils()[1]
	game := s.withCard(ana).post("/games", "opponent=friend").click("#cell-3")
	account, err := s.DB.TeacherNamed(t.Context(), "ms lee")
	enginetest.Must(t, err)
	class.assign(class.group("Fig", ana), "task=sowing")
	class.assignOwnSet()
	class.scheduleUnit("ages-5-7", "", time.Monday)
	fill := strings.NewReplacer(":own", "1", ":question", extraTurnPuzzle, ":class", fmt.Sprint(class.id), ":pupil", fmt.Sprint(ana.ID), ":id", strings.TrimPrefix(game.path, "/games/"),
		":lesson", "board", ":step", "your-holes", ":rules", "bao", ":code", class.code(), ":card", bo.Card, ":token", "none", ":move", "1")
	// What the admin may do to a teacher or a class is done to spare ones.
	spare, spareTeacher := s.addTeacher("mx spare")
	spareClass := spareTeacher.class("3C")
	firstGroupAndAssignment := strings.NewReplacer(":language", "fr", ":group", "1", ":assignment", "1")
	// A route may sign a role in or out, so each request gets a copy of its cookies.
	roles := map[string]*browser{visitor: s.browser(), guest: s.browser(), owner: game.from, classmate: s.withCard(bo), teacher: lee, admin: head}
	roles[guest].post("/games", "")
	cookies := map[string][]*http.Cookie{}
	address, err := url.Parse(s.url)
	enginetest.Must(t, err)
	for role, b := range roles {
		cookies[role] = b.client.Jar.Cookies(address)
	}
	ask := func(role, method, route, form string) (page, bool) {
		b := s.browser()
		b.client.Jar.SetCookies(address, cookies[role])
		path := fill.Replace(firstGroupAndAssignment.Replace(route))
		switch {
		case strings.HasSuffix(route, "/events"):
			method = http.MethodHead // a stream has no end
		case strings.Contains(route, ":teacher"):
			path = strings.Replace(path, ":teacher", fmt.Sprint(spare), 1)
		case strings.HasPrefix(route, "/teach/school/classes/"):
			path = strings.Replace(route, ":class", fmt.Sprint(spareClass.id), 1)
		case route == "/tiny-game/:lesson":
			path = "/tiny-game/sowing"
		case strings.Contains(route, "/unit"):
			path = strings.NewReplacer(":unit", "ages-5-7", ":schedule", "1", ":meeting", "meet-the-board").Replace(path)
		case strings.HasSuffix(route, "/next-step"):
			form += "&task=board"
		case strings.HasSuffix(route, "/show"):
			path += "?lesson=board"
		case route == "/play/classmates/:pupil" && role == owner:
			path = fmt.Sprint("/play/classmates/", bo.ID)
		}
		p := b.send(method, path, strings.NewReader(form))
		return p, p.status == http.StatusForbidden || p.status == http.StatusNotFound || strings.HasPrefix(p.path, "/teach?next=")
	}
	state := func() string {
		var record strings.Builder
		now, err := s.DB.Class(t.Context(), account.ID, class.id)
		enginetest.Must(t, err)
		enginetest.Must(t, s.school().WriteRecord(t.Context(), &record, now, class.pupils()[:1]))
		return fmt.Sprint(record.String(), now, class.pupils())
	}

	allowed, registered := allowedRoles(), newServer(s.Config).handler().Routes()
	before, form := state(), "sure=on&rev=2&pit=1&name=X&id=&lesson=board&username=head"
	for _, route := range registered {
		may, known := allowed[strings.Replace(route.Method, http.MethodHead, http.MethodGet, 1)+" "+route.Path]
		if !known {
			t.Errorf("nobody has said who may use %s %s", route.Method, route.Path)
		}
		for _, role := range everyone {
			if slices.Contains(may, role) {
				continue
			}
			if p, refused := ask(role, route.Method, route.Path, form); !refused || strings.Contains(p.body, "Privatename") {
				t.Errorf("%s got %s %s", role, route.Method, route.Path)
			}
		}
	}
	if state() != before {
		t.Errorf("a refused request changed\n%s\nto\n%s", before, state())
	}

	// Signing out ends a role, so it comes last. With these forms, nothing else does.
	form = "rev=0&lesson=board&class=" + fmt.Sprint(class.id) + "&username=ms+lee&code=" + bo.Card
	last := []string{"/teach/classes/:class/sign-out", "/teach/pupils/:pupil/card", "/teach/pupils/:pupil/remove"}
	last = slices.Insert(last, 0, "/teach/classes/:class/assignments/:assignment/remove")
	order := func(path string) int {
		if len(allowed["POST "+path]) == len(everyone) || strings.HasPrefix(path, "/join") {
			return len(last)
		}
		return slices.Index(last, path)
	}
	slices.SortFunc(registered, func(a, b *echo.Route) int { return order(a.Path) - order(b.Path) })
	for _, route := range registered {
		may := allowed[route.Method+" "+route.Path]
		for _, role := range may {
			p, refused := ask(role, route.Method, route.Path, form)
			if len(may) == len(everyone) && role != teacher && strings.Contains(p.body, "Privatename") {
				t.Errorf("%s saw a surname at %s", role, route.Path)
			}
			if p.status >= http.StatusInternalServerError || refused && len(may) < len(everyone) {
				t.Errorf("%s was refused %s %s with %d", role, route.Method, route.Path, p.status)
			}
		}
		delete(allowed, route.Method+" "+route.Path)
	}
	if len(allowed) > 0 {
		t.Errorf("listed, but not registered: %v", allowed)
	}
}
