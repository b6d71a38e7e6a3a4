// Package admin serves the pages on which admins run the school.
package admin

import (
	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/sso"
	"mancala/internal/translations"
)

// Handler serves the admins' pages. The route table keeps everyone else out.
type Handler struct {
	DB     *db.DB
	School *classroom.School
	// Provider is nil for a school that has no sign-in of its own.
	Provider *sso.Provider
	Book     *translations.Book

	schoolDrafts classroom.SchoolDrafts
}
