package web

import (
	"fmt"
	"net/http"
	"testing"

	"mancala/views"
)

// sitCheckUp solves so many puzzles of the check-up and passes the rest, or leaves after so many.
func (b *browser) sitCheckUp(solved, leaveAfter int) {
	b.t.Helper()
	p := b.get("/puzzles/check-up")
	for asked := 0; p.has(".stage") && asked < leaveAfter; asked++ {
		if asked < solved {
			p = p.solve().click("#next")
		} else {
			p = p.click("#pass").click("#next")
		}
	}
}

const wholeCheckUp = 16

func TestClaimingAGuestsWorkChangesNoCheckUp(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana", "Bo")
	ana, bo := class.pupils()[0], class.pupils()[1]
	s.withCard(ana).sitCheckUp(0, wholeCheckUp)
	for _, card := range []string{ana.Card, bo.Card} {
		guest := s.browser()
		guest.sitCheckUp(2, 2)
		guest.post("/join", "code="+card).click("[value=yes]")
	}
	class.get(class.path+"/skills").want(http.StatusOK, "0 of 16").lacks("2 of 16")
	// Bo is asked the guest's puzzles afresh, and only his own answers count.
	s.withCard(bo).sitCheckUp(1, wholeCheckUp)
	class.get(class.path+"/skills").want(http.StatusOK, "1 of 16")
}

func TestAGuestsFinishedCheckUpFollowsThePupilsOwn(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	ana, earlier, later := class.pupils()[0], s.browser(), s.browser()
	earlier.sitCheckUp(2, wholeCheckUp)
	s.withCard(ana).sitCheckUp(0, wholeCheckUp)
	later.sitCheckUp(1, wholeCheckUp)
	earlier.post("/join", "code="+ana.Card).click("[value=yes]")
	class.get(class.path+"/skills").want(http.StatusOK, "0 of 16").lacks("2 of 16")
	later.post("/join", "code="+ana.Card).click("[value=yes]")
	class.get(class.path+"/skills").want(http.StatusOK, "0 of 16 1 of 16")
}

func TestMergingTwoRecordsLosesNothing(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B")
	class.paste("Name,ID", "Sam Ito,417", "Sam Itoh,").click(".sticky")
	absorbed, kept := class.pupils()[0], class.pupils()[1]
	first, second := s.withCard(absorbed), s.withCard(kept)
	first.finish("board")
	first.sitCheckUp(1, wholeCheckUp)
	game := first.post("/games", "opponent=friend").click("#cell-3")
	second.finish("sowing")
	second.sitCheckUp(2, wholeCheckUp)

	confirm := class.about(kept).click(`a[href$="/merge"]`).click("main .primary").want(http.StatusOK, "Sam Ito go to Sam Itoh (2)")
	confirm.click(".danger").want(http.StatusUnprocessableEntity, "Tick the box")
	confirm.click(".danger", "sure", "on").want(http.StatusOK, "now one")
	class.post(views.PupilURL(kept.ID)+"/merge", fmt.Sprint("sure=on&with=", absorbed.ID)).want(http.StatusUnprocessableEntity, "merged already")

	class.wantNames("Sam Itoh")
	class.get(class.path+"/skills").want(http.StatusOK, "1 of 16 2 of 16")
	second.get(game.path).want(http.StatusOK)
	s.browser().post("/join", "code="+absorbed.Card).want(http.StatusNotFound)
	class.paste("Sam Ito").want(http.StatusOK, "Already here as Sam Itoh")
	if second.stars() != "6" || class.pupils()[0].SchoolID != "417" {
		t.Errorf("the pupil has %s stars and the id %q", second.stars(), class.pupils()[0].SchoolID)
	}
}

func TestOnlyAnotherRecordOfTheSameClassCanBeMerged(t *testing.T) {
	s := newSite(t)
	class, strangers := s.teacher("ms lee").class("2B", "Ana"), s.teacher("mr kim").class("4C", "Cy Diaz")
	ana := class.pupils()[0]
	for _, id := range []int64{ana.ID, strangers.pupils()[0].ID} {
		class.get(fmt.Sprint(views.PupilURL(ana.ID), "/merge?with=", id)).want(http.StatusOK, "Nobody else").lacks("Diaz")
		class.post(views.PupilURL(ana.ID)+"/merge", fmt.Sprint("sure=on&with=", id)).want(http.StatusUnprocessableEntity)
	}
	class.wantNames("Ana")
	strangers.wantNames("Cy Diaz")
}

func TestAVoidedCardsPicturesStopWorking(t *testing.T) {
	s := newSite(t)
	class := s.teacher("ms lee").class("2B", "Ana")
	lost := class.pupils()[0]
	class.about(lost).click(`[action$="/card"] button`).want(http.StatusOK, "nor do its pictures")
	if s.browser().get(door(class.code(), lost)).tapPictures(lost.Pictures).status == http.StatusOK {
		t.Error("the old pictures still sign in")
	}
	s.browser().get(door(class.code(), lost)).tapPictures(class.pupils()[0].Pictures).want(http.StatusOK)
}

func TestAMovedPupilKeepsAllThatIsOnTheirCard(t *testing.T) {
	lee := newSite(t).teacher("ms lee")
	from, to := lee.class("2B", "Ana"), lee.class("3A", "Bo")
	before := from.pupils()[0]
	from.about(before).click(`[action$="/move"] button`).want(http.StatusOK, "card still works")
	after := to.pupils()[0]
	if after.ID != before.ID || after.Avatar != before.Avatar || after.Pictures != before.Pictures || after.Card != before.Card {
		t.Errorf("%+v became %+v", before, after)
	}
}
