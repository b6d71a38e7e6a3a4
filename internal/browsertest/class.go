package browsertest

import (
	"time"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/internal/roster"
)

// StoreClass makes class 1 straight in the database, which is quicker than FirstClass for a test that needs no teacher's screen.
func (s *Site) StoreClass(names ...string) []db.Pupil {
	ctx, school := s.T.Context(), &classroom.School{DB: s.DB}
	link, err := s.DB.CreateLink(ctx, db.Link{Purpose: db.LinkSetUp}, time.Hour)
	enginetest.Must(s.T, err)
	teacherID, err := s.DB.UseLink(ctx, link, "ms lee", "matches no password")
	enginetest.Must(s.T, err)
	classID, err := school.CreateClass(ctx, teacherID, "2B")
	enginetest.Must(s.T, err)
	var list []roster.Pupil
	for _, name := range names {
		list = append(list, roster.Pupil{Name: name})
	}
	enginetest.Must(s.T, school.Import(ctx, classID, list, nil, 0))
	pupils, err := s.DB.Pupils(ctx, classID)
	enginetest.Must(s.T, err)
	return pupils
}
