//go:build long

package access_test

import (
	"time"

	"mancala/db"
	"mancala/internal/browsertest"
	"mancala/internal/enginetest"
	"mancala/internal/paths"
)

// people gives the admin a colleague with a class, and then shuts them out.
func (t *tour) people(admin *browsertest.Tab) {
	ctx := t.T.Context()
	token, err := t.DB.CreateLink(ctx, db.Link{Purpose: db.LinkInvite}, time.Hour)
	enginetest.Must(t.T, err)
	colleague, err := t.DB.UseLink(ctx, token, "okafor-nyambura@school.test", "")
	enginetest.Must(t.T, err)
	_, err = t.DB.CreateClass(ctx, colleague, "Friday", "FRIDAY")
	enginetest.Must(t.T, err)
	linked := db.SchoolAccount{TeacherID: colleague, Issuer: "https://id.school.test", Subject: "okafor", Label: "okafor-nyambura@school.test"}
	enginetest.Must(t.T, t.DB.LinkSchoolAccount(ctx, linked))
	t.visit(admin, paths.Teacher.Of(colleague))
	t.after(admin, `[action$="/disable"] button`, "teacher-disabled")
	t.visit(admin, paths.School, paths.SchoolClasses)
	t.after(admin, `[action$="/join"] button`, "class-joined")
	admin.Tap(`[action$="/leave"] button`)
	t.visit(admin, paths.AuditLog)
}
