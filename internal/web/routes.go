package web

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"mancala/internal/play"
	"mancala/internal/roster"
	"mancala/static"
)

const (
	largestForm = 16 << 10
	// largestUpload leaves room for the form around a class list.
	largestUpload = roster.MostBytes + largestForm
)

// routes registers paths behind the same guards.
type routes struct {
	echo        *echo.Echo
	submissions *submissions
	prefix      string
	// admission comes before all else.
	admission []echo.MiddlewareFunc
	guards    []echo.MiddlewareFunc
}

func (r routes) under(prefix string, guards ...echo.MiddlewareFunc) routes {
	r.prefix += prefix
	r.guards = slices.Concat(r.guards, guards)
	return r
}

func (r routes) get(path string, handler echo.HandlerFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, r.prefix+path, samePerson(handler), slices.Concat(r.admission, r.guards)...)
}

func (r routes) post(path string, handler echo.HandlerFunc) {
	r.smallForm(path, samePerson(acting(handler)))
}

// handOver is post, for a form that says who is here from now on. It works whoever it was drawn for.
func (r routes) handOver(path string, handler echo.HandlerFunc) {
	r.smallForm(path, acting(handler))
}

// smallForm looks for a repeat ahead of the guards, since the first submission may have erased what they look for.
func (r routes) smallForm(path string, handler echo.HandlerFunc) {
	read := func(next echo.HandlerFunc) echo.HandlerFunc {
		return readForm(largestForm, errTooLarge, r.submissions.once(next))
	}
	r.echo.POST(r.prefix+path, handler, slices.Concat(r.admission, []echo.MiddlewareFunc{read}, r.guards)...)
}

// accept is post, for a large form. Its body is read only once the guards have passed.
func (r routes) accept(path string, handler echo.HandlerFunc, most int64, tooLarge error) {
	r.echo.POST(r.prefix+path, readForm(most, tooLarge, r.submissions.once(samePerson(acting(handler)))), slices.Concat(r.admission, r.guards)...)
}

func (s *server) route(e *echo.Echo) {
	plain := routes{echo: e, submissions: newSubmissions()}
	plain.get("/healthz", s.health)
	plain.get(static.Prefix+"*", echo.WrapHandler(http.HandlerFunc(static.Serve)))
	plain.under("", s.identify, pupilsOnly).get("/events", s.pupilStream)
	plain.under("", s.identify).get("/games/:id/events", s.gameStream)
	plain.under("", s.teachersOnly, s.ownClass).get("/teach/classes/:class/room/events", s.teacherStream)
	pages := plain
	pages.admission = []echo.MiddlewareFunc{s.shedLoad}
	s.routeLearners(pages.under("", s.identify, s.heedRoom))
	s.routeTeachers(pages.under("/teach"))
}

func (s *server) routeLearners(anyone routes) {
	anyone.get("/rules/:rules", s.rules)
	anyone.get("/board", s.freeBoard)
	anyone.get("/board/edit", s.editBoard)
	anyone.get("/print", s.paper)
	anyone.get("/print/board", s.paperBoard)
	anyone.get("/print/rules", s.paperRules)
	anyone.get("/print/puzzles", s.worksheet)
	anyone.get("/join", s.join)
	anyone.handOver("/join", s.enterCode)
	anyone.get("/join/:code", s.whoAreYou)
	anyone.get("/join/:code/:pupil", s.askPictures)
	anyone.handOver("/join/:code/:pupil", s.tapPicture)
	anyone.get("/card/:card", s.greet)
	anyone.handOver("/card/:card", s.useCard)
	anyone.post("/leave", s.leave)
	anyone.handOver("/guest", s.becomeGuest)

	pupil := anyone.under("", s.resumeAfterSignIn, pupilsOnly)
	pupil.get("/call"+livePath, s.liveCall)
	pupil.get("/standings", s.standings)
	pupil.get("/question", s.question)
	pupil.post("/question", s.vote)
	pupil.get("/play/classmates", s.chooseClassmate)
	pupil.under("", s.unlessPaused).post("/play/classmates/:pupil", s.rationGames(s.challenge))

	learner := anyone.under("", s.resumeAfterSignIn, s.unlessPaused)
	learner.get("/", s.home)
	learner.get("/here"+livePath, stillHere)
	learner.get("/learn", s.courseMap)
	learner.get("/learn/:lesson", s.showStep)
	learner.get("/learn/:lesson/done", s.lessonDone)
	learner.get("/learn/:lesson/:step", s.unlessWithdrawn(s.showStep))
	learner.post("/learn/:lesson/:step", s.unlessWithdrawn(s.answerStep))
	learner.get("/puzzles", s.puzzles)
	learner.get("/puzzles/:set", s.nextPuzzle)
	learner.get("/puzzles/check-up/done", s.checkUpDone)
	learner.get("/puzzles/:set/:puzzle", s.showPuzzle)
	learner.post("/puzzles/:set/:puzzle", s.answerPuzzle)
	learner.get("/progress", s.progress)
	learner.get("/play", s.newGame)
	learner.post("/games", s.rationGames(s.startGame))
	learner.get("/games/:id", s.showGame)
	learner.post("/games/:id/moves", s.move)
	learner.post("/games/:id/hint", s.hint)
	learner.get("/games/:id/review", s.ownGame(s.review))
	learner.get("/games/:id/review/:move", s.ownGame(s.tryAgain))
	learner.post("/games/:id/undo", s.change(play.Undo))
	learner.post("/games/:id/resign", s.change(play.Resign))
	learner.get("/games/:id"+livePath, s.liveGame)
	learner.post("/games/:id/undo/answer", s.answerUndo)
	learner.post("/games/:id/join", s.joinGame)
	learner.post("/games/:id/withdraw", s.withdrawGame)
	learner.post("/games/:id/rematch", s.rationGames(s.rematch))
	learner.get("/claim", s.askClaim)
	learner.post("/claim", s.claim)

	guest := learner.under("/profiles", guestsOnly)
	guest.get("", s.profiles)
	guest.post("", s.addProfile)
	guest.handOver("/use/:id", s.useProfile)
	guest.post("/edit", s.editProfile)
	guest.post("/code", s.offerTransfer)
	guest.post("/erase", sure(s.eraseProfile))
}

func (s *server) routeTeachers(door routes) {
	door.get("", s.teach)
	door.handOver("/sign-in", s.signInTeacher)
	door.handOver("/sign-out", s.signOutTeacher)
	door.get("/welcome/:token", s.welcome)
	door.handOver("/welcome/:token", s.useLink)

	teacher := door.under("", s.teachersOnly)
	teacher.get("/here"+livePath, stillHere)
	teacher.get("/account", s.account)
	teacher.post("/account", s.changePassword)
	teacher.post("/classes", s.createClass)
	admin := teacher.under("", adminOnly)
	admin.post("/invite", s.invite)
	admin.post("/reset", s.resetPassword)

	class := teacher.under("/classes/:class", s.ownClass)
	class.get("", s.report)
	class.get(livePath, s.liveReport)
	class.get("/skills", s.classSkills)
	class.get("/pupils", s.classPupils)
	class.accept("/pupils", s.savePreferences, largestUpload, errTooLarge)
	class.get("/import", s.askForList)
	class.accept("/import", s.readList, largestUpload, roster.ErrTooLarge)
	class.accept("/import/columns", s.rereadList, largestUpload, roster.ErrTooLarge)
	class.accept("/import/confirm", s.importList, largestUpload, roster.ErrTooLarge)
	class.get("/code", s.poster)
	class.post("/code", s.changeCode)
	class.get("/cards", s.cards)
	class.post("/cards", s.cardsPrinted)
	class.get("/notes", s.notes)
	class.get("/lessons", s.assignments)
	class.post("/lessons", s.assign)
	class.get("/settings", s.settings)
	class.post("/settings", s.saveSettings)
	class.post("/sign-out", s.signClassOut)
	class.post("/share", s.share)
	class.post("/unshare", s.unshare)
	class.get("/export.csv", s.exportCSV)
	class.get("/export.xlsx", s.exportXLSX)
	class.get("/export.json", s.exportClass)
	class.post("/erase", sure(s.eraseClass))
	s.routeRoom(class)

	pupil := teacher.under("/pupils/:pupil", s.ownPupil)
	pupil.get("", s.pupilPage)
	pupil.get("/games/:id", s.pupilsGame(s.stepThrough))
	pupil.get("/games/:id/review", s.pupilsGame(s.review))
	pupil.get("/games/:id/review/:move", s.pupilsGame(s.tryAgain))
	pupil.get("/certificate", s.certificate)
	pupil.get("/export.json", s.exportPupil)
	pupil.post("/rename", s.renamePupil)
	pupil.post("/pictures", s.resetPictures)
	pupil.post("/card", s.voidCard)
	pupil.post("/move", s.movePupil)
	pupil.get("/merge", s.askMerge)
	pupil.post("/merge", sure(s.mergePupils))
	pupil.post("/forget-names", s.forgetAliases)
	pupil.post("/remove", s.setRemoved(true))
	pupil.post("/restore", s.setRemoved(false))
	pupil.post("/reset", sure(s.resetLesson))
	pupil.post("/erase", sure(s.erasePupil))
}

func (s *server) routeRoom(class routes) {
	class.get("/room", s.room)
	class.get("/room"+livePath, s.liveRoom)
	class.post("/room/attendance", s.markAttendance)
	class.accept("/room/pair", s.runRoom(s.pair), largestUpload, errTooLarge)
	class.post("/room/round", s.runRoom(s.nextRound))
	class.post("/room/stop", s.runRoom(s.stopGames))
	class.post("/room/hide", s.runRoom(s.hideStandings))
	class.post("/room/pause", s.runRoom(s.pause))
	class.get("/projector", s.projectorMenu)
	class.get("/projector/show", s.project)
	class.post("/votes", s.ask)
	class.get("/votes", s.votes)
	class.get("/votes"+livePath, s.votes)
	class.post("/votes/close", s.closeVotes)
}
