package web

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mancala/internal/classroom"
	"mancala/internal/locale"
	"mancala/internal/roster"
)

const reread = `button[formaction$="/columns"]`

func TestOneNamePastedTwiceIsTwoPupilsWhoCanBeToldApart(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Sam", "Sam")
	preview := class.paste("sam").want(http.StatusOK, "Already here as Sam")
	for range 2 {
		preview.click(".sticky", "choice-0", "new")
		class.post(class.path+"/import/confirm", "name=sam&id=&other=0&seen=2")
	}
	var names, avatars []string
	for _, p := range class.pupils() {
		names, avatars = append(names, classroom.ShortName(p)), append(avatars, p.Avatar)
	}
	if !slices.Equal(names, []string{"Sam", "Sam (2)", "sam (3)"}) || len(slices.Compact(avatars)) != 3 {
		t.Errorf("names %q, avatars %q", names, avatars)
	}
}

func TestImportingAgainAddsOnlyWhoIsNew(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", numberedNames(30)...)
	before := class.pupils()
	child := s.withCard(before[0])
	child.finish("board")
	preview := class.paste(strings.ToUpper(strings.Join(numberedNames(31), "\r\n"))).want(http.StatusOK, "New: 1", "Already here: 30")
	if len(class.pupils()) != 30 {
		t.Error("the preview stored something")
	}
	for range 2 {
		preview.click(".sticky").want(http.StatusOK, "31 pupils")
	}
	if !slices.Equal(class.pupils()[:30], before) || child.stars() != "3" {
		t.Errorf("the first thirty changed; the child has %s stars", child.stars())
	}
}

func TestSchoolIDsFollowARenamedPupilAndTellNamesakesApart(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Mei Lin")
	class.paste("Name,ID", "Mei Lin,1", "Sam Ito,2").click(".sticky")
	class.paste("Name,ID", "Mei Chen,1", "Sam Ito,3", "Zuri Otieno,2").want(http.StatusOK, "Already here as Mei Lin", "New: 2")
}

func TestThePreviewShowsItsReadingAndTheColumnsCanBeChanged(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B")
	preview := class.upload("Room 4\nrole,givenName,familyName,nick,password\nteacher,Grace,W,G,hunter2\nstudent,Amara,Okafor,Ama,hunter2").
		want(http.StatusOK, "Amara Okafor", "Grace W", "Listed as staff", "A title above").lacks("hunter2")
	if used := preview.Find("[name=first] [selected]").Text(); used != "Column 2: givenName" {
		t.Errorf("names come from %q", used)
	}
	preview.click(reread, "first", "4").lacks("hunter2")
	preview.click(reread, "first", "3").click(".sticky").want(http.StatusOK, "Ama Okafor")
	preview.click(reread).want(http.StatusUnprocessableEntity, "has expired")
}

func TestAListThatCannotBeTakenSaysWhyAndLosesNothing(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", numberedNames(roster.MostPupils-1)...)
	class.upload("Jos\xe9").want(http.StatusUnprocessableEntity, "CSV UTF-8")
	class.upload(strings.Repeat("a", roster.MostBytes+1)).want(http.StatusRequestEntityTooLarge, "5 MB")
	if refused := class.paste("Ana", "Bo").want(http.StatusUnprocessableEntity, "up to 500"); refused.Find("textarea").Text() != "Ana\nBo" {
		t.Errorf("the box holds %q", refused.Find("textarea").Text())
	}
	class.post(class.path+"/import/confirm", "name=Ana&id=&name=Bo&id=").want(http.StatusUnprocessableEntity, "up to 500")
	class.paste("Ana").click(".sticky").want(http.StatusOK, "500 pupils")
}

func (r taughtClass) names() string {
	var names []string
	for _, p := range classroom.ByName(r.t.Context(), r.pupils(), false) {
		names = append(names, classroom.FullName(p))
	}
	return strings.Join(names, " / ")
}

func (r taughtClass) wantNames(want string) {
	r.t.Helper()
	if r.names() != want {
		r.t.Errorf("the class is %s, want %s", r.names(), want)
	}
}

func TestAClassesOwnExportAddsNobodyInAnyLanguage(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Wren Halloway", "Wren Hobb", "Sam", "Sam", "=1+1", "Pupil 1", "Jina")
	class.paste("Name,ID", "Mei Lin,00417", "Mei Lin,202700000001", "Zuri,9").click(".sticky")
	class.about(class.pupils()[9]).click(`[action$="/rename"] button`, "name", "2. Otieno, Zuri;=A")
	before := class.pupils()
	for _, language := range locale.Languages() {
		for _, file := range []string{"/export.csv", "/export.xlsx"} {
			export := class.fetch(http.MethodGet, class.path+file+"?lang="+language, nil).body
			class.get("/teach?lang=en")
			class.upload(export).want(http.StatusOK, "New: 0", "Already here: 10", "Rows skipped: 0").lacks("To check").click(".sticky")
		}
	}
	if !slices.Equal(class.pupils(), before) {
		t.Errorf("the class is now %s", class.names())
	}
}

func TestAnOldListDoublesNobodyWhoWasRenamedOrMoved(t *testing.T) {
	lee := newSite(t).teacher("ms lee")
	list := []string{"Robert Brask", "Omar Voss", "Nia Thorne"}
	class, other := lee.class("2B", list...), lee.class("3A")
	robert, omar := class.pupils()[0], class.pupils()[1]
	class.about(robert).click(`[action$="/rename"] button`, "name", "Bobby Lund").want(http.StatusOK, "also know this pupil as Robert Brask")
	class.about(omar).click(`[action$="/move"] button`)
	class.paste(list...).want(http.StatusOK, "New: 0", "Already here as Bobby Lund", "Moved to 3A, as Omar Voss").click(".sticky")
	class.wantNames("Bobby Lund / Nia Thorne")
	other.wantNames("Omar Voss")

	class.about(robert).click(`[action$="/forget-names"] button`).want(http.StatusOK).lacks("Robert")
	class.paste(list...).want(http.StatusOK, "New: 1")
}

func TestLastYearsPupilsAreOfferedAMoveWithTheirWork(t *testing.T) {
	s := newSite(t)
	lee := s.teacher("ms lee")
	old, class := lee.class("2B", "Ana Ruiz", "Bo Li"), lee.class("3B")
	stranger := s.teacher("mr kim").class("Kim’s Owls", "Cy Diaz")
	child := s.withCard(old.pupils()[0])
	child.finish("board")
	preview := class.paste("Ana Ruiz", "Bo Li", "Cy Diaz").want(http.StatusOK, "2 new names are in your other classes").lacks("Owls")
	preview.click(".sticky", "choice-2", fmt.Sprint(stranger.pupils()[0].ID)).want(http.StatusUnprocessableEntity, "no longer in your classes")
	for range 2 {
		preview.click(".sticky", "move-all", "on").want(http.StatusOK, "The list is saved")
	}
	class.wantNames("Ana Ruiz / Bo Li / Cy Diaz")
	old.wantNames("")
	stranger.wantNames("Cy Diaz")
	if child.stars() != "3" {
		t.Errorf("the child has %s stars", child.stars())
	}
}

func TestAnyRowCanBeSkippedAddedOrMatched(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "Robert Brask", "Nia Thorne")
	robert := fmt.Sprint(class.pupils()[0].ID)
	list := []string{"Name,Status", "Bob B,", "Omar Voss,", "Nia Thorne,", "Pia Lund,Withdrawn", "Ivo Marsh,Withdrawn"}
	refused := class.paste(list...).click(".sticky", "choice-0", robert, "choice-1", "skip", "choice-2", robert, "skipped-choice-0", "new").
		want(http.StatusUnprocessableEntity, "Two rows are set to the same pupil")
	class.wantNames("Nia Thorne / Robert Brask")
	for range 2 {
		refused.click(".sticky", "choice-2", "new").want(http.StatusOK, "The list is saved")
	}
	class.wantNames("Nia Thorne / Nia Thorne (2) / Pia Lund / Robert Brask")
	class.paste("Bob B").want(http.StatusOK, "Already here as Robert Brask")
}

func TestAChangedColumnIsReadBeforeAnyoneIsAdded(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B")
	again := class.paste("First name,Nickname,Last name", "Amara,Ama,Okafor").click(".sticky", "first", "1").
		want(http.StatusOK, "You changed the columns", "Ama Okafor")
	class.wantNames("")
	again.click(".sticky")
	class.wantNames("Ama Okafor")

	class.paste("Jina", "Neema").want(http.StatusOK, "not sure which row is the header").click(".sticky", "header", "0").click(".sticky")
	class.wantNames("Ama Okafor / Jina / Neema")
}

func TestNamesKeepTheirNumbersAndSortAsPeopleWould(t *testing.T) {
	lee := newSite(t).teacher("ms lee")
	class := lee.class("Zebras", "Pupil 10", "Pupil 1", "Pupil 2", "Óscar", "ana")
	class.site.browser().get("/join/"+class.code()).want(http.StatusOK, "ana Óscar Pupil 1 Pupil 2 Pupil 10")
	for _, name := range []string{"búhos", "10A", "Águilas", "2A"} {
		lee.post("/teach/classes", "name="+name)
	}
	shown := lee.get("/teach?classes").words()
	if !regexp.MustCompile("2A.*10A.*Águilas.*búhos.*Zebras").MatchString(shown) {
		t.Errorf("the classes are %s", shown)
	}
}

func TestAListNumberedAfreshLeavesEachPupilTheirOwnID(t *testing.T) {
	class := newSite(t).teacher("ms lee").class("2B", "ID,Name", "1,Wren Halloway", "2,Dario Pesk")
	class.paste("ID,Name", "1,Wren Adler", "2,Wren Halloway", "3,Dario Pesk").click(".sticky").want(http.StatusOK)
	var got []string
	for _, p := range class.pupils() {
		got = append(got, p.SchoolID+" "+p.Name)
	}
	if list := strings.Join(got, ", "); list != "2 Wren Halloway, 3 Dario Pesk, 1 Wren Adler" {
		t.Errorf("the class is %s", list)
	}
}
