package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
)

const saveList = "main .primary"

// previewSchool pastes a school's list: for a new year, if that has a name.
func (b *browser) previewSchool(year string, rows ...string) page {
	b.t.Helper()
	purpose := "update"
	if year != "" {
		purpose = "new-year"
	}
	return b.get("/teach/school/import").click("#school-list button", "rows", strings.Join(rows, "\n"), "purpose", purpose, "year", year)
}

func (p page) saveSchool(typed ...string) page {
	p.from.t.Helper()
	return p.click(saveList, typed...).want(http.StatusOK, "The school’s list is saved")
}

func (s *site) roll() db.Roll {
	roll, err := s.DB.Roll(s.t.Context())
	enginetest.Must(s.t, err)
	return roll
}

// wantSchool checks every class, written as "2B[teacher]: Ana, Bo", with a ~ before what is archived or removed.
func (s *site) wantSchool(want ...string) {
	s.t.Helper()
	mark := map[bool]string{true: "~"}
	var got []string
	for _, class := range s.roll().Classes {
		teachers, err := s.DB.ClassTeachers(s.t.Context(), class.ID)
		enginetest.Must(s.t, err)
		pupils, err := s.DB.Pupils(s.t.Context(), class.ID)
		enginetest.Must(s.t, err)
		text := mark[class.Archived] + class.Name
		for _, teacher := range teachers {
			text += "[" + teacher.Username + "]"
		}
		var names []string
		for _, p := range pupils {
			names = append(names, mark[p.Removed]+classroom.FullName(p))
		}
		got = append(got, strings.TrimSpace(text+": "+strings.Join(names, ", ")))
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the school is\n%q, not\n%q", got, want)
	}
}

func (s *site) pupilNamed(name string) db.Pupil {
	pupils := s.roll().Pupils
	return pupils[slices.IndexFunc(pupils, func(p db.Candidate) bool { return p.Name == name })].Pupil
}

func (b *browser) classOf(p db.Pupil) taughtClass {
	return taughtClass{b, p.ClassID, fmt.Sprint("/teach/classes/", p.ClassID)}
}

func TestANewYearMovesReturningPupilsAndCanBeRunTwice(t *testing.T) {
	s := newSite(t)
	head, lee := s.teacher("head"), s.teacher("ms lee")
	head.previewSchool("", "Name,ID,Class,Teacher", "Ana Ruiz,S1,2B,Ms Lee", "Bo Li,S2,2B,Ms Lee", "Cy Diaz,S3,3B,Ms Lee").saveSchool()
	ana, bo := s.pupilNamed("Ana Ruiz"), s.pupilNamed("Bo Li")
	old, tablet, leaver := lee.classOf(ana), s.withCard(ana), s.withCard(bo)
	tablet.finish("board")
	old.post(old.path+"/settings", "name=2B&open=on&language=es")
	old.group("Fig", ana)
	enginetest.Must(t, s.school().Assign(t.Context(), old.id, []db.Assignment{{Task: "sowing", PupilID: ana.ID}}))
	game := leaver.get(tablet.get("/play/classmates").click(".face").path).click(posting("/join"))
	lee.class("4B")

	list := []string{"Name,ID,Class", "Ana Ruiz,S1,3B", "Cy Diaz,S3,4B", "Dee Oti,S4,2B"}
	preview := head.previewSchool("2027", list...).
		want(http.StatusOK, "New classes: 2", "New pupils: 1", "Ana Ruiz · S1, from 2B to 3B", "Leavers, not in this list: 1", "Bo Li · S2 (2B)", "Classes to archive: 2", "export them first")
	s.wantSchool("2B[ms lee]: Ana Ruiz, Bo Li", "3B[ms lee]: Cy Diaz", "4B[ms lee]:")
	preview.saveSchool().want(http.StatusOK, "This year: 2027", "Bo Li · S2 (2B (")
	year := s.DB.SchoolNow().Year()
	after := []string{fmt.Sprintf("~2B (%d)[ms lee]: Bo Li", year), fmt.Sprintf("~3B (%d)[ms lee]:", year), "4B[ms lee]: Cy Diaz", "2B[ms lee]: Dee Oti", "3B[ms lee]: Ana Ruiz"}
	s.wantSchool(after...)

	moved := s.pupilNamed("Ana Ruiz")
	if moved.Card != ana.Card || moved.Pictures != ana.Pictures || moved.Avatar != ana.Avatar || tablet.stars() != "3" {
		t.Errorf("%+v became %+v", ana, moved)
	}
	if language := s.pupilNamed("Dee Oti").Preferences().Language; language != "es" {
		t.Errorf("the new 2B's language is %q", language)
	}
	set, err := s.DB.Assignments(t.Context(), moved.ClassID)
	enginetest.Must(t, err)
	stopped, err := s.DB.Game(t.Context(), strings.TrimPrefix(game.path, "/games/"))
	enginetest.Must(t, err)
	if len(set) > 0 || stopped.Ending != "stopped" {
		t.Errorf("she is still set %v, and her game with a leaver is %+v", set, stopped)
	}
	if path := leaver.get("/learn").path; path != "/join" {
		t.Errorf("a leaver reached %s", path)
	}
	head.get(head.classOf(moved).path).want(http.StatusNotFound)

	head.previewSchool("2027", list...).want(http.StatusOK, "started already", "changes no class", "Bo Li · S2").saveSchool()
	s.wantSchool(after...)
	head.previewSchool("", append(list, "Bo Li,S2,3B")...).saveSchool().lacks("Bo Li")
}

func TestASchoolsListAsksWhenANameOrAnIDAloneAgrees(t *testing.T) {
	s := newSite(t)
	head := s.teacher("head")
	head.previewSchool("", "Name,ID,Class", "Mei Lin,S1,2B", "Zuri Otieno,S2,2B", "Sam,,2B", "Kit,,2B", "Ivo Marsh,S5,2B", "Pia,,2B").saveSchool()
	list := []string{"Name,ID,Class", "Mei Chen,S1,3B", "Omar Voss,S2,3B", "Sam,,3B", "Kit,S4,3B", "Jo Brask,S5,3B", "Pia,S6,2B"}
	head.previewSchool("", list...).want(http.StatusOK, "To check: 4", "Mei Chen · S1, known here as Mei Lin").lacks("Leavers").saveSchool().
		want(http.StatusOK, "except for the rows")
	s.wantSchool("2B[head]: Zuri Otieno, Sam, Kit, Ivo Marsh, Pia", "3B[head]: Mei Lin")

	preview := head.previewSchool("", list...).want(http.StatusOK, "To check: 4", "(rows: 2)")
	preview.click(saveList, "choice-1", fmt.Sprint(s.pupilNamed("Pia").ID)).want(http.StatusUnprocessableEntity, "Nothing is saved yet")
	preview.saveSchool("same-names", "on", "choice-1", "new", "choice-4", fmt.Sprint(s.pupilNamed("Ivo Marsh").ID))
	s.wantSchool("2B[head]: Zuri Otieno, Pia", "3B[head]: Mei Lin, Sam, Kit, Ivo Marsh, Omar Voss")
	head.previewSchool("", list...).want(http.StatusOK, "changes no class", "Zuri Otieno · S2 (2B)").lacks("To check")
	if kit, pia := s.pupilNamed("Kit"), s.pupilNamed("Pia"); kit.SchoolID != "S4" || pia.SchoolID != "S6" {
		t.Errorf("their ids are %q and %q", kit.SchoolID, pia.SchoolID)
	}
}

func TestASchoolsListFindsTeachersAndTheirClasses(t *testing.T) {
	s := newSite(t)
	head, lee, oti := s.teacher("head"), s.teacher("lee@x.test"), s.teacher("mr oti")
	oti.class("Y2", "Bo Li")
	own := lee.class("Y2", "Ana Ruiz", "Cy Diaz")
	list := []string{"Name,ID,Class,Teacher email", "Ana Ruiz,S1,Y2,Lee@x.test", "Cy Diaz,S3,Y2,Lee@x.test", "Bo Li,S2,Y2,oti@x.test", "Dee,S4,Y3,oti@x.test", "Eli,S5,Y4,"}
	head.previewSchool("", list...).want(http.StatusOK, "Classes with no teacher: 2", "Teachers to match with an account: 1").saveSchool()
	s.wantSchool("Y2[mr oti]: Bo Li", "Y2[lee@x.test]: Ana Ruiz, Cy Diaz", "Y3: Dee", "Y4: Eli")

	// What a teacher has done since is left alone.
	own.post(own.path+"/settings", "name=Owls&open=on")
	own.about(s.pupilNamed("Cy Diaz")).click(posting("/remove"))
	head.previewSchool("", list...).want(http.StatusOK, "Removed by their teacher: 1").saveSchool("teacher-oti@x.test", "3")
	head.previewSchool("", append(list, "Fay,S6,Y5,oti@x.test")...).saveSchool()
	s.wantSchool("Y2[mr oti]: Bo Li", "Owls[lee@x.test]: Ana Ruiz, ~Cy Diaz", "Y3[mr oti]: Dee", "Y4: Eli", "Y5[mr oti]: Fay")

	head.previewSchool("", "Name,ID,Class,Teacher", "Dee,S4,Y3,head").saveSchool()
	if visits, err := s.DB.AdminVisits(t.Context(), s.pupilNamed("Dee").ClassID); err != nil || len(visits) != 1 {
		t.Errorf("an admin's list let them into a class, and its teachers see %v, %v", visits, err)
	}
}

func TestASchoolsListDoesNotUndoAHandOver(t *testing.T) {
	s := newSite(t)
	head := s.teacher("head")
	leeID, lee := s.addTeacher("ms lee")
	otiID, _ := s.addTeacher("mr oti")
	list := []string{"Name,ID,Class,Teacher", "Ana Ruiz,S1,2B,Ms Lee"}
	head.previewSchool("", list...).want(http.StatusOK).lacks("Teachers who join").saveSchool()
	class := lee.classOf(s.pupilNamed("Ana Ruiz"))
	head.account(leeID).click(posting("/hand-over"), "to", fmt.Sprint(otiID))

	head.previewSchool("", list...).want(http.StatusOK, "changes no class", "Teachers who were taken off a class: 1", "ms lee (2B)").saveSchool()
	s.wantSchool("2B[mr oti]: Ana Ruiz")
	lee.get(class.path).want(http.StatusNotFound)

	// An admin who only visited has not been taken off.
	enginetest.Must(t, s.DB.JoinClass(t.Context(), class.id, 1))
	enginetest.Must(t, s.DB.UnshareClass(t.Context(), class.id, 1))
	head.previewSchool("", list[0], "Ana Ruiz,S1,2B,head").want(http.StatusOK, "Teachers who join a class: 1", "head (2B)").lacks("taken off")

	enginetest.Must(t, s.DB.ShareClass(t.Context(), class.id, leeID))
	head.previewSchool("", list...).want(http.StatusOK, "changes no class").lacks("taken off")
}

func TestAStaleOrRefusedSchoolsListStoresNothing(t *testing.T) {
	s := newSite(t)
	head := s.teacher("head")
	class := head.class("2B", "Name,ID", "Ana Ruiz,S1")
	preview := head.previewSchool("2027", "Name,ID,Class", "Ana Ruiz,S1,3B")
	class.paste("Bo Li").click(".sticky")
	again := preview.click(saveList).want(http.StatusUnprocessableEntity, "have changed since that preview", "Bo Li (2B)")
	s.wantSchool("2B[head]: Ana Ruiz, Bo Li")
	// A pupil's work changes nothing that the preview showed.
	s.withCard(class.pupils()[0]).get("/learn/board").click("#cell-0")
	again.saveSchool()
	preview.click(saveList).want(http.StatusUnprocessableEntity, "expired")

	crowd := []string{"Name,ID,Class", "Ana Ruiz,S1,4B"}
	for i := range 501 {
		crowd = append(crowd, fmt.Sprintf("Pupil %d,P%d,All", i, i))
	}
	head.previewSchool("2028", crowd...).want(http.StatusUnprocessableEntity, "more than 500 pupils in one class")
	head.previewSchool(" ", "Name,Class", "Dee,4B").want(http.StatusUnprocessableEntity, "Give the new year a name", "Dee,4B")
	head.get("/teach/school/import").click("#school-list button", "rows", "Name,Class\nDee,4B", "year", "2028").want(http.StatusUnprocessableEntity, "did not choose")
	s.wantSchool("~2B[head]: Bo Li", "3B[head]: Ana Ruiz")
}

func TestATeachersOwnListMovesLastYearsPupilsByTheirIDs(t *testing.T) {
	s := newSite(t)
	lee := s.teacher("ms lee")
	old, class := lee.class("2B", "Name,ID", "Ana Ruiz,S1", "Mei Lin,S2", "Sam,S3"), lee.class("3B")
	s.teacher("mr kim").class("Kim’s Owls", "Name,ID", "Cy Diaz,S4")
	child := s.withCard(old.pupils()[0])
	child.finish("board")
	old.post(old.path+"/settings", "name=2B&archived=on")
	preview := class.paste("Name,ID", "Ana Ruiz,S1", "Mei Chen,S2", "Sam,S9", "Cy Diaz,S4").
		want(http.StatusOK, "Moving here with their work: 2", "New: 2", "Is this Mei Lin").lacks("Owls")
	for range 2 {
		preview.click(".sticky").want(http.StatusOK, "The list is saved")
	}
	s.wantSchool("~2B[ms lee]: Sam", "3B[ms lee]: Ana Ruiz, Mei Lin, Sam, Cy Diaz", "Kim’s Owls[mr kim]: Cy Diaz")
	if child.stars() != "3" {
		t.Errorf("the child has %s stars", child.stars())
	}
}

func TestANewYearWarnsThatAPupilWithNoAnswerIsShutOut(t *testing.T) {
	s := newSite(t)
	head := s.teacher("head")
	head.previewSchool("", "Name,Class", "Sam,2B").saveSchool()
	tablet, list := s.withCard(s.pupilNamed("Sam")), []string{"Name,Class", "Sam,3B", "Kit,3B"}
	head.previewSchool("", list...).want(http.StatusOK, "To check: 1").lacks("cannot sign in until")
	head.previewSchool("2027", list...).want(http.StatusOK, "To check: 1", "cannot sign in until a later import").saveSchool()
	if path := tablet.get("/learn").path; path != "/join" {
		t.Errorf("with no answer, he reached %s", path)
	}
	sam := s.pupilNamed("Sam")
	head.previewSchool("", list...).saveSchool("choice-0", fmt.Sprint(sam.ID))
	if path := s.withCard(sam).get("/learn").path; path != "/learn" {
		t.Errorf("after the answer, his card led to %s", path)
	}
}

func TestASchoolIDStandsOutsideANameInTwoScripts(t *testing.T) {
	head := newSite(t).teacher("head")
	head.get("/teach?lang=ar")
	line := head.previewSchool("", "ID;Name;Class", "201;Amina بنت سعيد;1-2").Find("#added li").Text()
	if want := "\u2068Amina بنت سعيد\u2069 / 201 (\u20681-2\u2069)"; line != want {
		t.Errorf("the line is %+q", line)
	}
}

func TestTheAuditLogOfAClassShowsWhoseListTookItsPupils(t *testing.T) {
	s := newSite(t)
	head := s.teacher("head")
	head.previewSchool("", "Name,ID,Class", "Ana,S1,2A", "Bo,S2,2A", "Cy,S3,2B", "Dee,S4,2C").saveSchool()
	logOf := func(classID int64) page { return head.get(fmt.Sprint("/teach/school/audit?class=", classID)) }
	first, second, third := s.pupilNamed("Ana").ClassID, s.pupilNamed("Cy").ClassID, s.pupilNamed("Dee").ClassID
	head.previewSchool("", "Name,ID,Class", "Ana,S1,2B").saveSchool()
	head.get("/teach/school/audit").want(http.StatusOK).lacks("Erased class")
	logOf(first).want(http.StatusOK, "Moved pupils out", "1 pupil")
	logOf(second).want(http.StatusOK).lacks("Moved pupils out").lacks("Archived a class")

	head.class("Club").paste("Name,ID", "Dee,S4").click(".sticky", "choice-0", fmt.Sprint(s.pupilNamed("Dee").ID))
	logOf(third).want(http.StatusOK, "Moved pupils out")

	head.previewSchool("2027", "Name,ID,Class", "Ana,S1,3B", "Cy,S3,3B").saveSchool()
	logOf(second).want(http.StatusOK, "Archived a class for a new year", "Moved pupils out", "2 pupils")
}

func TestASchoolsListWarnsOfASecondClassOfOneName(t *testing.T) {
	s := newSite(t)
	head := s.teacher("head")
	s.teacher("mr oti").class("Y2", "Bo Li")
	head.previewSchool("", "Name,Class,Teacher", "Bo Li,Y2,mr oti", "Cy,Y3,head").want(http.StatusOK).lacks("a second class")
	head.previewSchool("", "Name,Class,Teacher", "Ana,Y2,head").want(http.StatusOK, "a second class called “Y2”").saveSchool()
	s.wantSchool("Y2[mr oti]: Bo Li", "Y2[head]: Ana")
}
