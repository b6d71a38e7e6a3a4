package live

import (
	"fmt"
	"time"
)

const (
	// A page asks for news at least every 20 seconds, so after this long it has lost its network.
	seatLife = 45 * time.Second
	// seatGrace lets a player reload without seeming to leave.
	seatGrace = 3 * time.Second
	// roomLife keeps a pupil present while their tablet dozes through an explanation.
	roomLife = 5 * time.Minute
)

// GameTopic is for a game's two players. A topic's part is the data-live value of what a page should fetch again.
func GameTopic(id string) Topic { return Topic{Name: "game " + id, Part: "page"} }

// SeatTopic carries nothing. A stream on it shows that a player is at the board.
func SeatTopic(gameID, side string) Topic { return Topic{Name: "seat " + gameID + side} }

// TeachersTopic is for whoever watches a class's room.
func TeachersTopic(classID int64) Topic {
	return Topic{Name: fmt.Sprint("teachers ", classID), Part: "page"}
}

// AccountTopic carries nothing. Every stream of a teacher's is on it, so that they can all be ended.
func AccountTopic(teacherID int64) Topic { return Topic{Name: fmt.Sprint("account ", teacherID)} }

// ClassTopic is for all of a class's pupils.
func ClassTopic(classID int64) Topic { return Topic{Name: fmt.Sprint("class ", classID), Part: "all"} }

// PupilTopic is for what one pupil is wanted for.
func PupilTopic(id int64) Topic { return Topic{Name: fmt.Sprint("pupil ", id), Part: "call"} }

// Notifier tells open pages of changes, and knows whose pages are open.
// Publishing to a nil one does nothing, for programs that serve no pages.
type Notifier struct {
	Hub      *Hub
	Now      func() time.Time
	presence Presence
}

// Publish has the pages that follow some topics ask for news.
func (n *Notifier) Publish(topics ...Topic) {
	if n != nil {
		n.Hub.Publish(topics...)
	}
}

// TeacherLostAccess ends a teacher's streams. Each page then asks for news by itself, and so meets the guards again.
func (n *Notifier) TeacherLostAccess(teacherID int64) {
	if n != nil {
		n.Hub.End(AccountTopic(teacherID))
	}
}

// ClassChanged tells a class's pupils and its teachers.
func (n *Notifier) ClassChanged(classID int64) {
	n.Publish(ClassTopic(classID), TeachersTopic(classID))
}

// PupilSeen notes that a pupil is at a device.
func (n *Notifier) PupilSeen(classID, pupilID int64) {
	arrived := n.presence.Keep(PupilTopic(pupilID).Name, n.Now(), roomLife)
	if arrived {
		n.Publish(TeachersTopic(classID))
	}
}

// PupilLeft forgets that a pupil was seen.
func (n *Notifier) PupilLeft(pupilID int64) { n.presence.Keep(PupilTopic(pupilID).Name, n.Now(), 0) }

// SeenLately reports whether a pupil has been at a device in the last few minutes.
func (n *Notifier) SeenLately(pupilID int64) bool {
	return n.presence.Here(PupilTopic(pupilID).Name, n.Now())
}

// PlayerSeen notes that a player is at a game's board.
func (n *Notifier) PlayerSeen(gameID, side string) {
	arrived := n.presence.Keep(SeatTopic(gameID, side).Name, n.Now(), seatLife)
	if arrived {
		n.Publish(GameTopic(gameID))
	}
}

// PlayerStreamEnded has a player count as away in a moment, unless they have the game open elsewhere.
func (n *Notifier) PlayerStreamEnded(gameID, side string) {
	seat := SeatTopic(gameID, side)
	if n.Hub.Listening(seat) {
		return
	}
	n.presence.Keep(seat.Name, n.Now(), seatGrace)
	time.AfterFunc(seatGrace, func() { n.Publish(GameTopic(gameID)) })
}

// AtBoard reports whether a player has a game open.
func (n *Notifier) AtBoard(gameID, side string) bool {
	return n.presence.Here(SeatTopic(gameID, side).Name, n.Now())
}
