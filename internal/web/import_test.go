package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"mancala/internal/classroom"
	"mancala/internal/roster"
)

func TestOneNamePastedTwiceIsTwoPupilsWhoCanBeToldApart(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Sam", "Sam")
	preview := class.paste("sam").want(http.StatusOK, "Already here as Sam")
	for range 2 {
		preview.click(".sticky", "other", "0")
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
	preview.click(`[action$="/columns"] button`, "first", "4").lacks("hunter2")
	preview.click(`[action$="/columns"] button`, "first", "3").click(".sticky").want(http.StatusOK, "Ama Okafor")
	preview.click(`[action$="/columns"] button`).want(http.StatusUnprocessableEntity, "has expired")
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
