package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"mancala/internal/paths"
	"mancala/internal/play"
	"mancala/internal/roster"
	"mancala/internal/web/auth"
	"mancala/internal/web/httpx"
	"mancala/static"
)

// route is the table of every route, with its guards.
func (s *server) route(e *echo.Echo) {
	// These take little work, and are answered however busy the server is.
	always := router{echo: e, submissions: httpx.NewSubmissions()}
	always.get(paths.Health, s.health)
	always.get(paths.Manifest, s.learn.Manifest)
	always.get(static.Prefix+"*", echo.WrapHandler(http.HandlerFunc(static.Serve)))
	always.with(s.auth.Identify, auth.PupilsOnly).get(paths.PupilEvents, s.room.PupilEvents)
	always.with(s.auth.Identify).get(paths.GameEvents, s.games.Events)
	always.with(s.auth.TeachersOnly, s.teach.OwnClass).get(paths.RoomEvents, s.room.Events)

	pages := always
	pages.admission = []echo.MiddlewareFunc{s.load.Shed}
	anyone := pages.with(s.auth.Identify, s.room.AddInterruption)
	learner := anyone.with(s.auth.ResumeAfterSignIn, s.room.UnlessPaused)
	pupil := anyone.with(s.auth.ResumeAfterSignIn, auth.PupilsOnly)
	teacher := pages.with(s.auth.TeachersOnly)
	ownClass := teacher.with(s.teach.OwnClass)
	ownPupil := teacher.with(s.teach.OwnPupil)

	s.routeSignIn(anyone, learner)
	s.routeAccounts(pages, teacher)
	s.routeSchoolSignIn(pages, teacher)
	s.routeLearning(anyone, learner)
	s.routeGames(learner, pupil, ownPupil)
	s.routeClasses(teacher, ownClass)
	s.routeGroupsAndDates(ownClass)
	s.routePupils(ownPupil)
	s.routeUnits(ownClass)
	s.routeRoom(ownClass, pupil)
	s.routeOwnSets(teacher, ownClass, pupil)
	s.routeAdmin(teacher.with(auth.AdminOnly))
}

func (s *server) routeSignIn(anyone, learner router) {
	anyone.get(paths.Join, s.auth.AskForCode)
	anyone.postHandOver(paths.Join, s.auth.EnterCode)
	anyone.get(paths.ClassNames, s.auth.ClassNames)
	anyone.get(paths.PupilPictures, s.auth.AskForPictures)
	anyone.postHandOver(paths.PupilPictures, s.auth.TapPicture)
	anyone.get(paths.Card, s.auth.Greet)
	anyone.postHandOver(paths.Card, s.auth.UseCard)
	anyone.post(paths.Leave, s.auth.Leave)
	anyone.postHandOver(paths.Guest, s.auth.BecomeGuest)
	learner.get(paths.LearnerHere, httpx.StillHere)
	learner.get(paths.Claim, s.auth.AskClaim)
	learner.post(paths.Claim, s.auth.Claim)

	guest := learner.with(auth.GuestsOnly)
	guest.get(paths.Profiles, s.auth.Profiles)
	guest.post(paths.Profiles, s.auth.AddProfile)
	guest.postHandOver(paths.ProfileUse, s.auth.UseProfile)
	guest.post(paths.ProfileEdit, s.auth.EditProfile)
	guest.post(paths.ProfileCode, s.auth.OfferTransfer)
	guest.post(paths.ProfileErase, httpx.NeedsConfirmation(s.auth.EraseProfile))
}

func (s *server) routeAccounts(anyone, teacher router) {
	anyone.get(paths.Teach, s.auth.TeachersHome)
	anyone.postHandOver(paths.TeacherSignIn, s.auth.SignInTeacher)
	anyone.postHandOver(paths.TeacherSignOut, s.auth.SignOutTeacher)
	anyone.get(paths.Welcome, s.auth.Welcome)
	anyone.postHandOver(paths.Welcome, s.auth.UseLink)
	teacher.get(paths.TeacherHere, httpx.StillHere)
	teacher.get(paths.Account, s.auth.Account)
	teacher.post(paths.Account, s.auth.ChangePassword)

	admin := teacher.with(auth.AdminOnly)
	admin.post(paths.Invite, s.auth.Invite)
	admin.post(paths.ResetPassword, s.auth.ResetPassword)
}

func (s *server) routeLearning(anyone, learner router) {
	anyone.get(paths.Privacy, s.about.Privacy)
	anyone.get(paths.Accessibility, s.about.Accessibility)
	anyone.get(paths.Rules, s.learn.Rules)
	anyone.get(paths.RulesBox, s.learn.RulesBox)
	anyone.get(paths.Board, s.learn.FreeBoard)
	anyone.get(paths.BoardLive, s.learn.BoardProofs)
	anyone.get(paths.BoardMoves, s.learn.PasteMoves)
	anyone.get(paths.BoardEditor, s.learn.EditBoard)
	anyone.get(paths.Paper, s.learn.Paper)
	anyone.get(paths.PaperBoard, s.learn.PaperBoard)
	anyone.with(s.auth.ChoosePaperDigits).get(paths.PaperRules, s.learn.PaperRules)
	anyone.with(s.auth.ChoosePaperDigits).get(paths.Worksheet, s.learn.Worksheet)
	learner.get(paths.Home, s.learn.Home)
	learner.get(paths.Learn, s.learn.CourseMap)
	learner.get(paths.Lesson, s.learn.ShowStep)
	learner.get(paths.LessonDone, s.learn.LessonDone)
	learner.get(paths.Step, s.learn.UnlessWithdrawn(s.learn.ShowStep))
	learner.post(paths.Step, s.learn.UnlessWithdrawn(s.learn.AnswerStep))
	learner.get(paths.TinyGame, s.learn.TinyGame)
	learner.get(paths.Puzzles, s.learn.Puzzles)
	learner.get(paths.PuzzleSet, s.learn.NextPuzzle)
	learner.get(paths.CheckUpDone, s.learn.CheckUpDone)
	learner.get(paths.Puzzle, s.learn.ShowPuzzle)
	learner.post(paths.Puzzle, s.learn.AnswerPuzzle)
	learner.get(paths.Progress, s.learn.Progress)
	learner.get(paths.Looks, s.learn.Looks)
	learner.post(paths.Looks, s.learn.ChooseLook)
}

func (s *server) routeGames(learner, pupil, ownPupil router) {
	limited := s.newGames.Guard
	learner.get(paths.Play, s.games.NewGame)
	learner.get(paths.Game, s.games.ShowGame)
	learner.get(paths.GameLive, s.games.News)
	learner.post(paths.GameMoves, s.games.Move)
	learner.post(paths.GameHint, s.games.Hint)
	learner.post(paths.GameUndo, s.games.Change(play.Undo))
	learner.post(paths.GameUndoAnswer, s.games.AnswerUndo)
	learner.post(paths.GameResign, s.games.Change(play.Resign))
	learner.post(paths.GameJoin, s.games.Join)
	learner.post(paths.GameWithdraw, s.games.Withdraw)
	learner.get(paths.GameReview, s.games.OwnGame(s.games.Review))
	learner.get(paths.GameReviewLive, s.games.OwnGame(s.games.ReviewProofs))
	learner.get(paths.GameRetry, s.games.OwnGame(s.games.TryAgain))
	learner.post(paths.Games, limited(s.games.StartGame))
	learner.post(paths.GameRematch, limited(s.games.Rematch))
	pupil.get(paths.Classmates, s.games.ChooseClassmate)
	pupil.with(s.room.UnlessPaused).post(paths.Challenge, limited(s.games.Challenge))
	ownPupil.get(paths.PupilGame, s.games.PupilsGame(s.games.StepThrough))
	ownPupil.get(paths.PupilGameReview, s.games.PupilsGame(s.games.Review))
	ownPupil.get(paths.PupilGameReviewLive, s.games.PupilsGame(s.games.ReviewProofs))
	ownPupil.get(paths.PupilGameRetry, s.games.PupilsGame(s.games.TryAgain))
}

func (s *server) routeClasses(teacher, ownClass router) {
	byGroup := ownClass.with(s.teach.FilterByGroup)
	teacher.post(paths.Classes, s.teach.CreateClass)
	byGroup.get(paths.Class, s.teach.Report)
	byGroup.get(paths.ClassLive, s.teach.LiveReport)
	byGroup.get(paths.ClassSkills, s.teach.Skills)
	byGroup.get(paths.ClassGrowth, s.teach.Growth)
	byGroup.get(paths.ClassHomeReports, s.teach.HomeReports)
	byGroup.get(paths.ClassCertificates, s.teach.Certificates)
	ownClass.get(paths.ClassPupils, s.teach.Pupils)
	ownClass.postLarge(paths.ClassPupils, s.teach.SavePreferences, httpx.ErrTooLarge)
	ownClass.get(paths.ClassImport, s.teach.AskForList)
	ownClass.postLarge(paths.ClassImport, s.teach.ReadList, roster.ErrTooLarge)
	ownClass.postLarge(paths.ClassImportColumns, s.teach.RereadList, roster.ErrTooLarge)
	ownClass.postLarge(paths.ClassImportConfirm, s.teach.ImportList, roster.ErrTooLarge)
	ownClass.get(paths.ClassCode, s.teach.Poster)
	ownClass.post(paths.ClassCode, s.teach.ChangeCode)
	ownClass.get(paths.ClassCards, s.teach.Cards)
	ownClass.post(paths.ClassCards, s.teach.CardsPrinted)
	ownClass.get(paths.ClassNotes, s.teach.Notes)
	ownClass.get(paths.ClassLessons, s.teach.Assignments)
	ownClass.post(paths.ClassLessons, s.teach.Assign)
	ownClass.get(paths.ClassSettings, s.teach.Settings)
	ownClass.post(paths.ClassSettings, s.teach.SaveSettings)
	ownClass.post(paths.ClassSignOut, s.teach.SignClassOut)
	ownClass.post(paths.ClassShare, s.teach.Share)
	ownClass.post(paths.ClassUnshare, s.teach.Unshare)
	byGroup.get(paths.ClassCSV, s.teach.ExportCSV)
	byGroup.get(paths.ClassXLSX, s.teach.ExportXLSX)
	byGroup.get(paths.ClassJSON, s.teach.ExportClass)
	ownClass.post(paths.ClassErase, httpx.NeedsConfirmation(s.teach.EraseClass))
}

func (s *server) routeGroupsAndDates(ownClass router) {
	byGroup := ownClass.with(s.teach.FilterByGroup)
	byGroup.get(paths.ClassGroups, s.teach.Groups)
	byGroup.post(paths.ClassGroups, s.teach.CreateGroup)
	ownClass.get(paths.Group, s.teach.Group)
	ownClass.post(paths.Group, s.teach.SaveGroup)
	ownClass.post(paths.GroupDelete, httpx.NeedsConfirmation(s.teach.DeleteGroup))
	byGroup.get(paths.ClassAssignments, s.teach.AssignmentList)
	byGroup.get(paths.AssignmentNew, s.teach.NewAssignment)
	byGroup.post(paths.AssignmentNew, s.teach.AddAssignments)
	byGroup.post(paths.AssignmentsCopy, s.teach.CopyAssignments)
	byGroup.get(paths.Assignment, s.teach.Assignment)
	ownClass.post(paths.Assignment, s.teach.RedateAssignment)
	ownClass.post(paths.AssignmentRemove, s.teach.Unassign)
}

func (s *server) routePupils(ownPupil router) {
	ownPupil.get(paths.Pupil, s.teach.Pupil)
	ownPupil.get(paths.PupilCertificate, s.teach.Certificate)
	ownPupil.get(paths.PupilJSON, s.teach.ExportPupil)
	ownPupil.post(paths.PupilRename, s.teach.RenamePupil)
	ownPupil.post(paths.PupilNewPictures, s.teach.ResetPictures)
	ownPupil.post(paths.PupilVoidCard, s.teach.VoidCard)
	ownPupil.post(paths.PupilMove, s.teach.MovePupil)
	ownPupil.get(paths.PupilMerge, s.teach.AskMerge)
	ownPupil.post(paths.PupilMerge, httpx.NeedsConfirmation(s.teach.MergePupils))
	ownPupil.post(paths.PupilForgetNames, s.teach.ForgetAliases)
	ownPupil.post(paths.PupilRemove, s.teach.SetRemoved(true))
	ownPupil.post(paths.PupilRestore, s.teach.SetRemoved(false))
	ownPupil.post(paths.PupilResetLesson, httpx.NeedsConfirmation(s.teach.ResetLesson))
	ownPupil.post(paths.PupilErase, httpx.NeedsConfirmation(s.teach.ErasePupil))
}

func (s *server) routeRoom(ownClass, pupil router) {
	byGroup := ownClass.with(s.teach.FilterByGroup)
	byGroup.get(paths.Room, s.room.Room)
	ownClass.get(paths.RoomLive, s.room.News)
	ownClass.post(paths.RoomAttendance, s.room.MarkAttendance)
	byGroup.postLarge(paths.RoomPair, s.room.Pair, httpx.ErrTooLarge)
	ownClass.post(paths.RoomNextRound, s.room.NextRound)
	ownClass.post(paths.RoomStop, s.room.StopGames)
	ownClass.post(paths.RoomHideStandings, s.room.HideStandings)
	ownClass.post(paths.RoomPause, s.room.Pause)
	ownClass.get(paths.Projector, s.room.ProjectorMenu)
	projected := ownClass.with(httpx.InClassDigits)
	projected.get(paths.ProjectorShow, s.room.Project)
	projected.post(paths.Votes, s.room.Ask)
	projected.get(paths.Votes, s.room.Votes)
	projected.get(paths.VotesLive, s.room.Votes)
	projected.post(paths.VotesClose, s.room.CloseVotes)
	pupil.get(paths.InterruptionLive, s.room.InterruptionNews)
	pupil.get(paths.Standings, s.room.Standings)
	pupil.get(paths.Question, s.room.Question)
	pupil.post(paths.Question, s.room.Vote)
}

func (s *server) routeOwnSets(teacher, ownClass, pupil router) {
	teacher.get(paths.Sets, s.teach.Sets)
	teacher.get(paths.NewPuzzle, s.teach.NewPuzzle)
	teacher.post(paths.NewPuzzle, s.teach.SavePuzzle)
	teacher.get(paths.Set, s.teach.Set)
	teacher.with(s.auth.ChoosePaperDigits).get(paths.SetPrint, s.teach.PrintSet)
	teacher.post(paths.SetRename, s.teach.RenameSet)
	teacher.post(paths.SetPlace, s.teach.PlacePuzzle)
	teacher.post(paths.SetRemove, s.teach.RemovePuzzle)
	teacher.post(paths.SetErase, httpx.NeedsConfirmation(s.teach.EraseSet))
	byGroup := ownClass.with(s.teach.FilterByGroup)
	byGroup.get(paths.ClassSet, s.teach.SetResults)
	byGroup.post(paths.ClassSet, s.teach.AssignSet)

	working := pupil.with(s.room.UnlessPaused)
	working.get(paths.OwnSet, s.learn.ShowOwnPuzzle)
	working.get(paths.OwnPuzzle, s.learn.ShowOwnPuzzle)
	working.post(paths.OwnPuzzle, s.learn.AnswerOwnPuzzle)
}
