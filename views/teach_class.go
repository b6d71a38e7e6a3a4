package views

import (
	"strings"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/paths"
)

// Class is what every page about a class shows.
type Class struct {
	db.Class
	Address classroom.Address
	// Filter is nil on a page that cannot be narrowed to a group.
	Filter *GroupFilter
	// Visits is nil if no admin has ever joined the class.
	Visits *classroom.AdminVisits
}

// ClassURL is a class's report.
func ClassURL(id int64) string { return paths.Class.Of(id) }

// PupilURL is a teacher's page about a pupil.
func PupilURL(id int64) string { return paths.Pupil.Of(id) }

func (c Class) cardsAreStale() bool { return c.CardsURL != "" && c.CardsURL != c.Address.URL }

// joinAddress is short enough to be typed.
func (c Class) joinAddress() string { return strings.TrimPrefix(c.Address.URL, "http://") + paths.Join }
